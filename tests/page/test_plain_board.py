"""A game with no board of its own is played with buttons, and no shared screen knows a game."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from page.device import Device, unavailable
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
SERVE = """
import sys
from page.server import Server
server = Server(sys.argv[1])
server.start()
print(server.url, flush=True)
sys.stdin.read()
server.stop()
"""


@pytest.fixture
def pig_server(tmp_path):
    """In a process of its own, so that the other tests' shelf has no Pig."""
    environment = {"PADDLESTAR_GAMES": str(ROOT / "examples"), "PYTHONPATH": str(ROOT / "tests")}
    command = [sys.executable, "-c", SERVE, tmp_path / "tables.db"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        yield SimpleNamespace(url=process.stdout.readline().strip())


def test_pig_is_played_to_its_end_but_is_not_on_the_home_page(browser, pig_server):
    device = Device(browser, pig_server)
    device.go()
    expect(device.page.locator("h2")).to_have_text(["Niagara", "Star of Africa"])
    device.go("new/pig")
    device.press_button("Start the game")
    for turn in range(500):
        asking = device.page.locator(".scene:is([data-state=deciding], [data-state=over])")
        if asking.get_attribute("data-state") == "over":
            break
        may_hold = turn % 3 == 2 and device.page.locator("[data-move=hold]").count()
        device.play("hold" if may_hold else "roll")
    expect(device.page.locator(".ending .standings .won")).to_be_visible()
    expect(device.page.locator(".ending [aria-busy]")).to_have_count(0)
    assert "pig." not in device.page.locator("body").inner_text()
    assert device.close() == []


@pytest.mark.parametrize(
    ("file", "imported"),
    [("screens/home.js", "../boards/star/board.js"), ("net/api.js", "../screens/home.js")],
)
def test_the_linter_refuses_an_import_across_the_layers(file, imported):
    if not shutil.which("node") or not (ROOT / "node_modules/eslint").exists():
        unavailable("ESLint is missing. Run `npm install`.")
    command = ["node", "node_modules/eslint/bin/eslint.js", "--format=json", "--stdin"]
    command += ["--stdin-filename", f"src/paddlestar/web/{file}"]
    source = f'import "{imported}";\n'
    done = subprocess.run(
        command, cwd=ROOT, input=source, capture_output=True, text=True, timeout=120, check=False
    )
    [[message]] = [each["messages"] for each in json.loads(done.stdout)]
    assert message["ruleId"] == "no-restricted-syntax"
