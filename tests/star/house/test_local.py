import pytest
from star.positions import (
    card,
    legal,
    pawn,
    play,
    star,
    targets,
)


def test_he_goes_1_further_on_a_path_at_least_half_by_land():
    game = star(pawn("cairo", "local"), rules=["mixed_travel"])
    play(game, "roll", 1)
    assert targets(game) == {"cairo.egypt.2", "cairo~suakin.1", "cairo~tripoli-fork.1"}


@pytest.mark.parametrize(("face", "turns_it"), [(2, False), (3, True)])
def test_his_try_succeeds_on_a_3(face, turns_it):
    game = star(pawn("egypt", "local"))
    play(game, "try", face)
    assert game.is_chance == turns_it


def test_he_does_not_fly_but_takes_the_train():
    game = star(pawn("lake-victoria", "local"), rules=["victoria_railway"])
    assert not targets(game, "fly")
    assert "train victoria-falls" in legal(game)


@pytest.mark.parametrize(("gem", "pounds"), [("ruby", 700), ("emerald", 400), ("topaz", 200)])
@pytest.mark.parametrize(("city", "times"), [("egypt", 1), ("gold-coast", 2)])
def test_his_gems_are_taxed(gem, pounds, city, times):
    game = star(pawn(city, "local", money=100))
    play(game, "buy", f"token {gem}")
    assert card(game)["money"] == pounds * times


def test_his_boost_adds_2_more_on_land():
    game = star(pawn("sahara", "local", special=True))
    play(game, "roll boost", 1)
    assert "sahara.darfur.4" in targets(game)
