"""What differs between two rule sets, and which differences are more than noise."""

from dataclasses import replace

from paddlestar.engine.data import Json
from paddlestar.files import RuleSet
from paddlestar.lab.estimates import (
    ALPHA,
    Mean,
    Share,
    holm,
    mean,
    mean_difference,
    share,
    share_difference,
)
from paddlestar.lab.findings import basis, finding, say
from paddlestar.lab.shares import group_members, wins
from paddlestar.lab.study import LabError, Study
from paddlestar.lab.summary import heading, member_name
from paddlestar.lab.tally import Tally
from paddlestar.lab.workspace import Workspace

Figures = dict[str, tuple[Json, Share | Mean]]  # by id: its name, and what was measured
MOST_FINDINGS = 5


def compare(workspace: Workspace, study: Study, other: RuleSet) -> Json:
    if other.game != study.rules.game:
        raise LabError("different_games", one=study.rules.game, other=other.game)
    a, b = replace(study, label="a"), replace(study, label="b", rules=other)
    b.rulebook()  # refuses B before A is played
    workspace.planned = 2 * study.games
    in_a, in_b = workspace.play(a), workspace.play(b)
    changes = differences(figures(a, in_a), figures(b, in_b))
    correct(changes)
    real = real_changes(changes)
    verdict = (
        finding("plain", "lab.verdict.differ", count=len(real))
        if real
        else finding("unsure", "lab.verdict.alike")
    )
    return {
        "verdict": verdict,
        "findings": [told(change, "lab.finding.in_b") for change in real[:MOST_FINDINGS]],
        "basis": basis(study, in_a.games + in_b.games),
        **heading(a),
        "b": {key: heading(b)[key] for key in ("preset", "name", "settings")},
        "games": in_a.games + in_b.games,
        "differences": changes,
    }


def figures(study: Study, tally: Tally) -> Figures:
    """What rule sets are compared by."""
    observer, game = study.observer(), study.rules.game
    found: Figures = {
        "rounds": (say("lab.figure.rounds"), mean(tally.of("rounds"))),
        "lost_turns": (say("lab.figure.lost_turns"), mean(tally.of("lost_turns"))),
        "undecided": (say("lab.figure.undecided"), share(tally.happened("winners", "none"))),
        "shared": (say("lab.figure.shared"), share(tally.happened("winners", "shared"))),
    }
    if tally.of("leader").games:
        found["leader"] = say("lab.figure.leader"), share(tally.of("leader"))
    for ending in observer.endings():
        name = say(f"{game}.lab.ending.{ending}")
        found[f"ending.{ending}"] = name, share(tally.happened("ending", ending))
    for kind, member in group_members(study, observer, tally):
        name = say("lab.figure.wins", **member_name(study, observer, kind, member)["values"])
        found[f"{kind}.{member}"] = name, wins(study, tally, f"group.{kind}", member).estimate
    return found


def differences(before: Figures, after: Figures) -> list[Json]:
    """In each figure that both have. Their `p` is not yet corrected."""
    changes = []
    for key in [key for key in before if key in after]:
        (name, a), (_, b) = before[key], after[key]
        if isinstance(a, Share) and isinstance(b, Share):
            unit, change = "share", share_difference(a, b)
        else:
            assert isinstance(a, Mean)
            assert isinstance(b, Mean)
            unit, change = "number", mean_difference(a, b)
        sides = {"a": a.to_json("value"), "b": b.to_json("value")}
        test = {"p": change.p, "effect": change.effect}
        changes.append({"id": key, "name": name, "unit": unit} | sides | change.to_json("change"))
        changes[-1] |= test
    return changes


def correct(changes: list[Json]) -> None:
    """Marks as `real` those that stand once all of them are counted as one family of questions."""
    for change, p in zip(changes, holm([change["p"] for change in changes]), strict=True):
        change |= {"p": p, "real": p < ALPHA}


def real_changes(changes: list[Json]) -> list[Json]:
    """The largest first."""
    return sorted((each for each in changes if each["real"]), key=lambda each: -each["effect"])


def told(change: Json, key: str, **values: object) -> Json:
    scale = 100 if change["unit"] == "share" else 1
    return finding(
        "plain",
        key,
        **change["name"]["values"],
        **values,
        figure=change["name"]["key"],
        unit=f"lab.change.{change['unit']}",
        a=float(scale * change["a"]["value"]),
        b=float(scale * change["b"]["value"]),
    )
