"""Whole games with every setting drawn at random, out to the ends of its range."""

from collections import Counter
from random import Random

import pytest
from samples import home_made_rules

import paddlestar
from paddlestar.files import RuleSet, read_rules, write_rules
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import LANGUAGES, Voice

ROUNDS = 12
LONGEST_TURN = 60  # moves; no rule can be used over and over in one turn
ODD_NAMES = ["{seat}", "a|b #1", '"\\', "Ä", "$&\\1", "🐘"]


def any_value(setting, players, rng):
    match setting.kind:
        case "switch":
            return rng.random() < 0.7
        case "number" | "pounds":
            modest = rng.randint(setting.low, min(setting.high, setting.low + 1000))
            return rng.choice([setting.low, setting.high, modest, modest])
        case "seats":
            return rng.sample(range(players), players)
        case "seat_pounds" | "seat_numbers":
            return [rng.randint(0, min(setting.high, 1000)) for _ in range(players)]
        case "place":
            return rng.choice(setting.choices)
        case "map":
            return setting.default  # the other values are Africa's; star/maps has the rest
        case "names":
            return {key: rng.choice(ODD_NAMES) for key in rng.sample(setting.choices, 3)}
        case "custom":
            return home_made_rules(rng, setting.high)


def any_game(name, rng):
    """A refused rule set is mended by giving up its changes, a few at a time."""
    box = find_box(name)
    players, preset = rng.randint(box.fewest_players, box.most_players), rng.choice([*box.presets])
    changes = {key: any_value(each, players, rng) for key, each in box.settings.items()}
    changes = {
        key: value for key, value in changes.items() if rng.random() < 0.6 or key == "custom"
    }
    if "map" in box.settings:
        changes["map"] = box.settings["map"].default
    while True:
        settings = box.presets[preset] | changes | {"round_limit": ROUNDS}
        try:
            return paddlestar.new_game(name, players, preset, settings), preset
        except paddlestar.RulesError as refusal:
            if "number" in refusal.details:
                del changes["custom"][refusal.details["number"] - 1]
            else:
                del changes[rng.choice([key for key in changes if key not in ("custom", "map")])]


def play_to_the_end(game, rng):
    bots = [paddlestar.new_bot(level, rng.getrandbits(32)) for level in ("random", "normal")]
    events, in_round = [], Counter()
    while not game.is_over:
        seat = None if game.is_chance else rng.choice(game.to_move())
        move = game.sample_chance(rng) if seat is None else rng.choice(bots).choose(game, seat)
        game.play(seat, move, events)
        in_round[game.round] += 1
        assert in_round[game.round] < LONGEST_TURN * game.players
        assert min(game.standings()) >= 0
    return [event.to_json() for event in events]


@pytest.mark.parametrize("name", game_names())
@pytest.mark.parametrize("seed", range(12))
def test_a_game_under_any_rules_ends_and_can_be_told_saved_and_replayed(name, seed):
    rng = Random(seed)
    game, preset = any_game(name, rng)
    events = play_to_the_end(game, rng)
    assert paddlestar.from_record(game.record()).view() == game.view()

    box, rule_set = find_box(name), RuleSet(name, game.settings, preset)
    assert read_rules(write_rules(rule_set).encode()) == rule_set

    voice = Voice(rng.choice(LANGUAGES), texts=box.texts(game.settings))
    told = [voice.narrate(name, event) for event in events]
    told += [voice.say(key, game.settings) for key in box.warnings(game.settings)]
    for chapter in box.chapters(game.settings):
        told += [voice.say(f"{name}.{chapter['rule']}.text", chapter["values"])]
    assert [words for words in told if f"{name}." in words] == []
