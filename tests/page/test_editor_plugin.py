"""The plug-in of the docs, installed where a server of its own finds it."""

import os
import re
import subprocess
import sys

import pytest
from page.inventor import find, open_editor, start
from page.server import Server
from playwright.sync_api import expect
from plugins.installing import DOCS_RULE, install_docs_plugin


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "tables.db")
    serve = [sys.executable, "-m", "paddlestar", "serve", "--no-browser", "--port", "0"]
    environment = os.environ | install_docs_plugin(tmp_path)
    with subprocess.Popen(
        [*serve, "--db", server.database], env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            server.port = int(re.search(r"localhost:(\d+)", process.stdout.readline())[1])
            yield server
        finally:
            process.kill()


def test_the_docs_plugin_appears_in_the_editor_and_reaches_the_table(device):
    editor = open_editor(device, "star/classic")
    find(device, "rainy")
    expect(editor.get_by_role("heading", name="Added rules")).to_be_visible()
    editor.get_by_role("switch", name="A rainy day").check()
    editor.get_by_role("spinbutton", name="Consolation").fill("400")
    expect(editor).to_contain_text("Whoever rolls under 3 to move is consoled with £400.")
    device.press_button("Done")
    settings = start(device)
    assert (settings[DOCS_RULE], settings[f"{DOCS_RULE}.gift"]) == (True, 400)
