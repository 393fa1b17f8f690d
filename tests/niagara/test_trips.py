"""Trips: launching, paddling, loading, landing, stealing and unloading."""

import pytest
from niagara.positions import canoes, gems, legal, offer, paddling, play, site

WHOLE = {"split_points": False}
UNLOADING = {"split_points": False, "unload_at_sites": True}


def test_the_turn_never_ends_by_itself():
    game = paddling(2)
    play(game, "a 2")
    assert legal(game) == ["end"]


def test_each_canoe_afloat_must_make_one_trip_in_either_order():
    game = paddling(2, "2", "2", **WHOLE)
    assert legal(game) == ["a dock", "a 4", "b dock", "b 4"]
    play(game, "b 4")
    assert legal(game) == ["a dock", "a 4"]


def test_with_none_afloat_one_canoe_must_be_launched_and_only_one():
    game = paddling(2, **WHOLE)
    assert legal(game) == ["a 2", "b 2"]
    play(game, "b 2")
    assert legal(game) == ["end"]


def test_with_one_afloat_the_other_may_be_launched():
    game = paddling(2, "2", **WHOLE)
    play(game, "a 4")
    assert legal(game) == ["b 2", "end"]


def test_with_both_lost_the_only_move_is_end():
    assert legal(paddling(4, "lost", "lost")) == ["end"]


def test_a_trip_may_enter_either_arm_and_the_fork_adds_no_step():
    game = paddling(3, "4 white", "lost")
    assert legal(game) == ["a 1", "a 7L", "a 7R"]
    assert offer(game, "a 7R")["path"] == ["5", "6R", "7R"]
    assert offer(paddling(3, "7R", "lost"), "a 4")["path"] == ["6R", "5", "4"]


def test_a_trip_neither_crosses_between_the_arms_nor_goes_over_the_fall():
    assert legal(paddling(1, "6L", "lost")) == ["a 5", "a 7L"]
    assert legal(paddling(3, "6L red", "lost")) == ["a 3"]


def test_a_trip_costs_at_least_a_point():
    assert "a load white" not in legal(paddling(3, "4", "1", load_cost=0))


def test_loading_costs_two_before_after_or_without_paddling():
    loads = [move for move in legal(paddling(3, "4", "lost")) if "load" in move]
    assert loads == ["a load white 3", "a load white 5", "a 3 load purple", "a 5 load yellow"]
    game = paddling(2, "4", "lost")
    play(game, "a load white")
    assert canoes(game)[0] == "4 white"
    assert site(game, "white") == {"white": 6}


def test_the_cost_of_loading_is_a_setting():
    assert "a 3 load purple" in legal(paddling(4, load_cost=1))


def test_a_canoe_holds_one_gem():
    assert legal(paddling(2, "4 red", "lost")) == ["a 2", "a 6L", "a 6R"]


def test_an_empty_site_has_nothing_to_load():
    assert legal(paddling(5, "dock", "lost", rival_gems="purple", gems_per_site=1)) == ["a 5"]


def test_landing_brings_the_gem_home_for_nothing():
    game = paddling(3, "3 blue", "lost")
    play(game, "a dock")
    assert gems(game) == {"blue": 1}
    assert canoes(game)[0] == "dock"


def test_an_empty_canoe_that_paddles_upstream_may_steal_where_it_stops():
    game = paddling(2, "5", "lost", rival=("3 blue", "dock"))
    assert "a 3" in legal(game)
    play(game, "a 3 steal 1 blue")
    assert (canoes(game)[0], canoes(game, 1)[0]) == ("3 blue", "3")


@pytest.mark.parametrize(
    ("card", "a", "b", "victim"),
    [
        pytest.param(2, "1", "lost", "3 blue", id="going downstream"),
        pytest.param(3, "5", "lost", "3 blue", id="in passing"),
        pytest.param(2, "3", "lost", "3 blue", id="without paddling"),
        pytest.param(2, "5 red", "lost", "3 blue", id="with a gem aboard"),
        pytest.param(1, "7L", "lost", "6R blue", id="from the other arm"),
        pytest.param(3, "5", "3 blue", "dock", id="from oneself"),
    ],
)
def test_there_is_no_theft(card, a, b, victim):
    game = paddling(card, a, b, rival=(victim, "dock"))
    assert [move for move in legal(game) if "steal" in move] == []


