"""What a table asks for people: offers, forecasts, take-backs and secrets."""

from random import Random

import pytest
from niagara.positions import choose, choosing, legal, offer, paddling, play

import paddlestar


def test_an_offer_takes_a_trip_apart():
    trip = offer(paddling(5, "3", "lost", gems="purple purple purple"), "a load purple dock")
    assert (trip["canoe"], trip["origin"], trip["to"], trip["cost"]) == ("a", "3", "dock", 5)
    assert [step["kind"] for step in trip["steps"]] == ["loaded", "paddled", "collected"]
    assert trip["wins"]


@pytest.mark.parametrize(
    ("card", "a", "b", "before", "move", "why"),
    [
        (2, "1", "lost", [], "b 2", "canoe_lost"),
        (2, "1", "lost", [], "a 4", "too_far"),
        (2, "1", "lost", [], "a 2", "spend_all"),
        (2, "1", "1", [], "a 3", "leave_a_point"),
        (2, "6L", "lost", [], "a 7R", "other_arm"),
        (2, "4 red", "lost", [], "a load white", "canoe_full"),
        (2, "1", "1", ["a 2"], "a 3", "trip_made"),
        (2, "1", "1", ["a dock"], "a 1", "no_launch"),
        (2, "dock", "dock", ["a 2"], "b 1", "no_points"),
        (2, "1", "dock", [], "end", "must_paddle"),
        (2, "dock", "dock", [], "end", "must_launch"),
        (2, "1", "dock", ["a 2"], "end", "points_left"),
    ],
)
def test_a_barred_move_says_why(card, a, b, before, move, why):
    game = paddling(card, a, b)
    play(game, *before)
    assert offer(game, move)["why"] == f"niagara.why.{why}"
    with pytest.raises(paddlestar.IllegalMove) as refusal:
        game.play(0, move)
    assert refusal.value.code == "barred_move"


def test_the_forecast_has_every_flow_that_unknown_cards_allow():
    game = paddling(3, rival_card=1)
    assert game.view(0)["forecast"]["flows"] == [1, 2, 3, 4]  # 4 if the rival brings rain
    assert game.view(1)["forecast"]["flows"] == [1]


def test_a_trip_shows_where_the_river_would_take_the_canoe():
    game = paddling(1, "6L", "lost")  # the rival's cloud may make it 0 or 2 pushes
    risky = offer(game, "a 7L")
    assert [each["to"] for each in risky["drift"]] == ["7L", "lost", "lost"]
    assert (risky["danger"], offer(game, "a 5")["danger"]) == ("possible", "none")


@pytest.mark.parametrize(("place", "danger"), [("dock", "none"), ("7L", "possible")])
def test_the_cloud_says_whether_it_may_leave_a_canoe_to_the_fall(place, danger):
    assert offer(choosing("dock", place), "card cloud")["danger"] == danger


def test_sun_and_rain_each_say_what_may_become_of_the_canoes():
    game = choosing(rival=("dock", "7L"))
    choose(game, 1, "cloud")
    play(game, "a 1", "end")
    dangers = [offer(game, f"weather {way}", 1)["danger"] for way in ("down", "up")]
    assert dangers == ["none", "certain"]


@pytest.mark.parametrize("seed", range(5))
def test_the_flow_that_comes_was_always_forecast(seed):
    rng, game, forecasts = Random(seed), choosing(players=3, round_limit=15), []
    while not game.is_over:
        seat = rng.choice(game.to_move())
        move, events = rng.choice(legal(game, seat)), []
        forecasts.append(game.view(seat)["forecast"]["flows"])
        forecasts.append(offer(game, move, seat).get("flows", forecasts[-1]))
        game.play(seat, move, events)
        for flowed in [event for event in events if event.kind == "flowed"]:
            assert all(flowed.pushes in flows for flows in forecasts)
            forecasts = []


def test_a_card_or_a_payment_can_be_taken_back_until_all_have_chosen():
    game = choosing("lost", gems="red", players=3)
    play(game, "buy red")
    game.play(1, "card 2")
    assert [game.retractable(seat) for seat in range(3)] == [1, 0, None]
    play(game, "card 1", "card 3")
    assert [game.retractable(seat) for seat in range(3)] == [None, None, None]


def test_a_trip_can_be_taken_back_until_the_turn_ends():
    game = paddling(2)
    play(game, "a 2")
    assert [game.retractable(seat) for seat in range(2)] == [0, None]
    play(game, "end")
    assert [game.retractable(seat) for seat in range(2)] == [None, None]


def test_a_record_is_secret_from_the_first_card_not_yet_shown():
    game = choosing(players=3)
    choose(game, 1, 2, 3)
    assert game.secret_moves() == 2
    play(game, "a 1", "end")
    assert game.secret_moves() == 3
    play(game, "a 2", "end")
    assert game.secret_moves() == 0


def test_imagining_redraws_only_the_cards_that_the_seat_cannot_see():
    game = choosing(players=3)
    choose(game, 1, 2, 3)
    worlds = [game.imagine(1, Random(seed)) for seed in range(60)]
    assert {tuple(world.cards[:2]) for world in worlds} == {(1, 2)}
    assert len({world.cards[2] for world in worlds}) == 7
