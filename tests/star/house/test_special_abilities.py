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


@pytest.mark.parametrize(("gem", "works"), [("ruby", True), ("emerald", True), ("topaz", False)])
def test_a_special_needs_a_ruby_or_an_emerald(gem, works):
    game = star(pawn("egypt", "baron", money=1000), rules=["special_abilities"])
    play(game, "buy", f"token {gem}")
    assert card(game)["special"]["works"] == works


@pytest.mark.parametrize(("pounds", "works"), [(600, False), (700, True)])
def test_a_special_lapses_at_600_pounds(pounds, works):
    assert (
        "roll boost" in legal(star(pawn("egypt", "baron", special=True, money=pounds)))
    ) == works


def test_a_boost_is_paid_before_the_roll_and_counts_though_the_special_lapses():
    game = star(pawn("cairo", "baron", special=True, money=700))
    play(game, "roll boost")
    assert card(game)["money"] == 600
    play(game, 1)
    assert targets(game) == {"cairo.egypt.3"}


def test_a_boost_lasts_one_turn():
    game = star(pawn("cairo", "baron", special=True))
    play(game, "roll boost", 1, "go cairo.egypt.3")
    next_turn(game)
    play(game, "roll", 1)
    assert targets(game) == {"cairo.egypt.2", "egypt"}


def test_a_boost_is_legal_even_where_it_can_add_nothing():
    assert "sail boost" in legal(star(pawn("cairo", "local", special=True)))


def test_a_held_player_cannot_boost():
    assert legal(star(pawn("sahara.darfur.2", "baron", special=True, held=True))) == ["roll"]
