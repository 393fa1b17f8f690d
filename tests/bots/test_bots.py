"""What every bot promises."""

import pickle
from random import Random

import numpy as np
import pytest

import paddlestar
from paddlestar.bots import Bot, bot_names


def opening(bot, moves=40):
    game = paddlestar.new_game("niagara", 3)
    for _ in range(moves):
        seat = game.to_move()[0]
        game.play(seat, bot.choose(game, seat))
    return game.record()["moves"]


@pytest.mark.parametrize("name", bot_names())
def test_a_seed_repeats_and_another_differs(name):
    games = [opening(paddlestar.new_bot(name, seed)) for seed in (1, np.int64(1), 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("name", bot_names())
def test_a_pickled_bot_goes_on_where_it_was(name):
    bot = paddlestar.new_bot(name, 1)
    opening(bot)
    assert opening(pickle.loads(pickle.dumps(bot))) == opening(bot)


@pytest.mark.parametrize("name", ["clever", None, ["normal"]])
def test_an_unknown_bot_is_refused_with_the_known_ones(name):
    with pytest.raises(paddlestar.RulesError, match="random, easy, normal and hard"):
        paddlestar.new_bot(name)


def test_a_bot_refuses_to_choose_out_of_turn():
    game = paddlestar.new_game("niagara", 2)
    game.play(0, "card 1")
    with pytest.raises(paddlestar.IllegalMove) as refusal:
        paddlestar.new_bot("normal").choose(game, 0)
    assert refusal.value.code == "not_your_move"


def test_a_subclass_has_only_to_pick():
    class Coin(Bot):
        def pick(self, game, seat, moves):
            return moves[-self.rng.randrange(2)]

    expected = ["card 1", "card cloud"][Random(3).randrange(2)]
    assert opening(Coin(3))[0] == [0, expected]
