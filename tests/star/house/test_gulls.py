import pytest
from star.positions import (
    card,
    play,
    star,
)


@pytest.mark.parametrize(
    ("start", "gull", "other"),
    [
        ("verde-fork~st-helena.6", "verde-fork~st-helena.7", "cape-town~cape-st-marie.3"),
        ("cape-town~cape-st-marie.2", "cape-town~cape-st-marie.3", "verde-fork~st-helena.7"),
    ],
)
def test_a_player_who_would_arrive_on_one_gull_arrives_on_the_other(start, gull, other):
    game = star(start, rules=["gulls"])
    play(game, "roll", 1, f"go {gull}")
    assert card(game)["at"] == other
