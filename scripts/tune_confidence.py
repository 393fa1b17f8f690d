"""Makes the coach as sure as it should be: `python scripts/tune_confidence.py niagara`.

Networks learn from their own forecasts, and from games with slips in them, so they come out
timid. The coach raises their chances to a power, and this finds the power that best foretells
games between four `normal` bots. Run it after `tune_chances.py`. No bot's play depends on it.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np
from tune_chances import write
from tune_weights import SOURCE

import paddlestar
from paddlestar.bots import chances, new_bot, play_out
from paddlestar.bots.search import final_shares
from paddlestar.games.shelf import find_box, game_names

POWERS = np.arange(0.5, 2.5, 0.01)


def samples(name, games):
    """By stage: the chances in one position of each game, and the shares of the win."""
    rng, found = Random("confidence"), defaultdict(list)
    bots = [new_bot("normal", rng.getrandbits(32)) for _ in range(4)]
    for preset in list(find_box(name).presets) * games:
        game = paddlestar.new_game(name, 4, preset)
        end = play_out(game.copy(), bots, rng)
        moves = end.record()["moves"]
        for seat, move in moves[: rng.randrange(len(moves))]:
            game.play(seat, move)
        found[game.rulebook.judge().forecaster.stage(game)].append(
            [chances(game), final_shares(end)]
        )
    return found


def best_power(foretold, won):
    """The one under which the results are likeliest, allowing for a rare upset."""

    def error(power):
        odds = foretold**power
        return -np.mean(won * np.log(odds / odds.sum(1, keepdims=True) + 1e-4))

    return float(min(POWERS, key=error))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", metavar="GAME", choices=game_names())
    parser.add_argument("--games", type=int, default=3000, help="of each preset")
    parser.add_argument("--file", type=Path, help="default: the game's judge/networks.json")
    options = parser.parse_args(arguments)
    file = options.file or SOURCE / options.name / "judge/networks.json"
    networks, found = json.loads(file.read_text()), samples(options.name, options.games)
    for stage in networks.keys() & found.keys():
        power = best_power(*np.array(found[stage]).swapaxes(0, 1))
        networks[stage]["confidence"] = round(power * networks[stage].get("confidence", 1.0), 2)
        print(stage, networks[stage]["confidence"])
    write(networks, file)


if __name__ == "__main__":
    main()
