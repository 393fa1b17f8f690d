"""Luck is taken out without bias, and intervals may be watched."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from star.positions import pawn, play, star

import paddlestar
from paddlestar import lab
from paddlestar.files import named_rules
from paddlestar.games.star.observer.luck import MOST_ROLLS_HOME
from paddlestar.lab import fairness
from paddlestar.lab.playing import Batch, Player
from paddlestar.lab.shares import members
from paddlestar.lab.study import new_study
from paddlestar.lab.tally import Tally

QUICK = {"stars": 3}
TRIALS = 200


@pytest.mark.parametrize(
    ("preset", "players", "settings"),
    [("ss", 6, {}), ("ss", 2, QUICK), ("classic", 3, {"horseshoes": 12})],
)
def test_each_seats_luck_averages_exactly_zero_over_the_outcomes(preset, players, settings):
    surprises = 0
    for rng in map(Random, range(6)):
        game = paddlestar.new_game("star", players, preset, settings)
        observer, bot = game.rulebook.box.observer(game.rulebook), paddlestar.new_bot("normal", 1)
        while not game.is_over:
            if not game.is_chance:
                game.play(seat := game.to_move()[0], bot.choose(game, seat))
                continue
            outcomes = game.chance_outcomes()
            if len(outcomes) < 100 or game.star_found:
                average = [0.0] * players
                for outcome, odds in outcomes:
                    stats = observer.new_stats()
                    stats.before(game, outcome)
                    assert sum(stats.luck) == pytest.approx(0, abs=1e-9)
                    average = [a + odds * b for a, b in zip(average, stats.luck, strict=True)]
                surprises += any(stats.luck)
                assert average == pytest.approx([0] * players, abs=1e-9)
            game.play(None, game.sample_chance(rng))
    assert surprises > 15


def test_only_so_many_rolls_for_home_are_weighed_in_a_game():
    game = star(pawn("darfur", has_star=True))
    game.star_found = True
    play(game, "roll")
    stats, sums = game.rulebook.box.observer(game.rulebook).new_stats(), set()
    for _ in range(2 * MOST_ROLLS_HOME):
        stats.before(game, game.chance_outcomes()[0][0])
        sums.add(stats.luck[game.mover])
    assert len(sums) == MOST_ROLLS_HOME


def test_estimates_agree_with_plain_counts_and_are_narrower():
    summary = lab.run("star:classic", 3, 150, settings={"head_start": [0, 0, 900]}).summary
    for seat in summary["seats"]:
        estimate = seat["estimate"]
        assert seat["low"] < estimate["win_share"] < seat["high"]
        assert estimate["high"] - estimate["low"] < 0.65 * (seat["high"] - seat["low"])
    assert sum(each["estimate"]["win_share"] for each in summary["seats"]) == pytest.approx(1, 1e-3)


def test_a_game_without_chance_is_just_counted():
    for seat in lab.run("niagara", 2, 20, "random", settings={"win_any": 1}).summary["seats"]:
        assert seat.pop("estimate") == seat


@cache
def even_games():
    """Real games, each also with its seats turned round, so that their mean is exactly even."""
    study = new_study(named_rules("star:classic"), 3, ["normal"], 4000, 1, deals=True)
    player, tallies = Player(study), []
    for outcome in map(player.play, range(120)):
        for _ in range(3):
            player.enter(outcome, batch := Batch(range(1)), with_rows=False)
            tallies.append(batch.tally)
            outcome.stats.groups["order"] = [
                str(int(p) % 3 + 1) for p in outcome.stats.groups["order"]
            ]
    for tally in tallies:
        tally.sums = {k: v for k, v in tally.sums.items() if k.endswith("group.order")}
        tally.sums["group.seat"] = {
            str(int(k) - 1): v for k, v in tally.sums["group.order"].items()
        }
    return replace(study, grows=True), tallies


def looks(rng):
    """The tally at each look, of games drawn from those."""
    study, games = even_games()
    tally = Tally()
    while tally.games < 600:
        for game in rng.choices(games, k=study.next_look(tally.games) - tally.games):
            tally = tally.then(game)
        yield tally


def test_watched_intervals_hold_at_every_look_and_an_even_game_is_seldom_called_uneven():
    study, _ = even_games()
    observer, rng, missed, alarms = study.observer(), Random(1), 0, 0
    for _ in range(TRIALS):
        seen = [members(study, observer, tally) for tally in looks(rng)]
        firsts = [look[0].wins.estimate for look in seen]
        missed += any(not each.low <= 1 / 3 <= each.high for each in firsts)
        alarms += any(each.stands_out for look in seen for each in look)
    assert missed <= 0.05 * TRIALS
    assert alarms <= 0.05 * TRIALS


def test_intervals_of_a_fixed_number_of_games_cover_at_their_rate():
    (study, games), rng, covered = even_games(), Random(2), 0
    study = replace(study, grows=False)
    observer = study.observer()
    for _ in range(3 * TRIALS):
        tally = Tally()
        for game in rng.choices(games, k=150):
            tally = tally.then(game)
        covered += sum(
            e.wins.estimate.low <= 1 / 3 <= e.wins.estimate.high
            for e in members(study, observer, tally)
        )
    assert 0.935 <= covered / (9 * TRIALS) <= 0.975


def test_a_growing_study_stops_by_itself_and_alike_with_any_workers():
    tilted = {"win_any": 2, "head_start": [0, 1]}
    alone, shared = (lab.run("niagara", 2, settings=tilted, workers=n) for n in (0, 2))
    assert alone.summary == shared.summary
    assert alone.games == shared.games
    assert len(alone.games) == alone.summary["games"] < 1000
    assert alone.summary["verdict"]["key"] == "lab.verdict.high"
    assert alone.summary["skill"]["games"] >= 40


def counted(wins):
    """Of games that each had one winner."""
    study = new_study(named_rules("star:classic"), len(wins), ["normal"], sum(wins), 1, deals=True)
    tally = Tally(games=sum(wins))
    for winner, games in enumerate(wins):
        for _ in range(games):
            for seat in range(len(wins)):
                tally.add("group.seat", str(seat), int(seat == winner))
                tally.add("group.order", str(seat + 1), int(seat == winner))
    return fairness.Reading(study, tally)


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ([9, 9, 10, 9], "unsure"),
        ([228, 200, 200, 200, 172], "close"),
        ([2280, 2000, 2000, 2000, 1720], "high"),
        ([2150, 2000, 2000, 2000, 1850], "nearly_even"),
        ([400, 405, 395, 400, 400], "even"),
    ],
)
def test_a_verdict_claims_only_what_the_games_show(wins, verdict):
    reading = counted(wins)
    assert reading.verdict()["key"] == f"lab.verdict.{verdict}"
    assert "lab.finding.no_sign" not in [each["key"] for each in reading.findings()]
