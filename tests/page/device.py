"""One person's browser, and what tests do with it."""

import json
import os
from pathlib import Path

import pytest
from page.server import OWNER_KEY, PATIENCE

import paddlestar

PHONE, SIDEWAYS, DESK = (360, 740), (844, 390), (1440, 900)
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
NAMES = ["Aino", "Bertil", "Cecilia", "Daniel", "Eero", "Freja"]
BLANK = '<link rel="icon" href="data:,">'
AT_REST = ("deciding", "waiting", "handing-over", "refereeing", "over", "replay")
SERVER_DOWN = ("ERR_CONNECTION", "WebSocket connection")  # what the console says then
# A test presses faster than anyone could decide to, so each press is stamped a second later.
UNHURRIED = """{
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let late = 0, press;
    // Not in a listener, since the page's own may come first.
    const get = function () {
        if (this.type === "pointerdown" && this !== press) [late, press] = [late + 1000, this];
        return real.call(this) + late;
    };
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get });
}"""


def unavailable(how_to_get_it):
    """CI must run every test, but a reader's machine need not have a browser."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(how_to_get_it)


def people(count):
    return [{"name": name} for name in NAMES[:count]]


class Device:
    """Unlike a person's, it animates nothing and never ends a turn by itself, unless asked to."""

    def __init__(
        self,
        browser,
        server,
        *,
        size=DESK,
        theme="light",
        language="en",
        touch=False,
        pace="instant",
        auto_end=False,
        owner=False,
        url=None,
        real_time=False,
        **context_options,
    ):
        preferences = json.dumps({"pace": pace, "autoEnd": auto_end, "sound": False})
        stored = [{"name": "paddlestar.preferences", "value": preferences}]
        if owner:
            stored.append({"name": "paddlestar.keys", "value": json.dumps({"owner": OWNER_KEY})})
        self.url = url or server.url
        origin = "/".join(self.url.split("/")[:3])
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            locale=language,
            has_touch=touch,
            storage_state={"origins": [{"origin": origin, "localStorage": stored}]},
            **{"service_workers": "block"} | context_options,
        )
        self.context.set_default_timeout(1000 * PATIENCE)
        if not real_time:
            self.context.add_init_script(UNHURRIED)
        self.server, self.touch = server, touch
        self.table = self.token = None
        self.faults, self.tolerated = [], []
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self.page.on("console", self._note_console)

    def close(self):
        """Gives all that went wrong."""
        faults = [fault for fault in self.faults if not any(t in fault for t in self.tolerated)]
        for page in self.context.pages:  # or a handler that is still at work fails the next test
            page.unroute_all(behavior="ignoreErrors")
        self.context.close()
        return faults

    def tolerate(self, *fragments):
        """For a test that provokes a refusal, which the browser logs as an error."""
        self.tolerated.extend(fragments)

    def go(self, route=""):
        """Loads the page afresh."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#/{route}")
        self.page.locator("h1").wait_for(state="attached")

    def sit_down(
        self, game, *, seats=2, preset=None, settings=None, moves=(), at_rest=True, **options
    ):
        """Opens a table after `moves`: pairs of a seat, or None for chance, and a move.

        `seats` is a number of people at this screen, or a list as the server takes it.
        `game` is a game's name, or a game that has already been played to the position.
        """
        if isinstance(game, str):
            players = seats if isinstance(seats, int) else len(seats)
            game = paddlestar.new_game(game, players, preset, settings)
        for seat, move in moves:
            game.play(seat, move)
        seats = people(game.players) if isinstance(seats, int) else seats
        made = self.server.ask("tables", {"record": game.record(), "seats": seats, **options})
        self.join(made["id"], made["token"], at_rest)

    def join(self, table, token, at_rest=True):
        self.table, self.token = table, token
        kept = json.dumps({table: {"token": token, "visited": 0}})
        blank = f"{self.url}blank"  # a page that shares the storage and loads nothing
        self.page.route(blank, lambda route: route.fulfill(content_type="text/html", body=BLANK))
        self.page.goto(blank)
        self.page.unroute(blank)
        self.page.evaluate("kept => localStorage.setItem('paddlestar.tables', kept)", kept)
        self.page.goto(f"{self.url}#/table/{table}")
        if at_rest:
            self.rest()

    def notice_table(self):
        """After the page has gone to a table, or been given a token, by itself."""
        self.table = self.page.url.rpartition("/")[2]
        kept = json.loads(self.page.evaluate("localStorage.getItem('paddlestar.tables')"))
        self.token = kept[self.table]["token"]

    def rest(self, after=-1):
        """Waits until the page is past version `after` and at rest, and gives its state."""
        states = ", ".join(f"[data-state={state}]" for state in AT_REST)
        scene = self.page.locator(f".scene:is({states}):not([data-version='{after}'])")
        return scene.get_attribute("data-state")

    @property
    def version(self):
        return int(self.page.locator(".scene").get_attribute("data-version"))

    def press(self, locator):
        locator.tap() if self.touch else locator.click()

    def press_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def press_button(self, name):
        self.press(self.page.get_by_role("button", name=name, exact=True).last)

    def play(self, move):
        """Presses what plays `move`, and waits for all that follows from it."""
        before = self.version
        self.press(self.page.locator(f'[data-move="{move}"]').first)
        return self.rest(after=before)

    def snapshot(self, seat=None):
        query = "" if seat is None else f"?seat={seat}"
        return self.server.ask(f"tables/{self.table}{query}", token=self.token)

    def moves(self):
        """The notation of every move that is no longer secret."""
        return [move for _, move in self.server.ask(f"tables/{self.table}/record")["moves"]]

    def log(self):
        return self.page.locator(".log .sentence").all_text_contents()

    def scrolls(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll("html, .scene, .players, .actions")].some(
                (it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight)"""
        )

    def axe(self):
        """What axe finds on the screen as it is: WCAG 2.2 AA, and its own best practices."""
        if not AXE.exists():
            unavailable("axe is missing. Run `npm install`.")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        return self.page.evaluate(
            """async () => {
                const rules = { "target-size": { enabled: true } };
                const options = { rules, preload: false, resultTypes: ["violations"] };
                const { violations } = await axe.run(options);
                return violations.flatMap(({ id, nodes }) =>
                    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
            }"""
        )

    def _note_console(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text} ({message.location['url']})")
