import pytest
from star.positions import (
    card,
    money,
    pawn,
    play,
    star,
)


@pytest.mark.parametrize(
    ("character", "before", "after"),
    [(None, 5000, 2000), ("tintti", 5000, 2500), ("tintti", 8000, 5000)],
)
def test_a_robber_takes_3000_at_most_after_any_halving(character, before, after):
    game = star(pawn("egypt", character, money=before), rules=["rockefeller"])
    play(game, "try", 6, "token robber")
    assert card(game)["money"] == after


def test_the_cap_comes_before_the_bandits_share():
    game = star(pawn("egypt", money=9000), pawn("cairo", "bandit", money=0), rules=["rockefeller"])
    play(game, "try", 6, "token robber")
    assert money(game) == [6000, 1500]
