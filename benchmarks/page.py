"""How light and quick the page is: `python benchmarks/page.py [--runs N]`.

docs/page-speed.md has the method. The exit status is 1 if any figure misses its goal.
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser

import paddlestar
from paddlestar.texts import LANGUAGES

# In place of this folder, where `page` would be this file and not the tests' harness.
sys.path.remove(str(Path(__file__).resolve().parent))
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from page.device import PHONE, Device
from page.server import Server
from page.studio import studio

MOST_KB, TAP_MS, LONG_TASK_MS = 250, 100, 50
SLOWER = 4
PHONE_PIXELS = 2
CHARACTERS = ["baron", "bandit", "local", "sailor"]

LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
# The browser times each input up to the paint that follows it, in steps of 8 ms from 16 ms up.
TIME_A_TAP = """() => {
    window.timer?.disconnect();
    window.tap = { ms: 16 };
    const note = ({ interactionId, duration }) => {
        if (interactionId) tap.ms = Math.max(tap.ms, duration);
    };
    window.timer = new PerformanceObserver((list) => list.getEntries().forEach(note));
    timer.observe({ type: "event", durationThreshold: 16 });
}"""
WATCH_A_TAP = """() => {
    const tap = (window.tap = { changes: 0, shown: 0 });
    const watcher = new MutationObserver((records) => (tap.changes += records.length));
    const watch = () => {
        watcher.observe(document.querySelector(".scene"), { subtree: true, childList: true });
        requestAnimationFrame(() => (tap.shown = tap.changes, watcher.disconnect()));
    };
    addEventListener("click", watch, { capture: true, once: true });
}"""
VERSION = "document.querySelector('.scene').dataset.version"
UNTIL_ASKED = """(before) => new Promise((resolve, reject) => {
    const check = () => {
        const { state, version } = document.querySelector(".scene")?.dataset ?? {};
        if (!["deciding", "handing-over"].includes(state) || version === before) return;
        watcher.disconnect();
        setTimeout(resolve, 200);
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
    setTimeout(() => reject(new Error("The page asked nothing.")), 30_000);
    check();
})"""
MIDDLE_OF = """(selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
TIME_TO_REPORT_MS = 400
BARE_PAGE = """<main class="scene" data-state="deciding">
    <button onclick="this.after('Tapped')">Tap</button></main>"""
BARE_TAP = "a bare page"


@dataclass
class Figure:
    label: str
    values: list[float]
    most: float
    unit: str
    peer: float | None = None

    @property
    def is_met(self) -> bool:
        return median(self.values) <= self.most

    def __str__(self) -> str:
        spread = f"{min(self.values):.0f} to {max(self.values):.0f}"
        ratio = f"; {median(self.values) / self.peer:.1f} times {BARE_TAP}" if self.peer else ""
        goal = f"({spread}{ratio}; at most {self.most}){'' if self.is_met else '  MISSED'}"
        return f"{self.label:<50}{median(self.values):5.0f} {self.unit:<3}{goal}"


def first_load(device: Device, game: str) -> tuple[float, int]:
    """Kilobytes and other hosts, from the home page to the first choice, with an empty cache."""
    hosts: set[str] = set()
    device.page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    device.go()
    device.page.locator(f"h3 a[href^='#/new/{game}']").first.click()
    device.page.locator(".start .primary").click()
    device.page.locator(".scene[data-state=deciding]").wait_for()
    device.page.wait_for_load_state("networkidle")
    own = {urlsplit(device.server.url).netloc, ""}  # a picture that the page makes has no host
    return device.page.evaluate(LOADED) / 1000, len(hosts - own)


class SlowPhone:
    """Plays at the normal pace, and keeps the milliseconds of what it is asked to time."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self.browser, self.server = browser, server
        self.taps: dict[str, list[float]] = defaultdict(list)
        self.tasks: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def at_table(self, game: Any) -> Iterator[None]:
        with self.showing(lambda device: device.sit_down(game, at_rest=False)):
            yield

    @contextmanager
    def showing(self, open_page: Callable[[Device], None]) -> Iterator[None]:
        phone = {"size": PHONE, "touch": True, "device_scale_factor": PHONE_PIXELS}
        self.device = Device(self.browser, self.server, pace="normal", **phone)
        open_page(self.device)
        self.device.page.evaluate(UNTIL_ASKED, None)
        tools = self.device.context.new_cdp_session(self.device.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        self.device.page.wait_for_timeout(TIME_TO_REPORT_MS)
        yield
        if faults := self.device.close():
            raise SystemExit("\n".join(faults))

    def middle_of(self, selector: str) -> list[float]:
        """Playwright's locators would add their own listeners to every touch, so none is used."""
        page = self.device.page
        page.evaluate(UNTIL_ASKED, None)
        page.wait_for_timeout(TIME_TO_REPORT_MS)  # for the map to come to rest
        middle: list[float] = page.evaluate(MIDDLE_OF, selector)
        return middle

    def tap(self, label: str, selector: str) -> None:
        self.taps[label].append(self.touch(selector, TIME_A_TAP)["ms"])

    def touch(self, selector: str, probe: str) -> Any:
        page, spot = self.device.page, self.middle_of(selector)
        page.evaluate(probe)
        page.touchscreen.tap(*spot)
        page.wait_for_timeout(TIME_TO_REPORT_MS)
        return page.evaluate("tap")

    def trace(self, label: str, selector: str) -> None:
        """From a tap until the next choice. Meanwhile the harness asks nothing of the page."""
        page, spot = self.device.page, self.middle_of(selector)
        before = page.evaluate(VERSION)
        self.browser.start_tracing(page=page, categories=["toplevel"])
        page.touchscreen.tap(*spot)
        page.evaluate(UNTIL_ASKED, before)
        self.tasks[label].append(longest_task(json.loads(self.browser.stop_tracing())))


class Rehearsal(SlowPhone):
    """Checks that the frame which is timed shows the tap. Watching would add to the time."""

    def tap(self, label: str, selector: str) -> None:
        if not self.touch(selector, WATCH_A_TAP)["shown"]:
            raise SystemExit(f"{label}: the next frame showed nothing new.")


def longest_task(trace: Any) -> float:
    events = trace["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = [event for event in events if (event["pid"], event["tid"]) in main_threads]
    return max(task["dur"] for task in tasks if "RunTask" in task["name"] and "dur" in task) / 1000


def tap_a_bare_page(phone: SlowPhone) -> None:
    """The peer: what a tap costs on this machine, on a page of one button."""
    with phone.showing(lambda device: device.page.set_content(BARE_PAGE)):
        phone.tap(BARE_TAP, "button")


def travel(phone: SlowPhone) -> None:
    """Four players under the house rules. The Baron walks six steps from Cairo."""
    game = paddlestar.new_game("star", len(CHARACTERS))
    for seat, character in enumerate(CHARACTERS):
        game.play(seat, f"pick {character}")
    for seat in range(game.players):
        game.play(None, f"ran 0.{820 - seat}")
    with phone.at_table(game):
        phone.tap("Star: open the flights", "[data-opens=fly]")
        phone.tap("Star: show a flight", ".star-target[data-move='fly suakin']")
        phone.tap("Star: close them", ".actions button")
        phone.server.script("ran 0.900")
        phone.tap("Star: roll", "[data-move=roll]")
        phone.trace("Star: a walk of six steps", "[data-space='egypt.darfur.2']")
        phone.tap("Star: end the turn", "[data-move=end]")


def paddle(phone: SlowPhone) -> None:
    """Four canoes are afloat when the river moves three steps."""
    game = paddlestar.new_game("niagara", 4)
    for seat, card in enumerate("3445"):
        game.play(seat, f"card {card}")
    for seat, space in enumerate("344"):
        game.play(seat, f"a {space}")
        game.play(seat, "end")
    with phone.at_table(game):
        phone.tap("Niagara: take the other canoe", "[data-target='canoe 3b']")
        phone.tap("Niagara: paddle to a gem", "[data-target='gem purple purple']")
        phone.trace("Niagara: a flow of three steps", "[data-move=end]")
        phone.tap("Niagara: take over the screen", ".hand-over .primary")
        phone.tap("Niagara: choose a card", "[data-move='card 6']")


def measure(browser: Browser, server: Server, runs: int) -> Iterator[Figure]:
    for game in ("star", "niagara"):
        loads = []
        for language in LANGUAGES[:runs]:
            device = Device(browser, server, language=language)
            loads.append(first_load(device, game))
            device.close()
        yield Figure(f"First load of {game}", [max(size for size, _ in loads)], MOST_KB, "KB")
        yield Figure("  other hosts asked", [max(hosts for _, hosts in loads)], 0, "")
    phone = SlowPhone(browser, server)
    for each in [Rehearsal(browser, server), *[phone] * runs]:
        tap_a_bare_page(each)
        travel(each)
        paddle(each)
    for label, times in phone.taps.items():
        peer = None if label == BARE_TAP else median(phone.taps[BARE_TAP])
        yield Figure(f"Tap to paint, {label}", times, TAP_MS, "ms", peer)
    for label, times in phone.tasks.items():
        yield Figure(f"Longest task, {label}", times, LONG_TASK_MS, "ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    missed = False
    with studio() as (browser, server):
        for figure in measure(browser, server, runs):
            print(figure, flush=True)
            missed |= not figure.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
