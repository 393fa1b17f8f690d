import pytest
from star.positions import (
    card,
    legal,
    next_turn,
    pawn,
    play,
    star,
    targets,
)


@pytest.mark.parametrize(("face", "left"), [(3, 100), (4, 500)])
def test_a_4_pays_twice_the_stake_and_the_main_move_is_still_to_come(face, left):
    game = star("ain-galaka", rules=["casino"])
    assert targets(game, "bet") == {"100", "200", "300"}
    play(game, "bet 200", face)
    assert card(game)["money"] == left
    assert "roll" in legal(game)


def test_a_stake_is_10000_at_most():
    game = star(pawn("ain-galaka", money=20_000), rules=["casino"])
    assert max(map(int, targets(game, "bet"))) == 10_000


def test_a_bet_comes_round_every_5_turns_lost_ones_too():
    game = star(pawn("ain-galaka", skip=2), rules=["casino"])
    play(game, "bet 100", 6)
    next_turn(game, 2)
    assert (targets(game, "bet"), card(game)["waits"]["bet"]) == (set(), 1)
    next_turn(game)
    assert targets(game, "bet")
