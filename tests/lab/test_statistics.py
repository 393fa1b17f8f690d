"""The statistics, against known answers."""

from math import log10
from random import Random

import pytest
from scipy import stats

from paddlestar import lab
from paddlestar.lab.estimates import holm, mean, mean_difference, share, share_difference, t_bound
from paddlestar.lab.ratings import Pairing, ratings
from paddlestar.lab.tally import Tally

TRIALS = 1500
QUICK = {"win_any": 1}  # the first gem home wins


def sums(pairs):
    tally = Tally()
    for pair in pairs:
        tally.add("kind", "", *(pair if isinstance(pair, tuple) else (pair,)))
    return tally.of("kind")


def tosses(heads, games):
    return share(sums([1] * heads + [0] * (games - heads)))


def coverage(estimate, truth, trials=TRIALS):
    rng = Random(1)
    return sum(each.low <= truth <= each.high for each in map(estimate, [rng] * trials)) / trials


@pytest.mark.parametrize(("wins", "games"), [(0, 20), (1, 29), (81, 263), (50, 50)])
def test_plain_wins_get_wilsons_interval(wins, games):
    ours, known = tosses(wins, games), stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx(tuple(known), abs=1e-12)


def test_a_difference_of_shares_is_newcombes_worked_example():
    change = share_difference(tosses(48, 80), tosses(56, 70))
    assert (change.low, change.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)
    known = stats.chi2_contingency([[48, 32], [56, 14]], correction=False)
    assert change.p == pytest.approx(known.pvalue)


@pytest.mark.parametrize("freedom", [4, 9, 30, 1000, 10**6])
def test_students_bound(freedom):
    assert t_bound(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=0.01)


def test_a_difference_of_means_is_welchs():
    rng = Random(1)
    a, b = [rng.randint(5, 20) for _ in range(25)], [rng.randint(1, 40) for _ in range(15)]
    ours, known = (
        mean_difference(mean(sums(a)), mean(sums(b))),
        stats.ttest_ind(b, a, equal_var=False),
    )
    assert ours.p == pytest.approx(known.pvalue, rel=0.03)
    assert (ours.low, ours.high) == pytest.approx(tuple(known.confidence_interval()), abs=0.03)


def test_holms_correction():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.6]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.6])


def four_seats(rng):
    """Twelfths of a win, which is often shared."""
    winners = rng.sample(range(4), rng.choice([1, 1, 2, 3]))
    return [12 // len(winners) * (seat in winners) for seat in range(4)]


def test_intervals_cover_a_share_of_shared_wins():
    def estimate(rng):
        return share(sums((four_seats(rng)[0], 12) for _ in range(120)))

    assert 0.935 <= coverage(estimate, 1 / 4) <= 0.965


def test_intervals_cover_a_group_with_several_seats_in_a_game():
    """Counting each seat as a toss of its own would cover over 99% of the time."""

    def estimate(rng):
        sizes = rng.choices([1, 2, 3, 4], k=120)
        return share(sums((sum(four_seats(rng)[:size]), 12 * size) for size in sizes))

    assert 0.935 <= coverage(estimate, 1 / 4) <= 0.965


def test_intervals_cover_the_mean_of_skewed_lengths():
    def estimate(rng):
        return mean(sums(rng.choices([5, 10, 20, 60], [4, 3, 2, 1], k=200)))

    assert 0.935 <= coverage(estimate, 15) <= 0.965


def test_ratings_cover_true_strengths():
    elo = [250, 100, 0]

    def estimate(rng):
        pairings = []
        for one, other in (0, 1), (0, 2), (1, 2):
            odds = 1 / (1 + 10 ** ((elo[other] - elo[one]) / 400))
            wins = sum(rng.random() < odds for _ in range(100))
            pairings.append(Pairing(one, other, tosses(wins, 100)))
        return ratings(3, pairings)[0]

    assert 0.93 <= coverage(estimate, elo[0], trials=500) <= 0.975


def test_a_clean_sweep_has_a_finite_rating():
    winner, loser = ratings(2, [Pairing(0, 1, tosses(200, 200))])
    assert winner.value == pytest.approx(400 * log10(200.5 / 0.5))
    assert winner.low > loser.value == 0


def test_a_rule_set_differs_from_itself_in_about_one_trial_of_twenty_at_most():
    trials = [
        lab.compare("niagara", "niagara", 2, 40, "random", settings=QUICK, seed=seed).summary
        for seed in range(100)
    ]
    assert all(each["differences"][0]["a"] != each["differences"][0]["b"] for each in trials)
    assert sum(each["verdict"]["key"] != "lab.verdict.alike" for each in trials) <= 7


def test_a_planted_advantage_is_found():
    settings = {"win_any": 2, "head_start": [0, 0, 1]}
    summary = lab.run("niagara", 3, 40, settings=settings).summary
    [order] = summary["groups"]
    assert order["members"][2]["low"] > 1 / 3
    assert (summary["verdict"]["key"], summary["verdict"]["values"]["member"]) == (
        "lab.verdict.high",
        "3",
    )
