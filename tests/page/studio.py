"""The tests' browser and server, for scripts and benchmarks."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from page.conftest import BROWSERS
from page.server import Server
from playwright.sync_api import sync_playwright


@contextmanager
def studio():
    on_path = map(shutil.which, BROWSERS)
    program = os.environ.get("PADDLESTAR_BROWSER") or next(filter(None, on_path), None)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "tables.db")
        server.start()
        try:
            yield playwright.chromium.launch(executable_path=program), server
        finally:
            server.stop()
