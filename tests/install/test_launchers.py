"""The double-click launchers, with stand-ins for uv and curl. scripts/wine runs Windows's."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
FOLDER = "Our games (new) 2"
RUN = f"{FOLDER}|run|paddlestar"
INSTALL = "curl -LsSf https://astral.sh/uv/install.sh"
QUESTION = "Install uv from astral.sh?"
PAUSE = "[Enter]"

UV = """#!/bin/sh
IFS='|'
printf '\\ncalled|%s\\n' "${PWD##*/}|$*"
[ "$3" != --fail ]
"""
CURL = """#!/bin/sh
printf '\\ncalled|%s\\n' "curl $*" >&2
[ -z "$OFFLINE" ] && echo 'cp "$HOME/download" "$UV_INSTALL_DIR/uv"'
"""


class Mac:
    def __init__(self, root):
        self.home = root / "Aino Aalto"
        self.folder, self.programs = root / FOLDER, root / "programs"
        self.uv_folder = self.home / ".local/bin"
        for folder in (self.folder, self.programs, self.uv_folder):
            folder.mkdir(parents=True)
        (self.folder / "pyproject.toml").touch()
        self.launcher = shutil.copy(ROOT / "start-mac.command", self.folder)  # with its mode
        for name in ("sh", "cp", "dirname"):
            (self.programs / name).symlink_to(shutil.which(name))
        write_program(self.programs / "curl", CURL)
        write_program(self.home / "download", UV)

    def start(self, *arguments, typed="", **variables):
        """The exit status and the programs that were called. Finder starts it from home."""
        done = subprocess.run(
            [self.launcher, *arguments],
            cwd=self.home,
            env={"HOME": str(self.home), "PATH": str(self.programs), **variables},
            input=f"{typed}\n",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=60,
            check=False,
        )
        self.output = done.stdout
        return done.returncode, re.findall(r"^called\|(.*)", self.output, re.MULTILINE)


def write_program(file, text):
    file.write_text(text)
    file.chmod(0o755)


@pytest.fixture
def mac(tmp_path):
    return Mac(tmp_path)


@pytest.mark.parametrize("place", ["programs", "uv_folder"])
def test_it_finds_uv_and_asks_nothing(mac, place):
    write_program(getattr(mac, place) / "uv", UV)
    assert mac.start("--db", "our tables.db") == (0, [f"{RUN}|--db|our tables.db"])
    assert QUESTION not in mac.output
    assert PAUSE not in mac.output


@pytest.mark.parametrize("answer", ["y", "Yes", "k", "ja"])
def test_it_installs_uv_when_allowed_and_goes_on(mac, answer):
    assert mac.start(typed=answer) == (0, [INSTALL, RUN])
    assert QUESTION in mac.output


@pytest.mark.parametrize("answer", ["n", "ei", ""])
def test_it_installs_nothing_otherwise(mac, answer):
    assert mac.start(typed=answer) == (1, [])
    assert "uv was not installed" in mac.output


def test_a_failed_installation_is_told(mac):
    assert mac.start(typed="y", OFFLINE="1") == (1, [INSTALL])
    assert "uv was not installed" in mac.output
    assert PAUSE in mac.output


def test_the_window_stays_open_after_an_error(mac):
    write_program(mac.programs / "uv", UV)
    assert mac.start("--fail") == (1, [f"{RUN}|--fail"])
    assert PAUSE in mac.output


def test_away_from_its_folder_it_says_to_unpack(mac):
    (mac.folder / "pyproject.toml").unlink()
    assert mac.start(typed="y") == (1, [])
    assert "Unpack the whole ZIP file" in mac.output


def test_the_windows_launcher_is_ascii_with_windows_line_ends():
    text = (ROOT / "start-windows.cmd").read_bytes()
    assert text.isascii()
    assert text.count(b"\n") == text.count(b"\r\n")


def test_uv_picks_the_python_that_the_readme_names_and_pyenv_is_left_alone():
    command = [sys.executable, "-m", "uv", "python", "pin", "--offline"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout == "3.13\n"
    assert "Python 3.13" in (ROOT / "README.md").read_text("utf-8")
    assert not (ROOT / ".python-version").exists()
