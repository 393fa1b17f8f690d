import pytest
from star.positions import (
    card,
    pawn,
    play,
    star,
)

RULES = ["calculator_die", "lucky_rolls"]


@pytest.mark.parametrize(
    ("digits", "prize"),
    [
        ("0.000", 1000),
        ("0.008", 500),
        ("0.009", 0),
        ("0.250", 700),
        ("0.750", 700),
        ("0.440", 700),
        ("0.441", 0),
    ],
)
def test_a_remarkable_roll_to_move_wins_a_prize(digits, prize):
    game = star(pawn("cairo", money=0), rules=RULES)
    play(game, "roll", f"ran {digits}")
    assert card(game)["money"] == prize


def test_a_held_player_can_be_lucky():
    game = star(pawn("sahara.darfur.2", money=0, held=True), rules=RULES)
    play(game, "roll", "ran 0.750")
    assert (card(game)["money"], card(game)["held"]) == (700, True)


def test_other_rolls_win_nothing():
    game = star("egypt", rules=RULES)
    play(game, "try", "ran 0.000")
    assert card(game)["money"] == 300
