"""How light and quick the browser edition is: `python benchmarks/edition.py [--runs N]`.

docs/browser-edition.md has the method. The exit status is 1 if any figure misses its goal.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

from playwright.sync_api import Browser

# In place of this folder, whose `page` and `edition` are not the tests' harnesses.
sys.path.remove(str(Path(__file__).resolve().parent))
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from edition.host import Host, build_site
from edition.visitor import Profile, Visitor
from page.device import PHONE, Device
from page.player import take_a_decision
from page.positions import played_by_bots
from page.server import Server
from page.studio import studio

PLAYERS = 4
TAPS = 25
SMALL = {"size": PHONE, "device_scale_factor": 0.5}
STUDIES = [
    ("A verdict on ss with one price changed", {"token_price": 200}, "", 30),
    ("A planted edge is named", {"sailor.sea_bonus": 5}, "sailor", 10),
]
WATCH = """
    window.times = { taps: [] };
    let tapped;
    addEventListener("click", () => (tapped = performance.now()), true);
    new MutationObserver((changes) => {
        if (document.querySelector(".preset")) times.home ??= Date.now() / 1000;
        if (document.querySelector("[data-state=deciding]")) times.choice ??= performance.now();
        const isResult = ({ attributeName, oldValue, target }) =>
            attributeName === "data-version" && oldValue && oldValue !== target.dataset.version;
        if (tapped && changes.some(isResult)) times.taps.push(performance.now() - tapped);
        if (changes.some(isResult)) tapped = undefined;
    }).observe(document, {
        subtree: true,
        childList: true,
        attributeFilter: ["data-state", "data-version"],
        attributeOldValue: true,
    });
"""
BARE_PAGE = """<link rel="icon" href="data:,"><script>
    window.started = new Promise((resolve) => {
        new Worker("bare.js", { type: "module" }).onmessage = () => resolve(performance.now());
    });
</script>"""
BARE_WORKER = """
    import { loadPyodide } from "./python/pyodide.js";
    import createPyodideModule from "./python/pyodide.asm.js";
    const plainFetch = fetch;
    const headers = { "Content-Type": "application/wasm" };
    const typed = ({ body }) => new Response(body, { headers });
    self.fetch = (address) => plainFetch(address).then(typed);
    const indexURL = new URL("python/", location.href).href;
    loadPyodide({ indexURL, createPyodideModule }).then(() => postMessage("started"));
"""

Figure = tuple[str, float, float, str]  # its label, value, goal and remark


def watched(device: Device) -> Device:
    device.context.add_init_script(WATCH)
    return device


def mid_game(name: str) -> Any:
    return played_by_bots(name, PLAYERS, len(played_by_bots(name, PLAYERS).record()["moves"]) // 2)


def first_visit(profile: Profile, host: Host) -> Iterator[Figure]:
    device = watched(Visitor(profile, None, url=host.url, language="fi", **SMALL))
    device.go()
    device.wait_until_stored()
    shown = device.page.evaluate("times.home")
    before = sum(size for when, size in host.sent if when <= shown)
    yield "Fetched before the home page shows, KB", before / 1000, 300, ""
    yield "Fetched in all, MB", sum(size for _, size in host.sent) / 1e6, 8, ""
    device.close()


def second_visit(profile: Profile, host: Host, game: str, runs: int) -> Figure:
    """Each time is from the start of the page's load, in a browser that has just been opened."""
    device = Visitor(profile, None, url=host.url, **SMALL)
    device.go()
    seats = [{"name": "Aino"}, *[{"bot": "normal"}] * (PLAYERS - 1)]
    device.sit_down(mid_game(game), seats=seats)
    device.page.locator(".scene[data-state=deciding]").wait_for()
    table = device.page.url
    device.close()
    ours, bare = [], []
    for _ in range(runs):
        device = watched(Visitor(profile, None, url=host.url, **SMALL))
        device.page.goto(table)
        ours.append(device.page.wait_for_function("times.choice", polling=500).json_value())
        device.close()
        device = Visitor(profile, None, url=host.url, **SMALL)
        device.page.goto(f"{host.url}bare.html")
        bare.append(device.page.evaluate("started"))
        device.close()
    label = f"Second visit to the first choice in {game}, times a bare Pyodide"
    return ratio(label, ours, bare)


