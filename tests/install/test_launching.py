"""How scripts/run chooses a build. A stand-in for pip does the compiling, in a toy checkout."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
PATIENCE = 60  # seconds

TOY = {
    "__init__.py": "",
    "page.py": "WORD = 'old'",
    "engine/__init__.py": "",
    "engine/rule.py": "WORD = 'one'",
    "__main__.py": """
import os, sys
from paddlestar import page
from paddlestar.engine import rule
print(rule.WORD, page.WORD, flush=True)
if "--advice" in sys.argv:
    print(os.environ["PADDLESTAR_SCRIPTS_RUN"])
if "--linger" in sys.argv:
    sys.stdin.read()
""",
}
# It "compiles" by putting the word in capitals, once the test opens the gate.
PIP = f"""
import os, sys, time, zipfile
from pathlib import Path
here = Path(__file__).parent
with (here / "calls").open("a") as calls:
    print(os.getpgid(0), os.nice(0), file=calls)
deadline = time.monotonic() + {PATIENCE}
while (here / "gate").exists() and time.monotonic() < deadline:
    time.sleep(0.02)
if os.environ.get("OUTCOME") == "error":
    sys.exit(1)
with zipfile.ZipFile("toy.whl", "w") as wheel:
    for file in Path("src").rglob("*.py"):
        text = file.read_text()
        wheel.writestr(str(file.relative_to("src")), text.upper() if "WORD =" in text else text)
    if os.environ.get("OUTCOME") != "uncompiled":
        wheel.writestr("paddlestar/compiled.so", "")
"""


class Checkout:
    def __init__(self, root):
        self.root, self.builds, self.gate = root, root / ".venv/builds", root / "src/gate"
        for name, text in TOY.items():
            self.edit(name, text)
        for name in ("setup.py", "pyproject.toml", "constraints.txt", "README.md", "LICENSE"):
            (root / name).touch()
        (root / "src/pip.py").write_text(PIP)
        (root / "scripts").mkdir()
        self.command = [sys.executable, shutil.copy(ROOT / "scripts/launch.py", root / "scripts")]
        self.variables = {"PYTHONPATH": str(root / "src"), "CC": sys.executable}
        self.variables["PYTHONDONTWRITEBYTECODE"] = "1"

    def edit(self, name, text):
        file = self.root / "src/paddlestar" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)

    def start(self, *arguments, **variables):
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        environment = self.variables | variables
        return subprocess.Popen([*self.command, *arguments], env=environment, text=True, **pipes)

    def run(self, *arguments, **variables):
        return self.start(*arguments, **variables).communicate(timeout=PATIENCE)[0].strip()

    def calls(self, at_least=0):
        """Each compiling's (process group, niceness)."""
        deadline, file = time.monotonic() + PATIENCE, self.root / "src/calls"
        file.touch()
        while len(lines := file.read_text().splitlines()) < at_least:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return [tuple(map(int, line.split())) for line in lines]

    def settle(self):
        """Lets any builder finish."""
        self.gate.unlink(missing_ok=True)
        if self.builds.exists():
            turn = os.open(self.builds, os.O_RDONLY)
            fcntl.flock(turn, fcntl.LOCK_EX)
            os.close(turn)

    def folders(self):
        return [each for each in self.builds.iterdir() if each.is_dir()]


@pytest.fixture
def checkout(tmp_path):
    checkout = Checkout(tmp_path / "a checkout")
    yield checkout
    checkout.settle()


def test_the_program_is_told_that_scripts_run_started_it(checkout):
    assert checkout.run("--advice", PADDLESTAR_BUILD="plain") == "one old\n1"


def test_a_first_game_does_not_wait_and_two_starts_compile_once_at_low_priority(checkout):
    checkout.gate.touch()
    both = [checkout.start(), checkout.start()]
    assert [each.communicate(timeout=PATIENCE)[0] for each in both] == ["one old\n"] * 2
    checkout.settle()
    assert checkout.run() == "ONE old"
    assert [niceness for _, niceness in checkout.calls()] == [19]
    assert checkout.run(PADDLESTAR_BUILD="plain") == "one old"


def test_an_edit_is_never_shadowed_even_if_it_is_made_while_compiling(checkout):
    checkout.gate.touch()
    checkout.run()
    checkout.calls(at_least=1)
    checkout.edit("engine/rule.py", "WORD = 'two'")
    checkout.settle()
    assert checkout.run() == "two old"
    checkout.settle()
    assert checkout.run() == "TWO old"
    assert len(checkout.folders()) == 1
    assert list((checkout.root / "src").rglob("*.so")) == []


def test_an_edit_of_what_is_not_compiled_shows_at_once_and_keeps_the_build(checkout):
    checkout.run("--compile")
    checkout.edit("page.py", "WORD = 'new'")
    assert checkout.run() == "ONE new"
    assert len(checkout.calls()) == 1


def test_a_build_is_kept_while_a_server_runs_it(checkout):
    checkout.run("--compile")
    with checkout.start("--linger") as server:
        assert server.stdout.readline() == "ONE old\n"
        checkout.edit("engine/rule.py", "WORD = 'two'")
        checkout.run("--compile")
        assert len(checkout.folders()) == 2
    checkout.run("--compile")
    assert len(checkout.folders()) == 1


def test_a_killed_builder_leaves_nothing_in_the_way(checkout):
    checkout.gate.touch()
    checkout.run()
    [(builder, _)] = checkout.calls(at_least=1)
    assert builder != os.getpgid(0)
    os.killpg(builder, signal.SIGKILL)
    checkout.settle()
    assert checkout.run() == "one old"
    checkout.settle()
    assert checkout.run() == "ONE old"
    assert len(checkout.folders()) == 1


@pytest.mark.parametrize("outcome", ["error", "uncompiled"])
def test_a_failure_is_not_tried_again_at_each_start(checkout, outcome):
    for _ in range(2):
        assert checkout.run(OUTCOME=outcome) == "one old"
        checkout.settle()
    assert len(checkout.calls()) == 1
    assert "Compiling failed" in (checkout.builds / "log").read_text()
    checkout.run("--compile")
    assert checkout.run() == "ONE old"


def test_without_a_compiler_it_just_runs(checkout):
    assert checkout.run(CC="no-such-compiler") == "one old"
    assert not checkout.builds.exists()
