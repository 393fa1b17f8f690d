import pytest
from star.positions import (
    card,
    play,
    star,
)

import paddlestar


@pytest.mark.parametrize(
    ("start", "gull", "other"),
    [
        ("verde-fork~st-helena.6", "verde-fork~st-helena.7", "cape-town~cape-st-marie.3"),
        ("cape-town~cape-st-marie.2", "cape-town~cape-st-marie.3", "verde-fork~st-helena.7"),
    ],
)
def test_a_player_who_would_arrive_on_one_gull_arrives_on_the_other(start, gull, other):
    game = star(start, rules=["gulls"])
    play(game, "roll", 1, f"go {gull}")
    assert card(game)["at"] == other


@pytest.mark.parametrize("taken", ["st-helena~cape-fork.5", "cape-town~cape-st-marie.3"])
def test_a_gull_shares_its_dot_with_neither_the_whale_nor_the_other_gull(taken):
    with pytest.raises(paddlestar.RulesError, match="a dot of their own"):
        paddlestar.new_game("star", 2, settings={"gulls.first": taken})
