"""The site's own bytecode, under Node."""

import subprocess
import sys
from pathlib import Path

import pytest
from edition.host import ROOT

RUN_TESTS = """
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/site/paddlestar.zip", "/tests"]
sys.path.append("/packages")
import paddlestar, pytest
assert paddlestar.__file__.startswith("/site") and sys.platform == "emscripten"
options = ["-q", "-s", "--noconftest", "--disable-plugin-autoload", "--assert=plain"]
options += ["-p", "no:cacheprovider", "-p", "no:faulthandler", "-p", "no:logging"]
assert pytest.main([*options, "/tests/test_transcripts.py"]) == 0
"""


def test_the_transcripts_pass_in_pyodide(site, tmp_path):
    (tmp_path / "run.py").write_text(RUN_TESTS)
    packages = Path(pytest.__file__).parents[1]
    folders = [f"{site}/python=/site", f"{ROOT}/tests=/tests", f"{packages}=/packages"]
    command = ["node", ROOT / "scripts/in_pyodide.js", tmp_path / "run.py", *folders]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    assert "237 passed" in done.stdout, done.stdout + done.stderr


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    command = [sys.executable, ROOT / "scripts/make_site.py", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert "Name an empty folder" in done.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
