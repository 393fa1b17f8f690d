"""Safari's engine and Firefox, which Playwright can drive only in builds of its own.

Every test fails on a script's error.
"""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from browsers.remote import Remote
from page.device import UNHURRIED, unavailable
from page.server import Server
from selenium import webdriver
from starlette.requests import Request
from starlette.responses import Response

from paddlestar.server.web_files import WEB

PREFERENCES = {"pace": "instant", "autoEnd": False, "sound": False, "language": "en"}
# Selenium cannot listen to WebKit's console, so the page's first script is made to report.
REPORTER = f"""{UNHURRIED}
if (!localStorage.getItem("paddlestar.preferences")) {{
    localStorage.setItem("paddlestar.preferences", '{json.dumps(PREFERENCES)}');
}}
{{
    const report = (fault) => navigator.sendBeacon("/fault", `${{fault}} ${{fault?.stack ?? ""}}`);
    addEventListener("error", (event) => report(event.error ?? event.message));
    addEventListener("unhandledrejection", (event) => report(event.reason));
    addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective));
}}
"""


class ReportingServer(Server):
    def wrap(self, app):
        self.faults = []

        async def listen(scope, receive, send):
            if scope.get("path") == "/fault":
                self.faults.append((await Request(scope, receive).body()).decode())
                answer = Response(status_code=204)
            elif scope.get("path") == "/boot.js":
                script = REPORTER + (WEB / "boot.js").read_text("utf-8")
                answer = Response(script, media_type="text/javascript")
            else:
                answer = app
            await answer(scope, receive, send)

        return listen


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    program = shutil.which("WebKitWebDriver")
    if not (browser and program and shutil.which("Xvfb")):
        unavailable("WebKit is missing. On Debian: apt install webkit2gtk-driver xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with virtual_screen() as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=os.environ | screen)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def firefox():
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    program = shutil.which("geckodriver")
    if not (browser and program):
        unavailable("Firefox or geckodriver is not on PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program)) as driver:
        yield driver


@pytest.fixture
def device(request, tmp_path):
    """In the browser that the test names: `parametrize("device", ["webkit"], indirect=True)`."""
    server = ReportingServer(tmp_path / "tables.db")
    with {"webkit": webkit, "firefox": firefox}[request.param]() as driver:
        server.start()
        try:
            driver.set_window_size(1024, 800)
            yield Remote(driver, server)
        finally:
            server.stop()
    assert server.faults == []
