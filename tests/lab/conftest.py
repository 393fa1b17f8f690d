import os
import subprocess
import sys
from pathlib import Path

import pytest
from plugins.installing import install_bots

from paddlestar.cli.main import main

GUESTS = ["Plain", "Trapped", "Faulty", "Deadly"]


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """For processes that find the guests installed."""
    site = tmp_path_factory.mktemp("site")
    install_bots(site, Path(__file__).with_name("guests.py"), GUESTS)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    own = {"PYTHONPATH": path, "TRAP": str(site / "trap"), "XDG_CACHE_HOME": str(site / "cache")}
    return os.environ | own | {"LANGUAGE": "en"}


@pytest.fixture(scope="module")
def launch(environment):
    """Starts a Python process in a group of its own, and ends it with the module's tests."""
    started = []

    def launch(*arguments, **more):
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            env=environment | more,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        return process

    yield launch
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs `paddlestar lab` here, in an empty folder, and gives (status, output, errors)."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("paddlestar.cli.lab.work.open_workers", _in_this_process)

    def command(line, *more):
        with pytest.raises(SystemExit) as stopped:
            main(["lab", *line.split(), *map(str, more)])
        return stopped.value.code, *capsys.readouterr()

    return command


def _in_this_process(_workers):
    from paddlestar.lab.workers import open_workers

    return open_workers(0)
