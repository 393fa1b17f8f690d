from random import Random

import pytest
from niagara.positions import (
    canoes,
    choose,
    choosing,
    gems,
    idle_round,
    legal,
    offer,
    paddling,
    play,
)

import paddlestar
from paddlestar.texts.voice import Voice

ON = {"second_wind": True}
UNSHARED = {**ON, "split_points": False}


def left(game, viewer=None):
    return [player["house"]["second_wind"]["left"] for player in game.view(viewer)["players"]]


def why_barred(game):
    assert "wind" not in legal(game)
    key = offer(game, "wind")["why"]
    assert Voice().knows(key)
    return key.removeprefix("niagara.why.")


def normal_move(game):
    return str(paddlestar.new_bot("normal", seed=0).choose(game, 0))


def test_it_is_off_by_default():
    assert "wind" not in [each["move"] for each in paddling(3).offers(0)]


def test_it_adds_a_point_that_must_be_spent():
    game = paddling(3, **ON)
    play(game, "wind")
    assert game.view()["turn"]["points"] == 4
    assert "a 4" in legal(game)
    assert not {"a 3", "end"} & set(legal(game))


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_everyone_sees_how_many_each_player_has_left(viewer):
    game = paddling(3, **ON)
    assert left(game, viewer) == [2, 2]
    play(game, "wind")
    assert left(game, viewer) == [1, 2]


def test_the_log_says_when_one_is_used():
    (event,) = play(paddling(3, **ON), "wind")
    said = Voice(names=["Ann", "Bo"]).narrate("niagara", event)
    assert said == "Ann uses a second wind to add one point, and has one use left."


def test_it_is_used_at_most_once_in_a_turn():
    game = paddling(2, **ON)
    play(game, "wind")
    assert why_barred(game) == "wind_used"


@pytest.mark.parametrize("uses", [1, 2])
def test_it_comes_back_in_a_later_turn_only_if_one_is_left(uses):
    game = paddling(2, **ON, **{"second_wind.uses": uses})
    play(game, "wind")
    idle_round(game)
    choose(game, 1, "cloud")
    play(game, "weather down")
    if uses == 1:
        assert why_barred(game) == "wind_none_left"
    else:
        assert "wind" in legal(game)


def test_it_is_only_for_the_player_in_turn():
    assert "wind" not in legal(choosing(**ON))
    assert legal(paddling(3, **ON), seat=1) == []


def test_it_cannot_be_used_with_the_cloud():
    assert why_barred(paddling("cloud", **ON)) == "wind_cloud"


@pytest.mark.parametrize("settings", [ON, UNSHARED])
@pytest.mark.parametrize(
    ("places", "trips"),
    [(("lost", "lost"), []), (("dock", "dock"), ["a 3"]), (("1", "lost"), ["a 4"])],
)
def test_it_needs_a_canoe_that_can_still_make_a_trip(settings, places, trips):
    game = paddling(3, *places, **settings)
    play(game, *trips)
    assert why_barred(game) == "wind_no_trip"


def test_it_gives_no_canoe_a_second_trip():
    game = paddling(2, "3", "4", **ON)
    play(game, "a 2", "b 3")
    assert why_barred(game) == "wind_no_trip"


@pytest.mark.parametrize(("card", "other", "trip"), [(2, "dock", "a 1"), (1, "2", "a 2")])
def test_with_no_points_left_the_other_canoe_must_spend_the_new_one(card, other, trip):
    game = paddling(card, "3", other, **ON)
    play(game, trip, "wind")
    assert {move.split()[0] for move in legal(game)} == {"b"}
    play(game, "b 1")
    assert legal(game) == ["end"]


def test_after_a_landing_the_point_may_lapse_like_any_other():
    game = paddling(2, "2", **ON)
    play(game, "a dock", "wind")
    assert legal(game) == ["b 1", "end"]


@pytest.mark.parametrize("highest", [3, 6, 7])
def test_with_the_highest_card_a_point_must_be_spent_first(highest):
    game = paddling(highest, "2", highest_card=highest, **ON)
    assert why_barred(game) == "wind_most_points"
    play(game, "a 1", "wind")
    assert game.view()["turn"]["points"] == highest


def test_unshared_the_point_goes_to_the_last_trip():
    game = paddling(2, "3", "4", **UNSHARED)
    assert why_barred(game) == "wind_last_trip"
    play(game, "a 1", "wind", "b 1")
    assert canoes(game) == ("1", "1")


def test_unshared_no_launch_follows_the_trip_that_has_the_point():
    game = paddling(2, "4", **UNSHARED)
    play(game, "wind")
    assert not [move for move in legal(game) if move.startswith("b")]
    play(game, "a 1")
    assert legal(game) == ["end"]


@pytest.mark.parametrize("settings", [ON, UNSHARED])
def test_normal_uses_it_to_bring_a_gem_home(settings):
    game = paddling(4, "5 yellow", "lost", rival_card=5, **settings)
    assert normal_move(game) == "wind"
    play(game, "wind")
    play(game, normal_move(game))
    assert gems(game) == {"yellow": 1}


@pytest.mark.parametrize("settings", [ON, UNSHARED])
def test_normal_keeps_it_when_the_card_is_enough(settings):
    assert normal_move(paddling(4, "4 white", "lost", **settings)) == "a dock"


@pytest.mark.parametrize("settings", [ON, UNSHARED])
@pytest.mark.parametrize("highest", [3, 7])
def test_normal_can_go_on_wherever_a_player_has_used_it(settings, highest):
    settings = {**settings, "second_wind.uses": 9, "highest_card": highest, "round_limit": 15}
    rng, bot = Random(0), paddlestar.new_bot("normal", seed=0)
    for _ in range(10):
        game = paddlestar.new_game("niagara", 3, settings=settings)
        while not game.is_over:
            seat = game.to_move()[0]
            moves = legal(game, seat)
            assert str(bot.choose(game, seat)) in moves
            if moves == ["end"]:
                assert not game.view()["turn"]["must_paddle"]
            game.play(seat, "wind" if "wind" in moves and rng.random() < 0.5 else rng.choice(moves))
