"""Is it fun? What can spoil a game in which everybody has the same chance."""

from dataclasses import replace

from paddlestar.engine.data import Json
from paddlestar.lab.findings import finding, percent
from paddlestar.lab.series import Series
from paddlestar.lab.shares import wins
from paddlestar.lab.study import Study
from paddlestar.lab.switches import switches
from paddlestar.lab.tally import Tally

BETTER, WORSE = "normal", "easy"
SKILL_GAMES = 600  # at most
FEWEST_FOR_SKILL = 40
LITTLE_SKILL = 1.6  # times as many wins for the better bot as for each worse one

LONG = 28  # rounds
SHORT = 3  # rounds
OFTEN = 0.08  # of the games
IDLE = 0.25  # of the turns
RARE = 0.03  # of the games


def skill_series(study: Study, tally: Tally | None = None) -> Series:
    """One better bot among worse ones, until it is clear whether it does much better."""
    bots = (BETTER, *[WORSE] * (study.players - 1))
    contest = replace(study, bots=bots, games=SKILL_GAMES, label="skill", rotates=True, grows=True)
    return Series(contest, tally or Tally(), _is_skill_clear)


def skill(study: Study, tally: Tally) -> Json | None:
    """The better bot's share, and how many times as often it wins as each of the others."""
    if tally.games < FEWEST_FOR_SKILL:
        return None
    contest = skill_series(study).study
    better, worse = (wins(contest, tally, "group.bot", bot) for bot in (BETTER, WORSE))
    times = better.estimate.value / worse.estimate.value if worse.estimate.value else None
    return {"games": tally.games, "times": times} | better.to_json()


def faults(summary: Json) -> list[Json]:
    found, rounds = [], summary["rounds"]
    if _is_long(rounds):
        found.append(finding("bad", "lab.finding.long", rounds=round(rounds["mean"])))
    if (contest := summary["skill"]) and (times := contest["times"]) and times < LITTLE_SKILL:
        found.append(finding("bad", "lab.finding.luck", **_skill_values(summary)))
    idle = summary["lost_turns"]["mean"] / (rounds["mean"] * summary["players"])
    if idle >= IDLE:
        found.append(finding("bad", "lab.finding.idle", share=percent(idle)))
    return found


def remarks(study: Study, summary: Json) -> list[Json]:
    found, rounds = [], summary["rounds"]
    if not _is_long(rounds):
        found.append(finding("plain", "lab.finding.length", rounds=round(rounds["mean"])))
    short = sum(games for length, games in rounds["counts"] if length <= SHORT) / summary["games"]
    if short >= OFTEN and summary["games"] * short >= 10:
        found.append(finding("plain", "lab.finding.short", share=percent(short), rounds=SHORT))
    if (contest := summary["skill"]) and (contest["times"] or LITTLE_SKILL) >= LITTLE_SKILL:
        found.append(finding("plain", "lab.finding.skill", **_skill_values(summary)))
    if rare := _rare_rules(study, summary):
        found.append(finding("plain", "lab.finding.rare", rules=rare, share=percent(RARE)))
    return found


def _rare_rules(study: Study, summary: Json) -> list[str]:
    """The names of those that could be switched off, and would hardly be missed."""
    silent = [rule.key for rule in study.rulebook().rules if rule.is_silent()]
    names = {each.id: each.name for each in switches(study) if each.id not in silent}
    rules = [rule for rule in summary["rules"] if rule["id"] in names]
    return [names[rule["id"]] for rule in rules if rule["games"]["high"] < RARE]


def _is_long(rounds: Json) -> bool:
    return rounds["low"] is not None and rounds["low"] >= LONG


def _skill_values(summary: Json) -> Json:
    share = summary["skill"]["estimate"]["win_share"]
    return {"share": percent(share), "even": percent(1 / summary["players"])}


def _is_skill_clear(study: Study, tally: Tally) -> bool:
    estimate = wins(study, tally, "group.bot", BETTER).estimate
    line = LITTLE_SKILL / (LITTLE_SKILL + study.players - 1)
    return tally.games >= FEWEST_FOR_SKILL and not estimate.low <= line <= estimate.high
