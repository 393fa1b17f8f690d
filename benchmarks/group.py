"""How long a group's page takes to open with 2,000 games, against one with 200.

    python benchmarks/group.py

Both groups have 20 members, and come to the server as files. They are timed turn about, in
Chromium, from the address to the drawn league; and for the server's answer alone.
"""

import argparse
import json
import random
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import paddlestar

# In place of this folder, where `page` would be a benchmark and not the tests' harness.
sys.path.remove(str(Path(__file__).resolve().parent))
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from page.conftest import chromium_program
from server.harness import ok, serving

MEMBERS = [{"id": f"{number:012x}", "name": f"Member {number}"} for number in range(20)]
MEMBERS[0]["organiser"] = True
CHARACTERS = ["bandit", "sailor", "livingstone", "baron", "local", "tintti"]
GOAL = 2.0


def group_file(games):
    rng, record = random.Random(games), paddlestar.new_game("star", 5).record()

    def game(number):
        seated = zip(rng.sample(MEMBERS, 5), rng.sample(CHARACTERS, 5), strict=True)
        places = [
            {"name": member["name"], "member": member["id"], "won": seat == 0}
            | {"score": 100 * rng.randrange(40), "character": f"star.{character}.name"}
            for seat, (member, character) in enumerate(seated)
        ]
        result = {"id": f"{number:024x}", "played": 3600.0 * number, "places": places}
        rest = {"game": "star", "preset": "ss", "how": "played", "rounds": rng.randrange(5, 30)}
        return {"result": result | rest, "record": record}

    return {
        "format": "paddlestar-group",
        "version": 1,
        "saved_by": MEMBERS[0]["id"],
        "group": {"id": f"{games:024x}", "name": f"{games} games", "members": MEMBERS},
        "rule_sets": [],
        "games": [game(number) for number in range(games)],
    }


def timed(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def measure(http, browser, groups, repeats):
    kept = json.dumps({each["id"]: {"token": each["token"]} for each in groups})
    page = browser.new_page()
    page.goto(str(http.base_url))
    page.evaluate("kept => localStorage.setItem('paddlestar.groups', kept)", kept)

    def ask(group):
        token = {"Authorization": f"Bearer {group['token']}"}
        ok(http.get(f"/api/groups/{group['id']}", headers=token))

    def show(group):
        page.goto(f"{http.base_url}/#/group/{group['id']}/league")
        page.get_by_role("group", name="Standings").wait_for()

    for name, work in (("the page", show), ("the server's answer", ask)):
        times = [[], []]
        for _ in range(repeats):
            for group, its in zip(groups, times, strict=True):
                page.goto("about:blank")
                its.append(timed(lambda group=group, work=work: work(group)))
        yield name, *map(median, times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--repeats", type=int, default=11)
    repeats, is_met = parser.parse_args().repeats, True
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        with serving(Path(folder, "tables.db")) as (http, _):
            groups = [ok(http.post("/api/groups", json=group_file(n)), 201) for n in (200, 2000)]
        browser = playwright.chromium.launch(executable_path=chromium_program())
        with serving(Path(folder, "tables.db")) as (http, _):
            for name, few, many in measure(http, browser, groups, repeats):
                print(f"{name}: {few:.0f} ms and {many:.0f} ms, {many / few:.2f} times")
                is_met &= many <= GOAL * few
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
