"""Is it fair? Says what a study's figures come to, in sentences with whole numbers."""

from math import ceil

from paddlestar.engine.data import Json
from paddlestar.lab.findings import basis, finding, percent
from paddlestar.lab.study import Study
from paddlestar.lab.summary import summarise
from paddlestar.lab.tally import Tally
from paddlestar.lab.workspace import Workspace

EVEN_ENOUGH = 0.02  # from an even share: nobody would notice it at a table
SURE_ENOUGH = 0.06  # the most that an interval may leave open, for the rules to be called fair
WORTH_A_WORD = 0.01


def run(workspace: Workspace, study: Study) -> Json:
    workspace.planned = study.games
    return judged(study, workspace.play(study))


def judged(study: Study, tally: Tally) -> Json:
    summary = summarise(study, tally)
    words = {"verdict": _verdict(summary), "findings": _findings(summary) if tally.games else []}
    return words | {"basis": basis(study, tally.games)} | summary


def _verdict(summary: Json) -> Json:
    even = summary["even_share"]
    members = [member for group in summary["groups"] for member in group["members"]]
    if not summary["games"]:
        return finding("unsure", "lab.verdict.no_games")
    if summary["undecided"]["low"] > 0.5:
        return finding("bad", "lab.verdict.undecided")
    for side in ("high", "low"):
        if (member := _furthest(members, side, even)) and _is_far(member, even):
            return finding("bad", f"lab.verdict.{side}", **member["name"]["values"])
    reach = max((max(each["high"] - even, even - each["low"]) for each in members), default=1)
    if reach > SURE_ENOUGH:
        return finding("unsure", "lab.verdict.unsure", points=ceil(100 * reach))
    if any(member["stands_out"] for member in members):
        return finding("good", "lab.verdict.nearly_even", points=percent(EVEN_ENOUGH))
    return finding("good", "lab.verdict.even", points=ceil(100 * reach))


def _findings(summary: Json) -> list[Json]:
    found = [
        each for group in summary["groups"] for each in _on_group(group, summary["even_share"])
    ]
    if len(set(summary["bots"])) > 1:
        found.append(finding("unsure", "lab.finding.mixed_bots"))
    if (undecided := summary["undecided"]["share"]) >= WORTH_A_WORD:
        found.append(finding("bad", "lab.finding.undecided", share=percent(undecided)))
    found.append(finding("plain", "lab.finding.length", rounds=round(summary["rounds"]["mean"])))
    if summary["leader"]["games"]:
        leader = percent(summary["leader"]["win_share"])
        found.append(finding("plain", "lab.finding.leader", share=leader))
    if (shared := summary["shared"]["share"]) >= WORTH_A_WORD:
        found.append(finding("plain", "lab.finding.shared", share=percent(shared)))
    return sorted(found, key=lambda each: each["tone"] != "bad")


def _on_group(group: Json, even: float) -> list[Json]:
    found = []
    for side in ("high", "low"):
        if member := _furthest(group["members"], side, even):
            values = member["name"]["values"]
            if _is_far(member, even):
                shares = {"share": percent(member["win_share"]), "even": percent(even)}
                found.append(finding("bad", f"lab.finding.{side}", **values, **shares))
            else:
                found.append(finding("plain", f"lab.finding.slightly_{side}", **values))
    return found or [finding("plain", "lab.finding.no_sign", group=group["title"]["key"])]


def _furthest(members: list[Json], side: str, even: float) -> Json | None:
    standing_out = [member for member in members if member["stands_out"] == side]
    return max(standing_out, key=lambda member: abs(member["win_share"] - even), default=None)


def _is_far(member: Json, even: float) -> bool:
    return bool(abs(member["win_share"] - even) > EVEN_ENOUGH)
