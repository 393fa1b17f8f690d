"""The flow, and the canoes that it takes."""

import pytest
from niagara.positions import canoes, choose, choosing, gems, legal, paddling, play, site

OUT = ("lost", "lost")  # a rival whose card sets the flow, and who has only to say `end`


def flow(pushes, *canoes, **rest):
    """Seat 0's canoes lie still through a flow of this many pushes."""
    game = paddling("cloud", *canoes, rival=OUT, rival_card=pushes + 1, **rest)
    play(game, "weather down", "end")
    return game


def pushes_in(events):
    return [each["kind"] for each in events].count("pushed")


@pytest.mark.parametrize(("weather", "pushes"), [(-1, 1), (0, 2), (2, 4)])
def test_the_river_moves_the_lowest_number_plus_the_weather(weather, pushes):
    game = paddling(5, *OUT, rival=OUT, rival_card=2, start_weather=weather)
    assert pushes_in(play(game, "end", "end")) == pushes


def test_when_all_play_clouds_the_lowest_number_is_0():
    game = paddling("cloud", rival_card="cloud")
    assert pushes_in(play(game, "weather up", "weather up")) == 2


def test_the_river_never_flows_backwards():
    game = paddling("cloud", "3", rival_card="cloud", start_weather=1)
    events = play(game, "weather down", "weather down")
    assert (game.view()["weather"], pushes_in(events)) == (-1, 0)
    assert canoes(game) == ("3", "dock")


def test_a_push_carries_canoes_one_step_down_and_leaves_the_dock_alone():
    assert canoes(flow(2, "1", "dock")) == ("3", "dock")


def test_pushes_take_the_arms_in_turn_starting_with_the_left():
    assert canoes(flow(2, "5", "4")) == ("6L", "6R")
    assert canoes(flow(1, "6L", "6R")) == ("7L", "6R")


def test_the_arms_alternate_through_the_whole_game():
    game = flow(1, "2")
    choose(game, 2, 3)
    play(game, "a 3", "end", "a 5", "end")  # one push again, since the weather is down
    assert canoes(game)[0] == "6R"


def test_a_canoe_pushed_from_the_brink_is_lost_and_its_gem_goes_to_its_own_site():
    game = flow(1, "7L white", "7R")
    assert canoes(game) == ("lost", "7R")
    assert site(game, "white") == {"white": 7}


def test_a_gem_buys_back_a_canoe_and_goes_to_its_own_site():
    game = choosing("4", "lost", gems="red")
    play(game, "buy red")
    assert (canoes(game), gems(game), site(game, "red")) == (("4", "dock"), {}, {"red": 7})


def test_canoe_a_is_bought_first_and_both_may_be():
    game = choosing(*OUT, gems="red red red")
    play(game, "buy red")
    assert canoes(game) == ("dock", "lost")
    play(game, "buy red")
    assert canoes(game) == ("dock", "dock")
    assert "buy red" not in legal(game)


def test_buying_comes_before_the_card():
    game = choosing("lost", gems="red")
    play(game, "card 1")
    assert legal(game) == []


def test_a_dearer_canoe_is_paid_a_gem_at_a_time_and_in_full():
    assert "buy red" not in legal(choosing("lost", gems="red", canoe_price=2))
    game = choosing("lost", gems="red blue", canoe_price=2)
    play(game, "buy red")
    assert (legal(game), canoes(game)[0]) == (["buy blue"], "lost")
    play(game, "buy blue")
    assert canoes(game)[0] == "dock"


@pytest.mark.parametrize(
    ("rest", "afterwards"),
    [
        ({}, ("dock", "lost")),
        ({"gems": "red"}, OUT),
        ({"gems": "red", "canoe_price": 2}, ("dock", "lost")),
        ({"mercy": False}, OUT),
        ({"gems": "red", "canoe_price": 0}, ("dock", "dock")),
    ],
)
def test_a_player_with_no_canoe_who_cannot_pay_gets_one_for_nothing(rest, afterwards):
    assert canoes(flow(1, "7L", "lost", **rest)) == afterwards
