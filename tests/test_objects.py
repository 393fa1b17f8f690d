"""Whatever a program is handed can be copied, pickled and printed, in either build."""

import copy
import pickle
from random import Random

import pytest

import paddlestar
from paddlestar.bots import bot_names
from paddlestar.files import preset_rules
from paddlestar.games.shelf import game_names
from paddlestar.pettingzoo import env

pytestmark = pytest.mark.parametrize("name", game_names())
each_way = pytest.mark.parametrize(
    "twin_of", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)


def some_way_in(name, events=None, moves=20):
    game, rng, bot = paddlestar.new_game(name, 3), Random(1), paddlestar.new_bot("normal", 1)
    while game.is_chance or (moves := moves - 1) > 0:
        seat = None if game.is_chance else game.to_move()[0]
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat), events)
    return game


@each_way
def test_an_environment(name, twin_of):
    table = env(name, 3)
    table.reset(1)
    twin = twin_of(table)
    for _ in range(40):
        seen, again = table.last()[0], twin.last()[0]
        assert (again["observation"] == seen["observation"]).all()
        for each in (table, twin):
            each.step(int(seen["action_mask"].argmax()))
    assert twin.game.record() == table.game.record()


@each_way
@pytest.mark.parametrize("level", bot_names())
def test_a_bot_that_has_played(name, level, twin_of):
    game, bot = some_way_in(name), paddlestar.new_bot(level, 1)
    seat = game.to_move()[0]
    bot.choose(game, seat)
    assert twin_of(bot).choose(game, seat) is bot.choose(game, seat)


@each_way
def test_moves_events_and_rule_sets(name, twin_of):
    events = []
    game = some_way_in(name, events)
    assert list(twin_of(game.all_moves())) == list(game.all_moves())
    assert [each.to_json() for each in twin_of(events)] == [each.to_json() for each in events]
    assert twin_of(preset_rules(name)) == preset_rules(name)


@each_way
def test_a_refusal(name, twin_of):
    with pytest.raises(paddlestar.IllegalMove) as refusal:
        paddlestar.new_game(name, 3).play(0, "dance")
    assert str(twin_of(refusal.value)) == str(refusal.value)


def test_a_game_prints_as_its_position(name):
    game = some_way_in(name)
    assert f"Round {game.view()['round']}" in str(game)
    assert "Player 3" in str(game)
    assert str(game) != str(paddlestar.new_game(name, 3))
    assert name in repr(game)
    assert "\n" not in repr(game)
