"""The hint, the chances and the review."""

import json
import runpy
from itertools import islice
from pathlib import Path

import pytest
from bots.games import decisions, every_preset, finished, positions, record
from niagara.positions import choosing, paddling
from star.positions import pawn, play, star

import paddlestar
from paddlestar.bots import chances, hint, review
from paddlestar.texts import LANGUAGES, Voice

calibration = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/calibration.py"))


def advice(game, seat=0):
    given = hint(game, seat, seed=1)
    return given["move"], Voice().say(given["reason"], given["values"])


def assert_can_be_said(key, values):
    for voice in map(Voice, LANGUAGES):
        assert voice.knows(key)
        assert not set(voice.say(key, values)) & set("{}*")


# The hint.


@every_preset
def test_a_hint_is_a_legal_move_with_a_reason_in_every_language(name, preset):
    reasons = set()
    for game, seat in islice(decisions(record(name, preset)), 0, 90, 3):
        given = json.loads(json.dumps(hint(game, seat, seed=1)))
        assert given["move"] in map(str, game.legal_moves(seat))
        assert_can_be_said(given["reason"], given["values"])
        reasons.add(given["reason"])
    assert len(reasons) >= 5


def test_a_hint_names_the_token_to_go_for():
    game = star("cairo", face_down=["egypt", "cape-town"])
    game.tokens_left = (1, 0, 0, 0, 0, 0, 1)
    assert advice(game) == ("roll", "It takes you towards the token in Egypt.")


def test_a_hint_sees_a_win():
    game = star(pawn("egypt", has_star=True))
    play(game, "roll", 4)
    assert advice(game) == ("go cairo", "This wins the game.")
    game = paddling(3, "3 red", "lost", gems="red red red")
    assert advice(game) == ("a dock", "This wins the game.")


def test_a_hint_says_who_is_robbed():
    game = paddling(2, "4", "lost", rival=("2 red", "dock"), gems="red red red")
    assert advice(game) == ("a 2 steal 1 red", "You gain a red gem, and Player 2 loses it.")


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(paddlestar.IllegalMove):
        hint(star("cairo"), 1)


# The chances.


@every_preset
@pytest.mark.parametrize("players", [2, 5])
def test_the_chances_are_shares_of_one_win_in_any_position(name, preset, players):
    played = record(name, preset, players=players)
    for game in islice(positions(played), 0, None, 7):
        shares = chances(game)
        assert len(shares) == players
        assert min(shares) >= 0
        assert sum(shares) == pytest.approx(1)
    end = paddlestar.from_record(played)
    assert [seat for seat, share in enumerate(chances(end)) if share] == list(end.winners)


def test_the_star_counts_for_more_the_nearer_it_is_to_home():
    def with_star_in(city):
        game = star("darfur", pawn(city, has_star=True))
        game.star_found, game.tokens_left = True, (0, 2, 3, 4, 3, 5, 12)
        return chances(game)[1]

    assert with_star_in("egypt") > 0.9
    assert with_star_in("egypt") > with_star_in("congo") > with_star_in("st-helena")


def test_gems_count_by_what_the_table_needs_to_win():
    assert chances(choosing(gems="red red"))[0] > 0.6
    near, far = (chances(choosing(gems="red red", win_same=n))[0] for n in (3, 7))
    assert near > far


@pytest.mark.parametrize("name", ["niagara", "star"])
def test_a_short_calibration_finds_the_chances_worth_having(name):
    preset = {"niagara": "swedish", "star": "classic"}[name]
    tenths = calibration["tenths"](name, preset, 40)
    low = [won for tenth in tenths if tenth.percent <= 10 for won in tenth.won]
    high = [won for tenth in tenths if tenth.percent >= 60 for won in tenth.won]
    assert sum(low) / len(low) < 0.12
    assert sum(high) / len(high) > 0.6


# The review.


@every_preset
def test_a_review_charts_the_game_and_each_turning_point_opens_on_the_chart(name, preset):
    played = record(name, preset)
    story = json.loads(json.dumps(review(played)))
    chart = {point["move"]: point["chances"] for point in story["points"]}
    assert list(chart) == sorted(chart)
    assert (min(chart), max(chart)) == (0, len(played["moves"]))
    assert 1 <= len(story["turning_points"]) <= 5
    for turn in story["turning_points"]:
        move, seat = turn["move"], turn["seat"]
        assert (chart[move - 1][seat], chart[move][seat]) == (turn["before"], turn["after"])
        there = paddlestar.from_record(played | {"moves": played["moves"][:move]})
        assert chances(there) == pytest.approx(chart[move], abs=1e-4)
        assert turn["kind"] == ("luck" if played["moves"][move - 1][0] is None else "choice")
        assert_can_be_said(turn["text"], turn["values"])


def race(*moves):
    """Seat 0 finds the star in Egypt in the first round."""
    game = paddlestar.new_game("star", 2, "classic", {"start_money": 400})
    play(game, "start cairo", "start cairo", 6, 1, "roll", 4, "go egypt", "buy", "token star")
    play(game, *moves)
    return game


def test_finding_the_star_is_luck():
    (turn,) = review(race("end").record())["turning_points"]
    assert (turn["move"], turn["seat"], turn["text"]) == (9, 0, "coach.turning.luck_up")
    assert (turn["events"][0]["kind"], turn["events"][0]["token"]) == ("token_turned", "star")


def test_a_gem_where_a_star_was_likely_is_a_let_down_and_not_bad_luck():
    settings = {"start_money": 1500, "stars": 5, "robbers": 0, "horseshoes": 0, "rubies": 15}
    game = paddlestar.new_game("star", 3, "classic", settings)
    play(game, *["start cairo"] * 3, 6, 2, 1, "roll", 4, "go egypt", "buy", "token topaz", "end")
    turn = review(game.record())["turning_points"][-1]
    assert turn["events"][0]["token"] == "topaz"
    assert Voice().say(turn["text"], turn["values"]).startswith("Player 1 could have hoped for")


def test_walking_away_from_a_win_is_a_choice():
    game = race("end", "fly suakin", "buy", "token horseshoe", "end")
    play(game, "roll", 6, "go bahr-el-ghasal", "end")
    turn = review(game.record())["turning_points"][-1]
    assert (turn["move"], turn["kind"]) == (17, "choice")


def test_a_correction_is_neither():
    game = race("end")
    game.play(None, "correct 0 skip 20")
    assert [turn["move"] for turn in review(game.record())["turning_points"]] == [9]


def test_a_game_that_nobody_wins_or_starts_can_be_reviewed():
    game = paddlestar.new_game("niagara", 3, settings={"round_limit": 2})
    assert len(review(game.record())["points"]) == 1
    assert review(finished(game).record())["points"][-1]["chances"] == [0, 0, 0]


def test_a_long_game_has_a_chart_of_bounded_length():
    game = paddlestar.new_game("niagara", 2, settings={"round_limit": 450, "win_any": 50})
    while not game.is_over:
        seat = game.to_move()[0]
        game.play(seat, game.legal_moves(seat)[0])
    assert game.round == 450
    assert 100 < len(review(game.record())["points"]) <= 320


def test_a_damaged_record_is_refused():
    with pytest.raises(paddlestar.RecordError):
        review(record("star", "classic") | {"moves": [[0, "buy"]]})
