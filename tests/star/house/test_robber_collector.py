import pytest
from star.positions import (
    card,
    next_turn,
    play,
    star,
)

from paddlestar.games.star.maps.africa import SPACE


@pytest.mark.parametrize(("gap", "prize"), [(1, 1500), (2, 1000)])
def test_the_third_robber_brings_1000_or_1500_in_three_turns_running(gap, prize):
    game = star("cairo", rules=["robber_collector"])
    for city, wait in [("egypt", 0), ("sahara", 1), ("tunis", gap)]:
        assert card(game)["money"] <= 300
        next_turn(game, wait)
        game.seats[0].space = SPACE[city]
        play(game, "try", 6, "token robber")
    assert card(game)["money"] == prize
