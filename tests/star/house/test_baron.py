import pytest
from star.positions import (
    card,
    pawn,
    play,
    star,
    targets,
)


def test_his_flights_cost_100():
    game = star(pawn("cairo", "baron"))
    play(game, "fly suakin")
    assert card(game)["money"] == 200


@pytest.mark.parametrize(("how", "end"), [("roll", "cairo.egypt.3"), ("sail", "cairo~suakin.3")])
def test_his_boost_adds_2_on_any_path(how, end):
    game = star(pawn("cairo", "baron", special=True))
    play(game, f"{how} boost", 1)
    assert end in targets(game)
