"""Each setting, changed alone, changes what happens in some game.

The same moves are played with and without the change, until the events or the legal moves differ.
The games are the transcripts, and a few scenes for what they do not reach. A rule that is newer
than the transcripts is tried in random games.
"""

from collections import Counter
from functools import cache
from random import Random

import pytest
from niagara import positions as niagara
from samples import TRANSCRIPTS, extremes
from star.positions import legal, play, star

import paddlestar
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import Voice

SETTINGS = [(name, key) for name in game_names() for key in find_box(name).settings]

# The pawns, the moves, and any other settings.
SCENES = {
    "calculator_die": (["egypt"], ["roll", 3], {"calculator_die": True}),
    "robber_collector.streak_prize": (
        ["egypt"],
        ["buy", "token robber"],
        {"robber_collector": True, "robbers": 1},
    ),
}


def two_land_together(settings):
    rival = {"rival": ("1 blue", "dock"), "win_any": 1, "finish_round": True}
    return niagara.play(niagara.paddling(1, "1 red", **rival, **settings), *["a dock", "end"] * 2)


def six_sit_down(settings):
    try:
        return paddlestar.new_game("niagara", 6, settings=settings).to_move()
    except paddlestar.RulesError as refusal:
        return refusal.code


NIAGARA_SCENES = {"richest_wins": two_land_together, "six_players": six_sit_down}


def others(setting, usual, players=2):
    """Values to try in place of the usual one: at first, the nearest."""
    step = {"number": 1, "pounds": 100}.get(setting.kind)
    near = [usual + step, usual - step] if step else []
    near = [value for value in near if setting.low <= value <= setting.high]
    near += [list(reversed(range(players)))] if setting.kind == "seats" else []
    return [value for value in [*near, *reversed(extremes(setting))] if value != usual]


def start(transcript, changes):
    box = find_box(transcript["game"])
    settings = box.settle(transcript["preset"], transcript["settings"]) | changes
    return paddlestar.new_game(box.name, transcript["players"], settings=settings)


def course(game, transcript):
    """What each move brings about, and what may be done before it."""
    for step in transcript["steps"]:
        yield {seat: game.legal_moves(seat) for seat in game.to_move()}, game.is_chance
        events = []
        game.play(step.get("seat"), step["move"], events)
        yield events


@cache
def usual_course(number):
    return list(course(start(TRANSCRIPTS[number], {}), TRANSCRIPTS[number]))


@cache
def rules_heard(number):
    return Counter(event.rule for events in usual_course(number)[1::2] for event in events)


def likeliest(name, setting):
    """The transcripts in which the rule is on, at first those in which it does the most."""
    numbers = [number for number, each in enumerate(TRANSCRIPTS) if each["game"] == name]
    numbers = [n for n in numbers if start_settings(n).get(setting.rule, True) is not False]
    return sorted(numbers, key=lambda number: -rules_heard(number)[setting.rule])


@cache
def start_settings(number):
    return start(TRANSCRIPTS[number], {}).settings


def goes_otherwise(number, changes):
    try:
        game = start(TRANSCRIPTS[number], changes)
    except paddlestar.RulesError:
        return False
    both = zip(course(game, TRANSCRIPTS[number]), usual_course(number), strict=True)
    try:
        return any(changed != usual for changed, usual in both)
    except paddlestar.IllegalMove as refusal:  # a token that is no longer in the game
        return refusal.code == "cannot_happen"


def scene(key, changes):
    pawns, moves, settings = SCENES[key]
    game = star(*pawns, settings=settings | changes)
    return play(game, *moves), legal(game)


def random_games(name, settings):
    rng, events = Random(1), []
    for _ in range(20):
        game = paddlestar.new_game(name, 3, settings=settings | {"round_limit": 30})
        while not game.is_over:
            seat = None if game.is_chance else game.to_move()[0]
            move = game.sample_chance(rng) if seat is None else rng.choice(game.legal_moves(seat))
            game.play(seat, move, events)
    return events


@pytest.mark.parametrize(("name", "key"), [each for each in SETTINGS if each[1] != "names"])
def test_changing_it_changes_a_game(name, key):
    setting = find_box(name).settings[key]
    if name == "star" and key in SCENES:
        value = others(setting, setting.default)[0]
        assert scene(key, {key: value}) != scene(key, {})
    elif name == "niagara" and key in NIAGARA_SCENES:
        assert NIAGARA_SCENES[key]({key: True}) != NIAGARA_SCENES[key]({})
    elif not likeliest(name, setting):
        usual = {setting.rule: True, key: setting.default}
        changed = usual | {key: others(setting, setting.default)[0]}
        assert random_games(name, changed) != random_games(name, usual)
    else:
        assert any(
            goes_otherwise(number, {key: value})
            for number in likeliest(name, setting)
            for value in others(
                setting, start_settings(number)[key], TRANSCRIPTS[number]["players"]
            )
        )


@pytest.mark.parametrize("name", game_names())
def test_names_change_how_a_game_is_told_and_nothing_else(name):
    box = find_box(name)
    number = next(number for number, each in enumerate(TRANSCRIPTS) if each["game"] == name)
    names = {"names": extremes(box.settings["names"])[1]}
    voice = Voice(texts=box.texts(box.settle(None, names)))
    assert not goes_otherwise(number, names)
    for rule in rules_heard(number):
        assert voice.say(f"{name}.{rule}.name") != Voice().say(f"{name}.{rule}.name")
