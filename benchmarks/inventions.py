"""What inventions cost the engine, and what a bot gains by weighing them.

    python benchmarks/inventions.py [--games 1000]

Speed is in moves a second of random games, with ten inventions and with none. A blind bot chooses
as `normal` would in the same position without the inventions.
"""

import argparse
import time
from pathlib import Path
from random import Random

import paddlestar

EXAMPLES = Path(__file__).parents[1] / "examples/rule-sets"
MOST_COST = 1 / 3


def examples(*names):
    files = [EXAMPLES / f"{name}.toml" for name in names]
    return [each for file in files for each in paddlestar.load_rules(file).settings["custom"]]


def rule(when, effect, *only, **more):
    return {"name": f"{when} {effect}"[:40], "when": when, "if": only, "then": [effect], **more}


TEN = {
    "star:ss": [
        *examples("island-aid", "lucky-horseshoes", "catch-the-star", "nurse", "map-token"),
        *examples("help-the-poorest"),
        rule("arrives", {"receive": 300}, {"at": ["congo"]}),
        rule("rolls", {"extra_turn": True}, {"face": [6]}),
    ],
    "niagara:swedish": [
        *examples("whirlpool", "stormy-rapids"),
        rule("falls", {"rescue": True}, {"roll": [5, 6]}),
        rule("steals", {"lose_turns": 1}),
        rule("brings_home", {"calm_weather": 1}, {"carries": ["red"]}),
        rule("round_starts", {"worsen_weather": 1}, {"every_rounds": 7}, {"rank": "richest"}),
        rule("loads", {"draw": True}, {"at": ["7L", "7R"]}),
        {"name": "Tailwind", "kind": "card", "then": [{"paddle": 1}]},
        {"name": "Leak", "kind": "card", "then": [{"drift": 1}]},
        rule("always", {"points": 1}, {"gems_at_least": 5}),
    ],
}
THAT_MATTER = {
    "star:classic": [
        rule("arrives", {"lose_turns": 2}, {"at": ["egypt", "morocco", "darfur", "sahara"]}),
        rule("arrives", {"receive": 500}, {"at": ["tunis", "tripoli", "suakin", "cape-verde"]}),
        rule("chooses", {"move": 3}, price=100, wait=2),
    ],
    "niagara:swedish": [
        rule("ends_trip", {"drift": 2}, {"at": ["4"]}),
        rule("ends_trip", {"spill": True}, {"at": ["2", "5"]}),
        rule("chooses", {"paddle": 2}, uses=2),
    ],
}


def new_game(rules, custom):
    name, preset = rules.split(":")
    return paddlestar.new_game(name, 4, preset, {"custom": custom, "round_limit": 60})


def moves_a_second(start, games):
    rng, moves, began = Random(1), 0, time.process_time()
    for _ in range(games):
        game = start.copy()
        while not game.is_over:
            seat = None if game.is_chance else game.to_move()[0]
            move = game.sample_chance(rng) if seat is None else rng.choice(game.legal_moves(seat))
            game.play(seat, move)
            moves += 1
    return moves / (time.process_time() - began)


def speed_ratio(rules, games):
    """The best of five runs of each, by turns."""
    starts = [new_game(rules, []), new_game(rules, TEN[rules])]
    runs = [[moves_a_second(start, games) for start in starts] for _ in range(5)]
    return max(run[1] for run in runs) / max(run[0] for run in runs)


def blind_choice(bot, game, seat, plain):
    """The same position under a rulebook with no inventions. Their moves are never made."""
    seen = game.copy()
    seen.rulebook = seen.book = plain.rulebook
    seen.agenda = ()
    if game.name == "star":
        seen._legal = None
        for player in seen.seats:
            player.answers = plain.rulebook.answers
    return str(bot.choose(seen, seat))


def share_of_wins(rules, games):
    """Of one seeing bot against three blind ones, in each seat by turns."""
    plain, won = new_game(rules, []), 0.0
    for seed in range(games):
        game, rng = new_game(rules, THAT_MATTER[rules]), Random(seed)
        bot = paddlestar.new_bot("normal", seed)
        while not game.is_over:
            seat = None if game.is_chance else game.to_move()[0]
            if seat is None:
                game.play(None, game.sample_chance(rng))
            elif seat == seed % 4:
                game.play(seat, bot.choose(game, seat))
            else:
                game.play(seat, blind_choice(bot, game, seat, plain))
        won += (seed % 4 in game.winners) / max(1, len(game.winners))
    return won / games


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for rules in TEN:
        ratio = speed_ratio(rules, max(1, games // 20))
        print(f"{rules}: ten inventions run at {ratio:.2f} of the speed (goal {1 - MOST_COST:.2f})")
    for rules in THAT_MATTER:
        share = share_of_wins(rules, games)
        error = 1.96 * (share * (1 - share) / games) ** 0.5
        print(f"{rules}: normal wins {share:.1%} ± {error:.1%} against three blind ones (even 25%)")


if __name__ == "__main__":
    main()
