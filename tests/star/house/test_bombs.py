import pytest
from star.positions import (
    card,
    legal,
    next_turn,
    pawn,
    play,
    skips,
    star,
    targets,
)


@pytest.mark.parametrize(("city", "hops"), [("suakin", 1), ("darfur", 2), ("ocomba", 3)])
def test_a_bomb_costs_100_a_hop_and_hits_everyone_there_on_3_plus_the_hops(city, hops):
    for face, lost in [(2 + hops, 0), (3 + hops, 1)]:
        game = star("cairo", city, city, rules=["bombs"])
        play(game, f"bomb {city}", face)
        assert (skips(game), card(game)["money"]) == ([0, lost, lost], 300 - 100 * hops)
        assert "roll" in legal(game)


def test_a_bomb_goes_1_to_3_hops_to_a_city_with_a_player_and_starts_are_no_shelter():
    game = star(pawn("suakin", money=900), "cairo", "suakin", "sierra-leone", rules=["bombs"])
    assert targets(game, "bomb") == {"cairo"}


def test_a_1_is_caught_at_customs_and_the_turn_is_over():
    game = star("cairo", "suakin", rules=["bombs"])
    play(game, "bomb suakin", 1)
    assert game.to_move() == (1,)


def test_a_bomb_is_the_very_first_move_or_none():
    tintti = pawn("cairo", "tintti", special=True)
    game = star(tintti, "suakin", rules=["bombs"])
    play(game, "milou cairo~suakin.1", 1)
    assert not targets(game, "bomb")


def test_a_bomb_comes_round_every_2_turns():
    game = star("cairo", "suakin", rules=["bombs"])
    play(game, "bomb suakin", 2)
    next_turn(game)
    assert not targets(game, "bomb")
    next_turn(game)
    assert targets(game, "bomb")
