"""Each of the lab's questions, asked from Python."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import paddlestar
from paddlestar import lab
from paddlestar.engine.record import opening, replay
from paddlestar.files import read_rules
from paddlestar.games.shelf import find_box, game_names
from paddlestar.lab.report.layout import lay_out
from paddlestar.lab.study import new_study
from paddlestar.lab.tuning.dials import dials
from paddlestar.texts import LANGUAGES

QUICK = {"win_any": 1}
ONE_ROUND = {"round_limit": 1}


@pytest.fixture(scope="module")
def star():
    return lab.run("star", 4, 24)


def events_of(record):
    steps = replay(opening(record, find_box), record["moves"])
    return [event.to_json() for step in steps for event in step]


def by_id(figures):
    return {each["id"]: each for each in figures}


def test_the_summary_agrees_with_the_rows(star):
    rows, summary = pd.DataFrame(star.games), star.summary
    assert list(rows["game"]) == list(range(24))
    assert summary["rounds"]["mean"] == pytest.approx(rows["rounds"].mean())
    assert summary["rounds"]["sd"] == pytest.approx(rows["rounds"].std())
    assert summary["no_winner"] == (rows["winners"] == 0).sum()
    assert summary["shared"]["share"] == pytest.approx((rows["winners"] > 1).mean())
    for seat, figure in enumerate(summary["seats"]):
        assert figure["win_share"] == pytest.approx(rows[f"win_{seat}"].mean())
    seats = pd.wide_to_long(rows, ["win", "character", "order", "start"], "game", "seat", sep="_")
    assert [group["id"] for group in summary["groups"]] == ["character", "order", "start"]
    for group in summary["groups"]:
        shares = seats.groupby(seats[group["id"]].astype(str))["win"].mean().to_dict()
        assert {each["id"]: each["win_share"] for each in group["members"]} == pytest.approx(shares)


def test_the_leader_is_whoever_stood_best_half_way(monkeypatch):
    asked = []

    def chances(game):
        asked.append(game.round - 1)
        return [0.3, 0.7]

    monkeypatch.setattr("paddlestar.lab.playing.chances", chances)
    result = lab.run("niagara", 2, 20, "random", settings=QUICK)
    rows = pd.DataFrame(result.games).query("winners > 0 and rounds > 1")
    assert asked == list(rows["rounds"] // 2)
    assert result.summary["leader"]["win_share"] == pytest.approx(rows["win_1"].mean())


def test_characters_are_dealt_evenly_to_every_seat(star):
    for seat in range(4):
        assert list(Counter(row[f"character_{seat}"] for row in star.games).values()) == [4] * 6


def test_the_bots_pick_when_asked():
    rows = lab.run("star", 4, 6, settings=ONE_ROUND, pick=True).games
    assert len({row["character_0"] for row in rows}) < 6


def test_a_games_record_is_that_game(star):
    for row in star.games[:4]:
        record = star.record(row["game"])
        game, events = paddlestar.from_record(record), events_of(record)
        assert (game.round, len(game.winners)) == (row["rounds"], row["winners"])
        assert all(row[f"win_{seat}"] for seat in game.winners)
        assert row["lost_turns"] == sum(event["kind"] == "turn_skipped" for event in events)
        assert row["star"] == next(
            e["at"] for e in events if e["kind"] == "token_turned" and e["token"] == "star"
        )
    assert paddlestar.from_record(star.record("longest")).round == max(
        r["rounds"] for r in star.games
    )


def test_money_and_visits_are_those_of_the_games_events():
    result = lab.run("star", 4, 1, "random")
    events, rules = events_of(result.record(0)), by_id(result.summary["rules"])
    fares = [e["pounds"] for e in events if (e["rule"], e["kind"]) == ("flights", "paid")]
    assert (rules["flights"]["times"]["mean"], rules["flights"]["pounds"]["mean"]) == (
        len(fares),
        sum(fares),
    )
    assert fares
    ends = Counter(event["to"] for event in events if event["kind"] in ("walked", "carried"))
    assert {each["id"]: each["mean"] for each in result.summary["places"]} == ends


def test_niagaras_notes_count_what_its_events_tell():
    result = lab.run("niagara:publisher", 5, 1, "random")
    events = events_of(result.record(0))
    kinds = Counter(event["kind"] for event in events)
    times = {rule["id"]: rule["times"]["mean"] for rule in result.summary["rules"]}
    told = {
        "stealing": "stole",
        "unloading": "unloaded",
        "weather": "weather_moved",
        "flow": "flowed",
    }
    assert {rule: times[rule] for rule in told} == {
        rule: kinds[kind] for rule, kind in told.items()
    }
    assert times["mercy"] == sum(event["rule"] == "mercy" for event in events) > 0
    assert by_id(result.summary["places"])["lost"]["mean"] == kinds["canoe_lost"]


def test_games_with_no_winner_are_nobodys():
    summary = lab.run("niagara", 2, 10, "random", settings=ONE_ROUND).summary
    assert summary["no_winner"] == 10
    assert [seat["win_share"] for seat in summary["seats"]] == [0, 0]
    assert summary["verdict"]["key"] == "lab.verdict.undecided"


def test_a_few_games_are_never_called_fair():
    summary = lab.run("niagara", 2, 6, "random", settings=QUICK).summary
    assert summary["verdict"]["tone"] == "unsure"


def test_any_executor_will_do():
    def ask(**options):
        return lab.run("niagara", 2, 30, "random", settings=QUICK, **options)

    with ThreadPoolExecutor(2) as threads:
        assert ask(workers=threads).summary == ask().summary != ask(seed=2).summary


def test_compare_finds_a_longer_game():
    longer = read_rules(b'game = "niagara"\nrules.win_any = 3\nrules.round_limit = 30')
    shorter = read_rules(b'game = "niagara"\nrules.win_any = 1\nrules.round_limit = 30')
    result = lab.compare(shorter, longer, 2, 40, "random")
    rounds = by_id(result.summary["differences"])["rounds"]
    assert rounds["real"]
    assert 0 < rounds["low"] < rounds["change"] < rounds["high"]
    assert Counter(row["study"] for row in result.games) == {"a": 40, "b": 40}
    assert_can_be_told("compare", result)


def test_ablate_ranks_first_the_rule_that_matters():
    mud = {"name": "Mud", "at": "tunis", "lose_turns": 9}
    settings = {
        "round_limit": 10,
        "gulls": True,
        "custom": [mud, mud | {"name": "Fog", "at": "egypt"}],
    }
    only = ["gulls", "custom_2"]
    result = lab.ablate("star:classic", 4, 60, "random", settings=settings, only=only)
    first, second = result.summary["rules"]
    assert (first["id"], second["id"], second["effect"]) == ("custom_2", "gulls", 0)
    assert by_id(first["differences"])["lost_turns"]["real"]
    assert str(result).startswith("“Fog” changes the game most.")
    assert_can_be_told("ablate", result)


def test_ablate_takes_along_what_needs_a_rule_and_skips_what_must_stay():
    toll = {"name": "Toll", "at": "tunis", "pay": 100, "pay_to": "baron"}
    only = ["calculator_die", "baron", "tokens"]
    settings = ONE_ROUND | {"custom": [toll]}
    summary = lab.ablate("star", 6, 2, "random", settings=settings, only=only).summary
    [rule] = summary["rules"]
    assert [rule["id"], *by_id(rule["with"])] == ["calculator_die", "lucky_rolls"]
    assert {each["id"]: each["why"]["key"] for each in summary["skipped"]} == {
        "tokens": "lab.skipped.no_switch",
        "baron": "error.few_characters",
    }


def test_tune_reaches_a_length_and_leaves_alone_what_does_not_help():
    settings = {"round_limit": 9, "win_same": 20, "win_any": 50}
    vary = ["round_limit=2..10", "gems_per_site"]
    result = lab.tune(
        "niagara", 2, 60, "random", settings=settings, rounds=4, vary=vary, trials=14, confirm=20
    )
    summary = result.summary
    assert [(each["setting"], each["now"]) for each in summary["changes"]] == [("round_limit", 4)]
    assert summary["goal"]["met"]
    assert read_rules(summary["rule_set"].encode()).settings["round_limit"] == 4
    assert paddlestar.from_record(result.record(0, "confirm")).round == 4
    assert_can_be_told("tune", result)


def test_tune_says_so_when_the_goal_is_out_of_reach():
    result = lab.tune("star", 2, 2, "random", settings=ONE_ROUND, trials=2, confirm=2)
    assert result.summary["verdict"]["key"] == "lab.verdict.goal_missed"
    assert_can_be_told("tune", result)


@pytest.mark.parametrize("game", game_names())
def test_a_games_own_levers_are_settings_within_their_limits(game):
    study = new_study(read_rules(f'game = "{game}"'.encode()), 4, ["random"], 1, 1, deals=True)
    for dial in dials(study, ["even", "length"], []):
        assert dial.values[dial.home] == study.rules.settings[dial.key]
        assert [*map(find_box(game).settings[dial.key].checked, dial.values)] == dial.values


def test_a_duel_changes_places_and_rates_the_better_bot_higher():
    result = lab.duel("niagara", 3, 20, ["random", "normal"], settings={"win_any": 2})
    assert Counter(row["bot_0"] for row in result.games) == {"random": 10, "normal": 10}
    best, worst = result.summary["ratings"]
    assert (best["bot"], best["rating"]) == ("normal", 0)
    assert worst["high"] < 0
    assert str(result).startswith("The strongest bot is normal.")
    assert_can_be_told("duel", result)


@pytest.mark.parametrize("game", game_names())
def test_a_run_can_be_told(game, star):
    assert_can_be_told("run", star if game == "star" else lab.run(game, 2, 1, ["easy", "normal"]))


def assert_can_be_told(question, result):
    """A text that is missing would read as its key."""
    for language in LANGUAGES:
        assert lay_out(question, result.summary, language).verdict[0]
        words = result.html(language).partition("<body>")[2]
        assert [key for key in ("lab.", "star.", "niagara.", "{") if key in words] == []
