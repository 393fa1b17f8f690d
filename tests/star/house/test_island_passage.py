import pytest
from star.positions import (
    card,
    legal,
    pawn,
    play,
    star,
    targets,
)


def test_a_player_without_the_fare_leaves_an_island_for_nothing():
    game = star(pawn("canary-islands", money=0), rules=["island_passage"])
    play(game, "sail", 3, "go tangier")
    assert (card(game)["at"], card(game)["money"]) == ("tangier", 0)


def test_a_player_with_the_fare_pays_it():
    game = star(pawn("canary-islands", money=100), rules=["island_passage"])
    play(game, "sail", 3, "go tangier")
    assert card(game)["money"] == 0


def test_what_counts_is_the_money_left_after_the_paths_earlier_fares():
    game = star(pawn("tangier", money=100), rules=["island_passage", "mixed_travel"])
    play(game, "roll", 4)
    assert "canary-islands~cape-verde.1" in targets(game)


@pytest.mark.parametrize(
    ("face_down", "is_free"), [(["tamatave"], True), (["tamatave", "egypt"], False), ([], False)]
)
def test_the_way_to_an_island_is_free_when_all_tokens_left_are_on_islands(face_down, is_free):
    game = star(pawn("tangier", money=0), rules=["island_passage"], face_down=face_down)
    assert ("sail" in legal(game)) == is_free
