"""The tests' browser and server, for scripts and benchmarks."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from page.conftest import chromium_program
from page.server import Server
from playwright.sync_api import sync_playwright


@contextmanager
def studio():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "tables.db")
        server.start()
        try:
            yield playwright.chromium.launch(executable_path=chromium_program()), server
        finally:
            server.stop()
