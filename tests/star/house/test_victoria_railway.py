import pytest
from star.positions import (
    card,
    legal,
    play,
    star,
)


@pytest.mark.parametrize(
    ("start", "end"), [("lake-victoria", "victoria-falls"), ("victoria-falls", "lake-victoria")]
)
def test_the_train_runs_both_ways_for_100_and_the_player_arrives(start, end):
    game = star(start, rules=["victoria_railway"])
    play(game, f"train {end}")
    assert (card(game)["at"], card(game)["money"], legal(game)) == (end, 200, ["buy", "end"])
