"""Bots on random maps, what a large map costs, and how even `nordic` is. docs/maps.md has figures.

python benchmarks/maps.py [--maps 100] [--games 4000]
"""

import argparse
import sys
import tracemalloc
from collections import Counter
from pathlib import Path
from random import Random
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from star.maps.drawn import play_out, random_map

import paddlestar
from paddlestar.games.star.maps.form import MapForm

PRESETS = ("classic", "ss")
LEAST_FINISHED = 0.99
MOST_RATIO = 5.0


def finished(maps: int) -> float:
    games = won = 0
    for seed in range(maps):
        drawn = random_map(seed, Random(seed).randint(5, 100))
        for preset in PRESETS:
            for players in (2 + seed % 5, 4):
                game = paddlestar.new_game("star", players, preset, {"map": drawn})
                games += 1
                won += bool(play_out(game, "normal", games).winners)
    print(f"normal bots finished {won} of {games} games on {maps} maps of 5 to 100 places")
    return won / games


def prepare(drawn: MapForm) -> None:
    """The board, the rulebook, and the bots' tables as far as the first round needs them."""
    game = paddlestar.new_game("star", 4, "ss", {"map": drawn, "round_limit": 1})
    play_out(game, "normal", 0)


def preparing(places: int) -> None:
    timed, weighed = random_map(1000, places), random_map(1001, places)
    began = process_time()
    prepare(timed)
    seconds = process_time() - began
    tracemalloc.start()
    prepare(weighed)
    megabytes = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    print(f"preparing {places} places: {seconds:.2f} s, {megabytes:.1f} MB")


def seconds_a_move(places: int, level: str, games: int, rounds: int) -> float:
    seconds = moves = 0
    for seed in range(2000, 2003):
        settings = {"map": random_map(seed, places), "round_limit": rounds}
        for preset in PRESETS:
            play_out(paddlestar.new_game("star", 4, preset, settings), "normal", 0)
            began = process_time()
            for number in range(1, games + 1):
                game = play_out(paddlestar.new_game("star", 4, preset, settings), level, number)
                moves += sum(seat is not None for seat, _ in game.record()["moves"])
            seconds += process_time() - began
    return seconds / moves


def ratio(level: str, games: int, rounds: int) -> float:
    small, large = (seconds_a_move(places, level, games, rounds) for places in (32, 100))
    print(f"a move of {level}: {1000 * small:.2f} ms at 32 places, {1000 * large:.2f} ms at 100")
    return large / small


def nordic(games: int) -> bool:
    """Two players are sent to each start, since bots that choose would favour one."""
    wins, rounds = Counter(), 0
    for seed in range(games):
        game = paddlestar.new_game("star", 4, "nordic")
        starts = Random(-seed - 1).sample(["oslo", "helsinki"] * 2, 4)
        for seat, start in enumerate(starts):
            game.play(seat, f"start {start}")
        rounds += play_out(game, "normal", seed).round
        wins.update(starts[seat] for seat in game.winners)
    shares = {start: round(100 * count / (2 * games), 1) for start, count in wins.items()}
    print(f"nordic: {rounds / games:.1f} rounds, and a player's wins in per cent {shares}")
    return 10 <= rounds / games <= 15 and all(abs(each - 25) <= 2 for each in shares.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", type=int, default=100)
    parser.add_argument("--games", type=int, default=4000, help="on nordic")
    options = parser.parse_args()
    prepare(random_map(0, 5))
    for places in (32, 100):
        preparing(places)
    ratios = [ratio("normal", 10, 300), ratio("hard", 1, 3)]
    print(f"the ratios are {ratios[0]:.1f} and {ratios[1]:.1f}")
    is_even = nordic(options.games)
    sys.exit(finished(options.maps) < LEAST_FINISHED or max(ratios) > MOST_RATIO or not is_even)


if __name__ == "__main__":
    main()
