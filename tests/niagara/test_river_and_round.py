"""The river, the round and the weather."""

import pytest
from niagara.positions import canoes, choose, choosing, idle_round, legal, paddling, play

import paddlestar


def test_the_river_has_nine_spaces_and_both_arms_touch_blue_and_red():
    game = choosing()
    places = game.rulebook.box.board(game.settings)["places"]
    assert {each["name"]: (each["depth"], each["site"]) for each in places} == {
        "dock": (0, None),
        "1": (1, None),
        "2": (2, None),
        "3": (3, "purple"),
        "4": (4, "white"),
        "5": (5, "yellow"),
        "6L": (6, "blue"),
        "6R": (6, "blue"),
        "7L": (7, "red"),
        "7R": (7, "red"),
    }


@pytest.mark.parametrize(("settings", "count"), [({}, 7), ({"gems_per_site": 3}, 3)])
def test_each_site_starts_with_gems_of_its_own_colour(settings, count):
    colours = ["purple", "white", "yellow", "blue", "red"]
    assert choosing(**settings).view()["sites"] == {each: {each: count} for each in colours}


def test_each_player_starts_with_two_canoes_at_the_dock_and_seven_cards():
    game = choosing()
    assert canoes(game) == canoes(game, 1) == ("dock", "dock")
    assert legal(game) == [f"card {card}" for card in [1, 2, 3, 4, 5, 6, "cloud"]]


def test_the_weather_starts_calm_and_seat_0_has_the_lifebuoy():
    view = choosing().view()
    assert (view["weather"], view["lifebuoy"]) == (0, 0)


def test_all_choose_at_the_same_time():
    game = choosing(players=3)
    assert game.to_move() == (0, 1, 2)
    game.play(1, "card 4")
    assert game.to_move() == (0, 2)
    assert legal(game, 1) == []


def test_cards_are_shown_one_by_one_and_not_all_at_once():
    game = choosing(players=3)
    events = play(game, "card 1", "card 2", "card 3")
    assert [each["card"] for each in events if "card" in each] == ["1"]
    assert [each["card"] for each in game.view()["players"]] == ["1", None, None]
    assert [each["card"] for each in game.view(2)["players"]] == ["1", None, "3"]
    play(game, "a 1", "end")
    assert [each["card"] for each in game.view()["players"]] == ["1", "2", None]


def test_others_see_that_a_card_is_chosen_and_the_hand_still_has_it():
    game = choosing()
    game.play(1, "card 4")
    rival = game.view(0)["players"][1]
    assert rival["chosen"]
    assert "4" in rival["hand"]


def test_the_lifebuoy_passes_and_its_holder_goes_first():
    game = choosing(players=3)
    idle_round(game)
    choose(game, "cloud", "cloud", "cloud")
    order = play(game, "weather up", "weather down", "weather up")
    assert [each["seat"] for each in order if each["kind"] == "weather_moved"] == [1, 2, 0]


@pytest.mark.parametrize(("settings", "cards"), [({}, 7), ({"highest_card": 3}, 4)])
def test_a_played_card_stays_out_until_all_are_played(settings, cards):
    game = choosing(**settings)
    for left in [*range(cards - 1, 0, -1), cards]:
        idle_round(game)
        assert len(legal(game)) == left


def test_the_cloud_must_move_the_weather_and_that_is_the_whole_turn():
    game = paddling("cloud", "3")
    assert legal(game) == ["weather up", "weather down"]
    play(game, "weather up")
    assert game.view()["weather"] == 1
    assert game.to_move() == (1,)


def test_the_weather_cannot_leave_its_range():
    assert legal(paddling("cloud", start_weather=2)) == ["weather down"]
    assert legal(paddling("cloud", start_weather=-1)) == ["weather up"]
    assert len(legal(paddling("cloud", start_weather=2, highest_weather=3))) == 2


def test_the_weather_must_start_within_its_range():
    with pytest.raises(paddlestar.RulesError, match="start_weather"):
        choosing(start_weather=3)
