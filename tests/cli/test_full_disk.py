"""A full disk gets one sentence that names what could not be written."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

FULL = Path("/dev/full")
LAB = ("lab", "run", "niagara", "--players", 3, "--games", 2, "--bots", "random", "--workers", 1)


@pytest.mark.skipif(not FULL.exists(), reason="This system has no /dev/full.")
@pytest.mark.parametrize("arguments", [["rules", "star"], ["--help"]])
def test_output_that_cannot_be_written(arguments):
    with FULL.open("w") as full:
        command = [sys.executable, "-m", "paddlestar", *arguments]
        done = subprocess.run(
            command, stdout=full, stderr=subprocess.PIPE, text=True, timeout=120, check=False
        )
    said = "Cannot write the output: No space left on device.\n"
    assert (done.returncode, done.stderr) == (2, said)


@pytest.mark.parametrize(
    ("written", "named"),
    [(".rows", ".rows"), (".tmp", ".json"), ("summary.json",) * 2, ("games.csv",) * 2],
)
def test_a_file_of_the_lab_that_cannot_be_written(run, monkeypatch, written, named):
    usual = Path.open

    def open_or_fail(file, *arguments, **options):
        if file.name.endswith(written):
            raise OSError(errno.ENOSPC, "No space left on device")
        return usual(file, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_or_fail)
    status, _, said = run(*LAB, "--out", "study")
    assert status == 2
    assert said.startswith("Cannot write to study")
    assert said.endswith(f"{named}: No space left on device\n")
