"""A real browser at a real server.

    def test_a_ruby_pays(open_device):
        device = open_device(size=PHONE, touch=True)
        device.sit_down("star", preset="classic", moves=[(0, "start cairo"), ...])
        device.server.script("token ruby")
        device.play("buy")

Every test fails on an error in the console, or on a request to another host.
"""

import os
import shutil

import pytest
from page.device import Device, unavailable
from page.proxy import NAME
from page.server import HOME_NAME, PATIENCE, Server
from playwright.sync_api import Error, expect, sync_playwright

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
NAMES_FOR_LOOPBACK = f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP {NAME} 127.0.0.1"
COARSE = 0.25  # painted pixels to a CSS pixel: the layout is the same, and takes half the time


def chromium_program():
    on_path = map(shutil.which, BROWSERS)
    return os.environ.get("PADDLESTAR_BROWSER") or next(filter(None, on_path), None)


# For a module and not the session: Playwright keeps an event loop running, which other tests mind.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=chromium_program(), args=[NAMES_FOR_LOOPBACK]
            )
        except Error as error:
            unavailable(
                "Chromium did not start. Run `.venv/bin/playwright install chromium`, put it on"
                f" PATH, or name it in PADDLESTAR_BROWSER. ({error.message.splitlines()[0]})"
            )
        yield chromium
        chromium.close()


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "tables.db")
    server.start()
    yield server
    server.stop()


@pytest.fixture
def open_device(browser, server):
    """Opens a browser with nothing stored in it. See `Device` for the options."""
    devices = []

    def open_device(kind=Device, **options):
        devices.append(kind(browser, server, **{"device_scale_factor": COARSE} | options))
        return devices[-1]

    yield open_device
    faults = [fault for device in devices for fault in device.close()]
    assert faults == []


@pytest.fixture
def device(open_device):
    return open_device()
