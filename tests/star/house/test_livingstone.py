import pytest
from star.positions import (
    card,
    legal,
    pawn,
    play,
    skips,
    star,
    targets,
)


def shortcuts(start, face, how="roll"):
    game = star(pawn(start, "livingstone"))
    play(game, how, face)
    return targets(game, "shortcut")


def test_a_shortcut_reaches_twice_the_allowance_by_land():
    assert "darfur" in shortcuts("cairo", 4)
    assert "darfur" not in shortcuts("cairo", 3)


def test_no_shortcut_to_a_next_city_a_start_or_across_a_path():
    assert shortcuts("cairo", 6) == {"darfur", "suakin", "tripoli"}
    assert "cairo" not in shortcuts("darfur", 6)


def test_no_shortcut_after_a_sail():
    assert not shortcuts("cairo", 6, "sail")


def test_a_shortcut_is_an_arrival():
    game = star(pawn("cairo", "livingstone"))
    play(game, "roll", 4, "shortcut darfur")
    assert "buy" in legal(game)


def hunt(*others, special=False):
    game = star(pawn("sahara", "livingstone", special=special), *others)
    play(game, "try", 1)
    return game


@pytest.mark.parametrize(
    ("other", "may"),
    [("sahara", True), ("sahara.darfur.7", True), ("darfur", False), ("tangier", False)],
)
def test_he_may_shoot_when_a_target_is_within_7_and_not_in_a_start(other, may):
    assert ("shoot" in legal(hunt(other))) == may


@pytest.mark.parametrize(("aim", "lost"), [(4, [0, 1, 1, 0]), (3, [0, 0, 0, 0])])
def test_an_aim_of_4_hits_every_target_within_the_range(aim, lost):
    game = hunt("sahara", "sahara.darfur.3", "sahara.darfur.4")
    play(game, "shoot", 3, aim, "fire")
    assert skips(game) == lost
    assert "shoot" not in legal(game)


@pytest.mark.parametrize(
    ("shot", "aim", "lost", "left"),
    [
        ("fire", 4, 0, 1000),
        ("fire far", 4, 1, 900),
        ("fire far", 3, 0, 900),
        ("fire sure", 3, 1, 800),
        ("fire sure", 2, 0, 800),
    ],
)
def test_both_paid_shots_reach_1_further_and_a_sure_one_hits_on_a_3(shot, aim, lost, left):
    game = hunt("sahara.darfur.4", special=True)
    play(game, "shoot", 3, aim, shot)
    assert (card(game, 1)["skip"], card(game)["money"]) == (lost, left)
