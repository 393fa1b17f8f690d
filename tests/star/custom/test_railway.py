import pytest
from star.positions import card, legal, money, offer, pawn, play, star

import paddlestar


def railway(one, other, fare=200):
    return {"name": f"{one} to {other}", "between": [one, other], "fare": fare}


@pytest.mark.parametrize(("start", "end"), [("egypt", "congo"), ("congo", "egypt")])
def test_a_train_runs_both_ways_for_its_fare(start, end):
    game = star(start, settings={"custom": [railway("egypt", "congo")]})
    assert offer(game, f"train {end} from {start}")["to"] == end
    play(game, f"train {end} from {start}")
    assert (card(game)["at"], money(game)[0], legal(game)) == (end, 100, ["buy", "end"])


def test_railways_to_one_city_keep_their_own_fares():
    custom = [railway("egypt", "victoria-falls"), railway("lake-victoria", "victoria-falls", 0)]
    game = star("lake-victoria", rules=["victoria_railway"], settings={"custom": custom})
    trains = {move: offer(game, move)["price"] for move in legal(game) if "train" in move}
    assert trains == {"train victoria-falls": 100, "train victoria-falls from lake-victoria": 0}


def test_the_stars_freight_is_due():
    settings = {"custom": [railway("egypt", "congo")]}
    game = star(pawn("egypt", has_star=True), rules=["heavy_star"], settings=settings)
    assert offer(game, "train congo from egypt")["price"] == 300


def test_normal_takes_the_train_home_with_the_star():
    game = star(pawn("congo", has_star=True), settings={"custom": [railway("cairo", "congo")]})
    assert str(paddlestar.new_bot("normal", 1).choose(game, 0)) == "train cairo from congo"


@pytest.mark.parametrize(
    ("custom", "code"),
    [
        ([railway("egypt", "egypt")], "custom_railway"),
        ([railway("egypt", "congo") | {"faces": [1]}], "custom_railway"),
        ([railway("egypt", "sahara.darfur.1")], "custom_part"),
        ([railway("egypt", "congo"), railway("congo", "egypt")], "custom_same_railway"),
    ],
)
def test_a_railway_joins_two_cities_that_no_other_joins(custom, code):
    with pytest.raises(paddlestar.RulesError) as caught:
        paddlestar.new_game("star", 2, settings={"custom": custom})
    assert caught.value.code == code