def test_of_two_canoes_with_that_colour_a_is_robbed():
    game = paddling(2, "5", "lost", rival=("3 blue", "3 blue"))
    assert legal(game).count("a 3 steal 1 blue") == 1
    play(game, "a 3 steal 1 blue")
    assert canoes(game, 1) == ("3", "3 blue")


def test_stealing_can_be_switched_off():
    game = paddling(2, "5", "lost", rival=("3 blue", "dock"), stealing=False)
    assert "a 3 steal 1 blue" not in legal(game)


def test_a_shared_number_must_leave_a_point_for_a_canoe_afloat():
    assert legal(paddling(2, "2", "1")) == ["a 1", "a 3", "b dock", "b 2"]


def test_a_1_moves_either_canoe_and_the_other_stays():
    game = paddling(1, "2", "4")
    assert legal(game) == ["a 1", "a 3", "b 3", "b 5"]
    play(game, "b 3")
    assert legal(game) == ["end"]


def test_a_trip_may_spend_less_if_the_other_canoe_takes_the_rest():
    game = paddling(3, "2 red")
    play(game, "a 1")
    assert legal(game) == ["b 2"]


def test_with_both_at_the_dock_the_one_launched_spends_everything():
    assert legal(paddling(3)) == ["a 3", "b 3"]


def test_points_left_lapse_when_the_last_trip_lands():
    game = paddling(5, "3 purple", "lost")
    play(game, "a dock")
    assert legal(game) == ["end"]


def test_landing_does_not_excuse_the_other_canoe_afloat():
    game = paddling(5, "3 purple", "4 red")
    play(game, "a dock")
    assert legal(game) == ["b 2", "b 6L", "b 6R"]


def test_unshared_each_trip_spends_the_whole_number_or_lands():
    game = paddling(4, "2 red", "5 red", **WHOLE)
    assert legal(game) == ["a dock", "a 6L", "a 6R", "b 1"]


def test_unloading_costs_two_before_after_or_without_paddling():
    game = paddling(3, "3 red", "lost", **UNLOADING)
    assert [move for move in legal(game) if "unload" in move] == [
        "a 4 unload",
        "a unload 2",
        "a unload 4",
    ]
    assert "a unload" in legal(paddling(2, "3 red", "lost", **UNLOADING))
    assert "a unload" in legal(paddling(1, "3 red", "lost", unload_cost=1, **UNLOADING))
    assert "a unload" not in legal(paddling(2, "3 red", "lost"))


def test_an_unloaded_gem_lies_at_that_site_and_can_be_loaded_there():
    game = paddling(2, "4 red", "4", **UNLOADING)
    play(game, "a unload")
    assert site(game, "white") == {"white": 7, "red": 1}
    assert "b load red" in legal(game)


def test_a_trip_that_begins_by_unloading_may_end_by_loading_or_stealing():
    moves = legal(paddling(5, "4 red", "lost", rival=("1 blue", "dock"), **UNLOADING))
    assert {"a unload 5 load yellow", "a unload 1 steal 1 blue"} <= set(moves)


def test_a_swap_on_the_spot_must_change_the_colour():
    assert "a unload load white" in legal(paddling(4, "4 red", "lost", **UNLOADING))
    assert "a unload load white" not in legal(paddling(4, "4 white", "lost", **UNLOADING))


def test_a_trip_never_unloads_after_loading_nor_paddles_after_a_swap():
    for move in map(str, paddling(6, **UNLOADING).all_moves()):
        _, loads, afterwards = move.partition(" load ")
        assert "unload" not in afterwards
        assert not (loads and "unload" in move and len(afterwards.split()) > 1)
