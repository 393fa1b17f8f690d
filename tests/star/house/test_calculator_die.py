import pytest
from star.positions import (
    play,
    star,
)

from paddlestar import new_game


@pytest.mark.parametrize(
    ("digits", "value", "face"),
    [
        ("0.000", 0.5, 1),
        ("0.166", 1.496, 1),
        ("0.167", 1.502, 2),
        ("0.500", 3.5, 4),
        ("0.999", 6.494, 6),
    ],
)
def test_the_value_is_6_times_the_number_and_a_half_and_halves_round_up(digits, value, face):
    [rolled] = play(star("cairo", rules=["calculator_die"]), "roll", f"ran {digits}")
    assert (rolled["digits"], rolled["value"], rolled["face"]) == (digits, value, face)


def test_a_thousand_numbers_are_equally_likely():
    game = star("cairo", rules=["calculator_die"])
    play(game, "roll")
    assert [chance for _, chance in game.chance_outcomes()] == [0.001] * 1000


def test_the_order_compares_values_not_faces():
    game = new_game("star", 2, "classic", {"calculator_die": True})
    play(game, "start cairo", "start cairo", "ran 0.600", "ran 0.601")
    assert game.view()["order"] == [1, 0]
