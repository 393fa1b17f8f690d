"""Finds settings for a goal, near the original, and confirms them on seeds that chose nothing."""

from dataclasses import dataclass, replace

from paddlestar.engine.data import Json
from paddlestar.errors import brief
from paddlestar.files import write_rules
from paddlestar.lab.fairness import EVEN_ENOUGH, judged
from paddlestar.lab.findings import basis, finding, percent
from paddlestar.lab.study import MOST_GAMES, LabError, Study, within
from paddlestar.lab.summary import heading
from paddlestar.lab.switches import changes_between
from paddlestar.lab.tally import Tally
from paddlestar.lab.tuning.dials import dials
from paddlestar.lab.tuning.goal import Goal
from paddlestar.lab.tuning.search import Search
from paddlestar.lab.workspace import Workspace

MOST_TRIALS = 1000
MOST_ROUNDS = 10_000


@dataclass(frozen=True)
class Wish:
    even: bool  # also the goal when there is no other
    rounds: float | None
    vary: list[str]
    trials: int
    confirm: int  # games


def tune(workspace: Workspace, study: Study, wish: Wish) -> Json:
    """`study.games` is for each trial."""
    trials = within("trials", wish.trials, 1, MOST_TRIALS)
    confirm = within("confirm", wish.confirm, 1, MOST_GAMES)
    rounds = wish.rounds
    if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        raise LabError("lab_number", name="rounds", value=brief(rounds), low=1, high=MOST_ROUNDS)
    even = wish.even or rounds is None
    if even and not study.deals:
        raise LabError("even_needs_dealing")
    kind, members = next(iter(study.observer().groups().items()))
    goal = Goal(study.players, kind, members if even else [], rounds)
    goals = ["even"] * even + ["length"] * (rounds is not None)
    search = Search(workspace, study, goal, dials(study, goals, wish.vary))

    workspace.planned = (trials + 1) * study.games + confirm
    original = replace(study, label="original")
    before = judged(original, workspace.play(original))
    best = search.best(trials)
    if best is None:
        raise LabError("nothing_playable")
    tuned = replace(study, rules=search.rules_at(best), games=confirm, label="confirm")
    tally = workspace.play(tuned)
    after, changes = judged(tuned, tally), changes_between(study.rules, tuned.rules.settings)
    is_met = bool(tally.games and (abs(goal.misses(tally)) <= 1).all())
    return {
        "verdict": _verdict(is_met, changes),
        "findings": _findings(goal, tally, before, after),
        "basis": basis(study, tally.games),
        **heading(study),
        "games": tally.games,
        "goal": {"even": kind if even else None, "rounds": rounds, "met": is_met},
        "changes": changes,
        "rule_set": write_rules(tuned.rules),
        "before": before,
        "after": after,
    }


def _verdict(is_met: bool, changes: list[Json]) -> Json:
    if not is_met:
        return finding("bad", "lab.verdict.goal_missed")
    key = "lab.verdict.goal_met" if changes else "lab.verdict.goal_met_already"
    return finding("good", key, count=len(changes))


def _findings(goal: Goal, tally: Tally, before: Json, after: Json) -> list[Json]:
    misses, found = abs(goal.misses(tally)), []
    if goal.members:
        tone = "good" if misses[: len(goal.members)].max() <= 1 else "bad"
        gaps = {"a": _widest_gap(goal, before), "b": _widest_gap(goal, after)}
        found.append(finding(tone, "lab.finding.gap", **gaps, points=percent(EVEN_ENOUGH)))
    lengths = {"a": before["rounds"]["mean"], "b": after["rounds"]["mean"]}
    if goal.rounds is None:
        return [*found, finding("plain", "lab.finding.new_length", **lengths)]
    tone = "good" if misses[-1] <= 1 else "bad"
    return [*found, finding(tone, "lab.finding.target", **lengths, target=float(goal.rounds))]


def _widest_gap(goal: Goal, summary: Json) -> float:
    """In points, between a member's share and an even one."""
    groups = [group for group in summary["groups"] if group["id"] == goal.kind]
    shares = [member["estimate"]["win_share"] for group in groups for member in group["members"]]
    return float(100 * max((abs(share - 1 / goal.players) for share in shares), default=0))
