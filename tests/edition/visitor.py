"""Someone at the browser edition. A test learns of a table through the page's own `net/api.js`."""

import json

from page.conftest import chromium_program
from page.device import Device

from paddlestar.tables.log import Log
from paddlestar.tables.store import Row

ASK = """async ([path, body, token, method]) => {
    const { request } = await import(new URL("net/api.js", document.baseURI).href);
    return request(path, { body: body ?? undefined, token, method: method ?? undefined }).catch(
        ({ status, code, message }) => ({ refused: code ?? message, status }));
}"""
ROWS = """(id) => import(new URL("local/database.js", document.baseURI).href).then(
    ({ rowsOf }) => rowsOf(id))"""


class ThroughThePage:
    """Stands for the tests' `Server`."""

    def __init__(self, device):
        self.device = device

    def ask(self, path, body=None, token=None, method=None):
        return self.run(ASK, [path, body, token, method])

    def game(self, table):
        """With its secrets, from what the browser has stored."""
        first, *rest = [Row(**row) for row in self.run(ROWS, table)]
        log = Log(first)
        log.replay(rest)
        return log.table.game

    def run(self, function, argument):
        return self.device.page.evaluate(function, argument)


class Visitor(Device):
    def __init__(self, browser, _server, **options):
        super().__init__(browser, ThroughThePage(self), **{"service_workers": "allow"} | options)

    def start(self, rules):
        """From the home page, with the defaults."""
        self.press(self.page.locator(f"h3 a[href='#/new/{rules}']"))
        self.press_button("Start the game")
        self.rest()
        self.notice_table()

    def join(self, table, token, at_rest=True):
        self.table, self.token = table, token
        self.page.evaluate(
            """([id, token]) => import(new URL("device/tables.js", document.baseURI).href).then(
                ({ keepTable }) => keepTable(id, { token }))""",
            [table, token],
        )
        self.page.goto(f"{self.url}#/table/{table}")
        if at_rest:
            self.rest()

    def wait_until_stored(self):
        self.page.locator(".offline-state[data-state=ready]").wait_for()

    @property
    def build(self):
        return self.page.locator("html").get_attribute("data-build")


class Profile:
    """Stands for a browser, but what its one context stores outlasts it."""

    def __init__(self, browser, folder):
        self.kind, self.folder = browser.browser_type, folder

    def new_context(self, storage_state, **options):
        context = self.kind.launch_persistent_context(
            self.folder, executable_path=chromium_program(), **options
        )
        for item in storage_state["origins"][0]["localStorage"]:
            name, value = json.dumps(item["name"]), json.dumps(item["value"])
            context.add_init_script(f"if (origin != 'null') localStorage[{name}] ??= {value}")
        return context
