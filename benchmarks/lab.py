"""How the lab scales: `python benchmarks/lab.py [workers] [overhead] [memory] [--scale X]`.

Each figure is a ratio of two measurements in the same run. `workers` needs two idle cores. The
exit status is 1 if any misses its goal.
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

import psutil

import paddlestar
from paddlestar.files import preset_rules
from paddlestar.lab.playing import play_batch
from paddlestar.lab.study import new_study

ROUNDS = 5  # of measuring in turns, so that a busy moment hits both sides alike
WORKER_SECONDS = 30
OVERHEAD_SECONDS = 5


def report(label: str, ratio: float, goal: float, *, at_most: bool = False) -> bool:
    is_met = ratio <= goal if at_most else ratio >= goal
    goal_text = f"{'at most' if at_most else 'at least'} {goal}"
    print(f"{label:<76}{ratio:5.2f}  ({goal_text}){'' if is_met else '  MISSED'}", flush=True)
    return is_met


def command(arguments: str) -> tuple[float, int]:
    """Runs the lab as a user would: its seconds, and the most memory that its processes held."""
    with TemporaryDirectory() as out:
        line = [sys.executable, "-m", "paddlestar", "lab", "run", *arguments.split(), "--out", out]
        began, most = time.perf_counter(), 0
        process = psutil.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                most = max(most, sum(each.memory_info().rss for each in family))
            time.sleep(0.1)
        if process.returncode:
            sys.exit(process.stderr.read().decode())
        return time.perf_counter() - began, most


def lab_seconds(game: str, bot: str, numbers: range) -> float:
    """What a worker does, with every statistic and a row for each game."""
    study = new_study(preset_rules(game), 4, [bot], numbers.stop, 1, deals=True)
    began = time.process_time()
    batch = play_batch(study, numbers, True, paddlestar.__version__)
    assert batch.tally.games == len(numbers)
    return time.process_time() - began


def engine_seconds(name: str, bot: str, seeds: range) -> float:
    """The loop of docs/python.md, with no events. Random moves are drawn without even a bot."""
    began = time.process_time()
    for seed in seeds:
        rng, game = Random(seed), paddlestar.new_game(name, 4)
        player = None if bot == "random" else paddlestar.new_bot(bot, seed)
        while not game.is_over:
            if game.is_chance:
                game.play(None, game.sample_chance(rng))
            else:
                seat = game.to_move()[0]
                move = player.choose(game, seat) if player else rng.choice(game.legal_moves(seat))
                game.play(seat, move)
    return time.process_time() - began


def games_in(seconds: float, game: str, bot: str) -> int:
    for _ in range(2):  # the first time, the bots build their tables, which takes far longer
        taken = lab_seconds(game, bot, range(20))
    return max(ROUNDS, int(seconds * 20 / taken))


def workers(scale: float) -> bool:
    games = games_in(WORKER_SECONDS * scale, "star", "normal")
    one, two = (command(f"star --games {games} --workers {count}")[0] for count in (1, 2))
    return report(
        f"two workers to one ({games} games, {one:.1f} s and {two:.1f} s)", one / two, 1.7
    )


def overhead(scale: float) -> bool:
    met = []
    for game, bot in [(game, bot) for bot in ("random", "normal") for game in ("star", "niagara")]:
        size = games_in(OVERHEAD_SECONDS * scale, game, bot) // ROUNDS
        parts = [range(40 + part * size, 40 + (part + 1) * size) for part in range(ROUNDS)]
        pairs = [(engine_seconds(game, bot, part), lab_seconds(game, bot, part)) for part in parts]
        engine, lab = (size * ROUNDS / sum(seconds) for seconds in zip(*pairs, strict=True))
        label = f"a worker to the engine, {game}, {bot} ({lab:.0f} and {engine:.0f} games a second)"
        met.append(report(label, lab / engine, 0.5))
    return all(met)


def memory(scale: float) -> bool:
    """Games of one round, since memory hangs on how many there are, not on how long."""
    few, many = int(100_000 * scale), int(1_000_000 * scale)
    study = "niagara --set round_limit=1 --players 2 --bots random --workers 1"
    less, more = (command(f"{study} --games {games}")[1] / 2**20 for games in (few, many))
    label = f"memory, {many:,} games to {few:,} ({more:.0f} MB and {less:.0f} MB)"
    return report(label, more / less, 1.2, at_most=True)


def main() -> int:
    figures = {each.__name__: each for each in (workers, overhead, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="FIGURE", default=list(figures))
    parser.add_argument("--scale", type=float, default=1.0, help="of the number of games")
    options = parser.parse_args()
    if not 1e-5 <= options.scale <= 100 or not set(options.names) <= set(figures):
        parser.error(f"the figures are {', '.join(figures)}, and the scale is from 0.00001 to 100")
    met = [figures[name](options.scale) for name in options.names]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
