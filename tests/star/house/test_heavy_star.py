import pytest
from star.positions import (
    card,
    legal,
    pawn,
    play,
    star,
    targets,
)


def test_the_star_takes_1_from_a_roll_to_move():
    game = star(pawn("egypt", has_star=True), rules=["heavy_star"])
    play(game, "roll", 2)
    assert targets(game) == {"cairo.egypt.3", "egypt.darfur.1", "tripoli.egypt.5"}


def test_with_an_allowance_of_0_stay_is_legal_beside_what_a_bonus_allows():
    game = star(pawn("sahara", "local", has_star=True), rules=["heavy_star"])
    play(game, "roll", 1)
    assert legal(game) == ["go morocco-fork.sahara.3", "go sahara.darfur.1", "stay"]


def test_the_face_itself_frees_and_a_freed_player_is_free_even_if_they_stay():
    game = star(pawn("sahara.darfur.2", has_star=True, held=True), rules=["heavy_star"])
    unlucky = game.copy()
    play(game, "roll", 1, "stay")
    play(unlucky, "roll", 3)
    assert (card(game)["held"], card(unlucky)["held"]) == (False, True)


@pytest.mark.parametrize(
    ("move", "price"), [("fly suakin", 400), ("hijack cairo", 500), ("train victoria-falls", 200)]
)
def test_freight_adds_100_to_a_flight_a_hijack_or_a_train(move, price):
    bandit = pawn("lake-victoria", "bandit", special=True, has_star=True)
    game = star(bandit, "tangier", rules=["heavy_star", "victoria_railway"])
    play(game, move)
    assert card(game)["money"] == 1000 - price