def taps(profile: Profile, host: Host, browser: Browser, server: Server, game: str) -> Figure:
    both = [Visitor(profile, None, url=host.url, **SMALL), Device(browser, server, **SMALL)]
    for device in both:
        watched(device).go()
        device.sit_down(mid_game(game))
    for _ in range(TAPS):
        for device in both:
            take_a_decision(device)
    ours, theirs = [device.page.evaluate("times.taps") for device in both]
    for device in both:
        device.close()
    return ratio(f"Tap to result in {game}, times a server", ours, theirs)


def ratio(label: str, ours: list[float], peers: list[float]) -> Figure:
    one, other = median(ours), median(peers)
    return label, one / other, 2, f"{one:.0f} ms to {other:.0f} ms"


def heaps(profile: Profile, host: Host) -> Iterator[Figure]:
    device = Visitor(profile, None, url=host.url, **SMALL)
    device.go()
    ask, seats = device.server.ask, [{"name": "Aino"}, *[{"bot": "normal"}] * (PLAYERS - 1)]
    for number in range(10):
        game, setting = [("star", "flight_price"), ("niagara", "round_limit")][number % 3 == 2]
        rules = {"game": game, "settings": {setting: 100 + 50 * number}}
        made = ask("tables", rules | {"seats": seats})
        table = f"tables/{made['id']}"
        ask(f"{table}/seats/0/away", {"away": True}, made["token"])
        while not ask(table)["over"]:
            device.page.wait_for_timeout(500)
        ask(f"{table}/review")
    for worker in device.page.workers:
        name = worker.url.rpartition("/")[2]
        yield f"Heap of {name} after ten games, MB", worker.evaluate("heapBytes()") / 1e6, 200, ""
    device.close()


def verdicts(profile: Profile, host: Host) -> Iterator[Figure]:
    """As in benchmarks/fairness.py, with a worker that starts cold. The goals are a server's."""
    for label, settings, whom, most in STUDIES:
        device = Visitor(profile, None, url=host.url, **SMALL)
        device.go()
        ask, question = device.server.ask, {"game": "star", "players": 3, "settings": settings}
        ask("rules", question)
        began, study, found = monotonic(), ask("fairness", question), {"tone": "unsure"}
        while found["tone"] == "unsure" or whom not in ("", found["values"].get("member")):
            device.page.wait_for_timeout(500)
            study = ask(f"fairness/{study['id']}")
            found = (study["so_far"] or study["result"] or {}).get("verdict", found)
            if study["stage"] != "shares" and monotonic() - began < 180:
                study = ask("fairness", question | {"games": 2 * study["played"]})
            elif study["state"] not in ("queued", "running"):
                break
        yield f"{label}, s", monotonic() - began, most, f"{study['played']} games"
        device.close()


def measure(folder: Path, browser: Browser, server: Server, runs: int) -> Iterator[Figure]:
    host, profile = Host(build_site(folder / "site")), Profile(browser, folder / "profile")
    (host.site / "bare.html").write_text(BARE_PAGE)
    (host.site / "bare.js").write_text(BARE_WORKER)
    yield from first_visit(profile, host)
    for game in ("star", "niagara"):
        yield second_visit(profile, host, game, runs)
        yield taps(profile, host, browser, server, game)
    yield from heaps(profile, host)
    yield from verdicts(profile, host)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    missed = False
    with TemporaryDirectory() as folder, studio() as (browser, server):
        for label, value, most, remark in measure(Path(folder), browser, server, runs):
            verdict = "" if value <= most else "MISSED"
            print(f"{label:<66}{value:7.2f}  (at most {most})  {remark} {verdict}", flush=True)
            missed |= value > most
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
