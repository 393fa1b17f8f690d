"""The engine's speed beside its peers: `python benchmarks/speed.py --compiled WHEEL_OR_FOLDER`.

Each build runs in a process of its own, and so do the peers. In each round every task gets one
slice of CPU time in turn, so that all meet the same machine. A ratio is taken within a round.
Needs the `peers` extra. The exit status is 1 if a median misses its goal.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

SOURCE = Path(__file__).parents[1] / "src"
TABLES = ("niagara:swedish", "niagara:publisher", "star:classic", "star:ss")
PLAYERS = 4
POSITIONS = 20  # in mid-game, to be copied
COPIES = 200  # of each, between looks at the clock


# The tasks. Each makes a function that does a little work and says how much.


def new_game(table):
    import paddlestar

    name, preset = table.split(":")
    return paddlestar.new_game(name, PLAYERS, preset)


def play_out(game, rng, most_steps=sys.maxsize):
    steps = 0
    while not game.is_over and steps < most_steps:
        if game.is_chance:
            game.play(None, game.sample_chance(rng))
        else:
            seat = game.to_move()[0]
            game.play(seat, rng.choice(game.legal_moves(seat)))
        steps += 1
    return steps


def play_out_spiel(state, rng, most_steps=sys.maxsize):
    from pyspiel import sample_action

    steps = 0
    while not state.is_terminal() and steps < most_steps:
        if state.is_chance_node():
            state.apply_action(sample_action(state.chance_outcomes(), rng.random())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        steps += 1
    return steps


def backgammon():
    import pyspiel

    return pyspiel.load_game("backgammon").new_initial_state


def steps(table, rng):
    if table == "backgammon":
        start = backgammon()
        return lambda: play_out_spiel(start(), rng)
    return partial(catan, rng) if table == "catan" else lambda: play_out(new_game(table), rng)


def catan(rng):
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=rng.getrandbits(32))
    game.play()
    return len(game.state.actions)


def copies(table, rng):
    if table == "backgammon":
        start, play, copy = backgammon(), play_out_spiel, "clone"
    else:
        start, play, copy = partial(new_game, table), play_out, "copy"
    copiers = []
    for seed in range(POSITIONS):
        position = start()
        play(position, Random(seed), play(start(), Random(seed)) // 2)
        copiers.append(getattr(position, copy))

    def copy_all():
        for copier in copiers:
            for _ in range(COPIES):
                copier()
        return POSITIONS * COPIES

    return copy_all


def games(table, rng):
    import paddlestar

    bots = [paddlestar.new_bot("normal", seed=seat) for seat in range(PLAYERS)]

    def play_one():
        game = new_game(table)
        while not game.is_over:
            if game.is_chance:
                game.play(None, game.sample_chance(rng))
            else:
                seat = game.to_move()[0]
                game.play(seat, bots[seat].choose(game, seat))
        return 1

    return play_one


def work():
    """Answers each line, such as `steps star:ss 0.5`, with that task's rate over those seconds."""
    import paddlestar.engine.game

    print("plain" if paddlestar.engine.game.__file__.endswith(".py") else "compiled", flush=True)
    tasks = {}
    for line in sys.stdin:
        kind, table, seconds = line.split()
        if (kind, table) not in tasks:
            make = {"steps": steps, "copies": copies, "games": games}[kind]
            tasks[kind, table] = make(table, Random(1))
        done, began = 0, time.process_time()
        while not done or time.process_time() - began < float(seconds):
            done += tasks[kind, table]()
        print(done / (time.process_time() - began), flush=True)


# The comparisons.


@dataclass(frozen=True)
class Row:
    build: str
    task: str
    peer: str
    goal: float
    scale: int = 1  # so many of the peer's units count as one of ours


ROWS = {
    "steps": [Row("compiled", f"steps {table}", "steps backgammon", 5) for table in TABLES],
    "plain": [Row("plain", f"steps {table}", "steps catan", 3) for table in TABLES],
    "copies": [Row("compiled", f"copies {table}", "copies backgammon", 1) for table in TABLES],
    "games": [Row("compiled", "games star:classic", "steps backgammon", 1, scale=60)],
}


@contextmanager
def worker(path, build):
    """A function that gives a task's rate, in a process that has Paddlestar from that path."""
    with subprocess.Popen(
        [sys.executable, __file__, "--work"],
        env=os.environ | {"PYTHONPATH": str(path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def rate(task, seconds):
            print(task, seconds, file=process.stdin, flush=True)
            return float(process.stdout.readline() or sys.exit(f"The task '{task}' failed."))

        if process.stdout.readline().strip() != build:
            sys.exit(f"There is no {build} build in {path}.")
        yield rate


def measure(rows, compiled, rounds, seconds):
    """Each (worker, task) with its rate in each round. A first round only warms them up."""
    tasks = {each: [] for row in rows for each in [("peers", row.peer), (row.build, row.task)]}
    with ExitStack() as stack:
        rate = {name: stack.enter_context(worker(SOURCE, "plain")) for name in ("peers", "plain")}
        if compiled is not None:
            if compiled.is_file():
                unpacked = stack.enter_context(tempfile.TemporaryDirectory())
                stack.enter_context(zipfile.ZipFile(compiled)).extractall(unpacked)
                compiled = unpacked
            rate["compiled"] = stack.enter_context(worker(compiled, "compiled"))
        for _ in range(1 + rounds):
            for (name, task), rates in tasks.items():
                rates.append(rate[name](task, seconds))
    return {task: rates[1:] for task, rates in tasks.items()}


def report(row, rates):
    ours, theirs = rates[row.build, row.task], rates["peers", row.peer]
    ratios = [row.scale * one / other for one, other in zip(ours, theirs, strict=True)]
    is_met = median(ratios) >= row.goal
    peer = row.peer if row.scale == 1 else f"{row.scale} {row.peer}"
    print(
        f"{row.build:<9}{row.task:<25}{median(ours):>10,.0f}/s  "
        f"{peer:<20}{median(theirs) / row.scale:>10,.0f}/s  "
        f"{median(ratios):5.2f}x ({min(ratios):.2f} to {max(ratios):.2f})  "
        f"goal {row.goal}x{'' if is_met else '  MISSED'}"
    )
    return is_met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"of {', '.join(ROWS)}; all by default")
    parser.add_argument("--compiled", type=Path, help="a wheel, or a folder with one unpacked")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.4, help="of CPU time in a slice")
    parser.add_argument("--work", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.work:
        return work()
    if not set(options.rows) <= set(ROWS):
        parser.error(f"the rows are {', '.join(ROWS)}")
    rows = [row for name in options.rows or ROWS for row in ROWS[name]]
    if options.compiled is None and any(row.build == "compiled" for row in rows):
        parser.error("these rows need --compiled; `pip wheel --no-deps .` makes a wheel")
    rates = measure(rows, options.compiled, options.rounds, options.seconds)
    print(f"The median of {options.rounds} rounds, with the lowest and the highest ratio:")
    verdicts = [report(row, rates) for row in rows]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
