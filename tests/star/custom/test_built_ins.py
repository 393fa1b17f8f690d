"""Four house rules, each written as a home-made rule, play as the built-in ones do."""

from random import Random

import pytest
from inventing import rule

import paddlestar
from paddlestar.games.star.box import BOX

SS = BOX.presets["ss"]
FARE = rule("Cheap flights", "always", {"flight_price": 100}, of="baron")
WHALE = rule("Whale", "arrives", {"carry_to": SS["whale.to"]}, only=[{"at": [SS["whale.at"]]}])
HEAVY = rule(
    "Heavy", "always", {"steps": 1, "how": "less"}, {"ticket_price": 100}, only=[{"holds": "star"}]
)
LIMIT = rule("Rockefeller", "always", {"robber_takes": 300, "how": "at_most"})


@pytest.mark.parametrize(
    ("built_in", "without", "invention"),
    [
        ({}, {"baron.flight_price": SS["flight_price"]}, FARE),
        ({}, {"whale": False}, WHALE),
        ({}, {"heavy_star": False}, HEAVY),
        ({"rockefeller.limit": 300}, {"rockefeller": False}, LIMIT),
    ],
    ids=["the Baron's fare", "the whale", "the heavy star", "Rockefeller"],
)
def test_the_same_moves_give_the_same_games(built_in, without, invention):
    games_that_it_changed = 0
    for seed in range(25):
        usual, own, neither = (
            paddlestar.new_game("star", 6, "ss", changes | {"round_limit": 40})
            for changes in (built_in, without | {"custom": [invention]}, without)
        )
        rng, bots = Random(seed), [paddlestar.new_bot(each, seed) for each in ("normal", "easy")]
        is_alike = True
        while not usual.is_over:
            seat = None if usual.is_chance else usual.mover
            move = usual.sample_chance(rng) if seat is None else bots[seat % 2].choose(usual, seat)
            for game in (usual, own, neither)[: 2 + is_alike]:
                game.play(seat, str(move))
            assert _state(own) == _state(usual)
            is_alike = is_alike and _state(neither) == _state(usual)
        games_that_it_changed += not is_alike
    assert games_that_it_changed


def _state(game):
    return game.view(), list(map(str, game.legal_moves(game.mover))), game.winners
