"""start-windows.cmd in Wine's cmd, with stand-ins for uv and for PowerShell."""

import os
import re
import shutil
import subprocess

import pytest
from wine.paths import ROOT, on_windows

FOLDER = "Our games (new) 2"
RUN = f"{FOLDER}|uv.exe|run|paddlestar"
INSTALL = (
    f"{FOLDER}|powershell.exe|-NoProfile|-ExecutionPolicy|Bypass|-Command"
    "|irm https://astral.sh/uv/install.ps1 | iex"
)
QUESTION = "Install uv from astral.sh?"
PAUSE = "Press any key"


class Pc:
    def __init__(self, stand_in, root):
        self.stand_in, self.root = stand_in, root
        self.folder, self.programs = root / FOLDER, root / "programs"
        self.uv_folder = root / "Aino Aalto/.local/bin"
        for folder in (self.folder, self.programs, self.uv_folder):
            folder.mkdir(parents=True)
        (self.folder / "pyproject.toml").touch()
        shutil.copy(ROOT / "start-windows.cmd", self.folder)
        shutil.copy(stand_in, self.programs / "powershell.exe")

    def start(self, arguments="", typed=""):
        """The exit status and the programs that were called. It starts from another folder."""
        lines = [
            "@echo off",
            f'set "PATH={on_windows(self.programs)}"',
            f'set "USERPROFILE={on_windows(self.uv_folder.parents[1])}"',
            f'"{on_windows(self.folder / "start-windows.cmd")}" {arguments}',
        ]
        (self.root / "click.cmd").write_text("\n".join(lines), newline="\r\n")
        with (self.root / "output").open("w+") as output:
            done = subprocess.run(
                ["wine", "cmd", "/c", "click.cmd"],
                cwd=self.root,
                env=os.environ | {"LC_ALL": "C.UTF-8"},
                input=f"{typed}\r\n".encode(),
                stdout=output,
                stderr=output,
                timeout=60,
                check=False,
            )
        self.output = (self.root / "output").read_text()
        return done.returncode, re.findall(r"^called\|(.*)", self.output, re.MULTILINE)


@pytest.fixture
def pc(wine_home, tmp_path):
    return Pc(wine_home / "stand_in.exe", tmp_path)


@pytest.mark.parametrize("place", ["programs", "uv_folder"])
def test_it_finds_uv_and_asks_nothing(pc, place):
    shutil.copy(pc.stand_in, getattr(pc, place) / "uv.exe")
    assert pc.start('--db "our tables.db"') == (0, [f"{RUN}|--db|our tables.db"])
    assert QUESTION not in pc.output
    assert PAUSE not in pc.output


@pytest.mark.parametrize("answer", ["y", "Yes", "k", "ja"])
def test_it_installs_uv_when_allowed_and_goes_on(pc, answer):
    assert pc.start(typed=answer) == (0, [INSTALL, RUN])
    assert QUESTION in pc.output


@pytest.mark.parametrize("answer", ["n", "ei", ""])
def test_it_installs_nothing_otherwise(pc, answer):
    assert pc.start(typed=answer) == (1, [])
    assert "uv was not installed" in pc.output


def test_a_failed_installation_is_told(pc, monkeypatch):
    monkeypatch.setenv("OFFLINE", "1")
    assert pc.start(typed="y") == (1, [INSTALL])
    assert "uv was not installed" in pc.output
    assert PAUSE in pc.output


def test_the_window_stays_open_after_an_error(pc):
    shutil.copy(pc.stand_in, pc.programs / "uv.exe")
    assert pc.start("--fail") == (1, [f"{RUN}|--fail"])
    assert PAUSE in pc.output


def test_inside_a_zip_file_it_says_to_unpack(pc):
    (pc.folder / "pyproject.toml").unlink()
    assert pc.start(typed="y") == (1, [])
    assert "Unpack the whole ZIP file" in pc.output
    assert PAUSE in pc.output
