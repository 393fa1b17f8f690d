import pytest
from star.positions import (
    pawn,
    play,
    star,
    targets,
)


@pytest.mark.parametrize(
    ("players", "horseshoes", "digits", "steps"),
    [
        (3, 1, "0.100", 1),
        (3, 2, "0.100", 2),  # 1.1 and an ostrich
        (3, 2, "0.050", 1),  # 0.8 and an ostrich
        (3, 3, "0.050", 2),
        (2, 3, "0.050", 1),
        (2, 4, "0.050", 2),
    ],
)
def test_an_ostrich_adds_a_half_and_a_horse_1_before_rounding(players, horseshoes, digits, steps):
    rider = pawn("cairo", horseshoes=horseshoes)
    game = star(rider, *["cairo"] * (players - 1), rules=["mounts", "calculator_die"])
    play(game, "roll", f"ran {digits}")
    assert targets(game) == {f"cairo.egypt.{steps}"}
