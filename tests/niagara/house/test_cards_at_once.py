"""All cards are shown when the last is chosen."""

from random import Random

import pytest
from niagara.positions import choose, choosing, idle_round, offer, play

import paddlestar
from paddlestar.texts import Voice


def table(*cards, **settings):
    game = choosing(players=3, **{"cards_at_once": True} | settings)
    choose(game, *cards)
    return game


def cards_seen(game, seat=None):
    return [player["card"] for player in game.view(seat)["players"]]


def test_without_the_rule_a_card_is_secret_until_its_turn():
    assert cards_seen(table(4, 2, "cloud", cards_at_once=False)) == ["4", None, None]


def test_cards_are_secret_until_the_last_is_chosen():
    game = table(4, 2)
    assert cards_seen(game) == cards_seen(game, 2) == [None, None, None]
    assert game.secret_moves() == 2
    assert len({cards_seen(game.imagine(2, Random(seed)), 0)[0] for seed in range(20)}) > 1


def test_then_everyone_sees_them_all_and_nothing_is_secret():
    game = table(4, 2, "cloud")
    assert cards_seen(game) == cards_seen(game, 1) == ["4", "2", "cloud"]
    assert "2" not in game.view()["players"][1]["hand"]
    assert game.secret_moves() == 0
    assert not any(game.has_secret(seat) for seat in range(3))
    assert cards_seen(game.imagine(0, Random(1))) == ["4", "2", "cloud"]


def test_the_log_shows_the_cards_together_and_then_says_whose_turn_it_is():
    events = play(table(4, 2), "card cloud")
    told = [Voice("en").narrate("niagara", event) for event in events]
    assert told[1:] == ["All cards are shown: 4, 2 and Cloud.", "Player 1 plays a 4."]


def test_a_card_cannot_be_taken_back_once_all_are_shown():
    assert table(4, 2).retractable(1) == 0
    assert [table(4, 2, 3).retractable(seat) for seat in range(3)] == [None] * 3


def test_the_forecast_knows_the_lowest_number_from_the_first_turn():
    assert table(4, 2, 3).view()["forecast"]["flows"] == [2]


def test_a_cloud_that_is_shown_may_still_move_the_weather_either_way():
    game = table("cloud", 3, "cloud")
    assert offer(game, "weather up")["flows"] == [3, 5]
    play(game, "weather up", "a 3", "end")
    assert game.view()["forecast"]["flows"] == [3, 5]
    assert offer(game, "weather down", 2)["flows"] == [3]


def test_the_cards_come_back_after_seven_rounds():
    game = table()
    for left in (6, 5, 4, 3, 2, 1, 7):
        idle_round(game)
        assert [len(player["hand"]) for player in game.view()["players"]] == [left] * 3


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_plays_by_the_cards_that_it_sees(level):
    def trip_against(card):
        game = choosing("4", cards_at_once=True)
        choose(game, 3, card)
        return str(paddlestar.new_bot(level, seed=1).choose(game, 0))

    assert trip_against(1) != trip_against(6)
