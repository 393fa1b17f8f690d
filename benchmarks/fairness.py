"""What "Is this fair?" costs: `python benchmarks/fairness.py [FIGURE ...] [--peer FOLDER]`.

`cost` needs `--peer`: a folder that holds another version's `paddlestar` package, of the same
build. The other figures are the lobby's own study on all cores, from a cold start, and their goals
are for the plain build on two. The exit status is 1 if any figure misses its goal.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from statistics import mean

from paddlestar import lab
from paddlestar.files import named_rules
from paddlestar.games.shelf import find_box
from paddlestar.lab import lobby
from paddlestar.lab.series import play_through
from paddlestar.lab.workers import LocalWorkers, all_cores
from paddlestar.texts import Voice

WANTED = 0.02  # each side of a character's share
ROUNDS = 3  # of measuring in turns, so that a busy moment hits both sides alike
PRICE_CHANGED = {"token_price": 200}
PLANTED = {"sailor.sea_bonus": 5}  # about 10 points to the Sailor
DREADFUL = {"try_face": 6, "token_price": 10_000, "flight_price": 10_000}
STUDY = """
import json, sys, time
from paddlestar import lab
for seed in sys.argv[2:]:
    summary = lab.run("star:ss", 6, int(sys.argv[1]), seed=int(seed)).summary
    print(json.dumps([time.process_time(), summary["groups"][0]["members"]]))
"""


def report(line: str, is_met: bool) -> bool:
    print(line + ("" if is_met else "  MISSED"), flush=True)
    return is_met


def studies_in(folder: str | None, games: int, *seeds: int) -> list[tuple[float, float]]:
    """In one new process. Each gives its CPU seconds, and the games that WANTED would take."""
    environment = os.environ | ({"PYTHONPATH": folder} if folder else {})
    command = [sys.executable, "-c", STUDY, *map(str, (games, *seeds))]
    found, before = [], 0.0
    for line in subprocess.check_output(command, env=environment).splitlines():
        clock, members = json.loads(line)
        shares = [member.get("estimate", member) for member in members]
        excess = mean(((each["high"] - each["low"]) / 2 / WANTED) ** 2 for each in shares)
        found.append((clock - before, games * excess))
        before = clock
    return found


def cost(options: argparse.Namespace) -> bool:
    """Each version plays the games that it needs: from a cold start, and then again."""
    sides = [None, options.peer]
    needed = [round(studies_in(side, options.games, 0)[0][1]) for side in sides]
    seconds = {"cold": [0.0, 0.0], "warm": [0.0, 0.0]}
    for seed in range(1, options.rounds + 1):
        for index, (side, games) in enumerate(zip(sides, needed, strict=True)):
            runs = studies_in(side, games, seed, -seed)
            for totals, (taken, implied) in zip(seconds.values(), runs, strict=True):
                totals[index] += taken * implied / games / options.rounds
    met = []
    for when, (ours, peers) in seconds.items():
        line = f"{when}: {needed[0]} games in {ours:.1f} s, against {needed[1]} in {peers:.1f} s"
        met.append(report(f"{line}: {ours / peers:.3f} (at most 0.25)", ours <= peers / 4))
    return all(met)


def watch(name: str, players: int, settings: dict, whom: str = "") -> tuple[float, float, dict]:
    """The seconds to the first verdict (on `whom`, if given) and to the end, and the result."""
    rules = named_rules(name)
    rules = replace(rules, settings=find_box(rules.game).settle(rules.preset, settings))
    job, began, first = (
        lobby.StudyJob(lobby.lobby_question(rules, players)),
        time.monotonic(),
        [],
    )

    def tick() -> None:
        job.asked_at = time.monotonic()
        job.check()
        found = job.so_far["verdict"] if job.so_far else {"tone": "unsure"}
        if found["tone"] != "unsure" and whom in ("", found["values"].get("member")):
            first.append(time.monotonic() - began)

    with LocalWorkers(all_cores()) as workers:
        play_through(job.plan(), workers, tick)
    return first[0] if first else float("inf"), time.monotonic() - began, job.view()["result"]


def said(words: dict) -> str:
    return Voice().say(words["key"], words["values"])


def verdict(_options: argparse.Namespace) -> bool:
    first, end, result = watch("star:ss", 3, PRICE_CHANGED)
    line = (
        f"a verdict in {first:.1f} s (at most 30), done in {end:.1f} s: {said(result['verdict'])}"
    )
    return report(line, first <= 30)


def edge(_options: argparse.Namespace) -> bool:
    first, end, result = watch("star:ss", 3, PLANTED, "sailor")
    share = max(each["estimate"]["win_share"] for each in result["groups"][0]["members"])
    line = f"an edge of {100 * (share - 1 / 3):.0f} points in {first:.1f} s (at most 10), "
    return report(line + f"done in {end:.1f} s: {said(result['verdict'])}", first <= 10)


def dreadful(_options: argparse.Namespace) -> bool:
    _, end, result = watch("star:classic", 4, DREADFUL)
    keys = {each["key"] for each in result["findings"]}
    words = [said(each) for each in result["findings"] if each["tone"] == "bad"]
    line = f"the dreadful game, in {end:.1f} s: {' '.join([said(result['verdict']), *words])}"
    return report(line, {"lab.finding.long", "lab.finding.luck"} <= keys)


def cure(options: argparse.Namespace) -> bool:
    """The cure that the lobby offers for six-player `ss`, on seeds that it has not seen."""
    job = lobby.StudyJob(lobby.lobby_question(named_rules("star:ss"), 6, cure=True))
    job.recall([])
    changes = {each["setting"]: each["now"] for each in job.view()["result"]["cure"]["changes"]}
    gaps = []
    for settings in ({}, changes):
        games, workers = 4 * options.games, all_cores()
        summary = lab.run("star:ss", 6, games, settings=settings, seed=77, workers=workers).summary
        shares = [each["estimate"]["win_share"] for each in summary["groups"][0]["members"]]
        gaps.append(100 * max(abs(share - 1 / 6) for share in shares))
    line = f"{changes}: the widest gap goes from {gaps[0]:.1f} points to {gaps[1]:.1f}"
    return report(line, gaps[1] < gaps[0])


def main() -> int:
    figures = {each.__name__: each for each in (cost, verdict, edge, dreadful, cure)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="FIGURE")
    parser.add_argument("--peer", help="the folder of another version's package")
    parser.add_argument("--games", type=int, default=600, help="for a first look at the intervals")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    options = parser.parse_args()
    names = options.names or [name for name in figures if options.peer or name != "cost"]
    if not set(names) <= set(figures) or ("cost" in names and not options.peer):
        parser.error(f"the figures are {', '.join(figures)}, and cost needs --peer")
    met = [figures[name](options) for name in names]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
