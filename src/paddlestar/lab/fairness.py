"""Is it fair? Says what a study's figures come to, in sentences with whole numbers."""

from itertools import groupby
from math import ceil

from paddlestar.engine.data import Json
from paddlestar.lab import fun
from paddlestar.lab.estimates import share
from paddlestar.lab.findings import basis, finding, percent
from paddlestar.lab.shares import Member, even_share, favoured_seats, members, wins
from paddlestar.lab.study import Study
from paddlestar.lab.summary import group_title, member_name, summarise
from paddlestar.lab.tally import Tally
from paddlestar.lab.workspace import Workspace

EVEN_ENOUGH = 0.02  # from an even share: nobody would notice it at a table
SURE_ENOUGH = 0.05  # the most that an interval may leave open, for the rules to be called fair
NARROW = 0.03  # with every margin under this, more games would change no decision
ROUGH = 0.06  # an uneven study goes on until every margin is under this
FEWEST_TO_RANK = 30  # games; with fewer, who is ahead means nothing
WORTH_A_WORD = 0.01


def run(workspace: Workspace, study: Study) -> Json:
    workspace.planned = 0 if study.grows else study.games
    tally = workspace.play(study, is_clear)
    skill = workspace.play_aside(fun.skill_series(study)) if study.grows and tally.games else None
    return judged(study, tally, skill)


def is_clear(study: Study, tally: Tally) -> bool:
    """Whether more games are not worth waiting for."""
    reading = Reading(study, tally)
    if not tally.games or reading.is_mostly_undecided():
        return tally.played >= FEWEST_TO_RANK
    return reading.verdict()["tone"] != "unsure" and reading.margin <= ROUGH


def judged(study: Study, tally: Tally, skill: Tally | None = None) -> Json:
    """`skill` is of the games in which a better bot met worse ones, if they were played."""
    summary, reading = summarise(study, tally), Reading(study, tally)
    verdict, findings = reading.verdict(), []
    summary["can_be_fairer"] = any(map(is_far, reading.members))
    summary["skill"] = None if skill is None else fun.skill(study, skill)
    if tally.games:
        faults = fun.faults(summary)
        findings = [*reading.findings(), *faults, *fun.remarks(study, summary), *_course(summary)]
        if faults and verdict["tone"] == "good":
            verdict = finding("bad", "lab.verdict.even_but_dull")
    words = {"verdict": verdict, "findings": findings, "basis": basis(study, tally.games)}
    return words | summary


def is_far(member: Member) -> bool:
    return bool(member.stands_out) and abs(member.edge) > EVEN_ENOUGH


class Reading:
    """Of who wins."""

    def __init__(self, study: Study, tally: Tally) -> None:
        self.study = study
        self.tally = tally
        self.observer = study.observer()
        self.members = members(study, self.observer, tally)
        self.even = even_share(study, tally)
        self.margin = max((each.margin for each in self.members), default=1.0)

    def is_mostly_undecided(self) -> bool:
        return share(self.tally.happened("winners", "none")).low > 0.5

    def verdict(self) -> Json:
        if not self.tally.games:
            return finding("unsure", "lab.verdict.no_games")
        if self.is_mostly_undecided():
            return finding("bad", "lab.verdict.undecided")
        if far := [each for each in self.members if is_far(each)]:
            worst = max(far, key=lambda each: (each.edge > 0, abs(each.edge)))
            return finding("bad", f"lab.verdict.{worst.stands_out}", **self._name(worst))
        reach = max((each.reach for each in self.members), default=1.0)
        if reach <= SURE_ENOUGH and all(abs(each.edge) <= EVEN_ENOUGH for each in self.members):
            if any(each.stands_out for each in self.members):
                return finding("good", "lab.verdict.nearly_even", points=percent(EVEN_ENOUGH))
            return finding("good", "lab.verdict.even", points=ceil(100 * reach))
        if self.margin <= NARROW:
            return finding("plain", "lab.verdict.close", points=ceil(100 * reach))
        return finding("unsure", "lab.verdict.unsure", points=ceil(100 * reach))

    def findings(self) -> list[Json]:
        groups = [list(group) for _, group in groupby(self.members, lambda each: each.kind)]
        found = [each for group in groups for each in self._on(group, group is groups[0])]
        for seat in favoured_seats(self.study):
            won = wins(self.study, self.tally, "group.seat", str(seat)).estimate.value
            shares = {"share": percent(won), "even": percent(self.even)}
            found.append(finding("plain", "lab.finding.head_start", number=seat + 1, **shares))
        if len(set(self.study.bots)) > 1:
            found.append(finding("unsure", "lab.finding.mixed_bots"))
        return sorted(found, key=lambda each: each["tone"] != "bad")

    def _on(self, group: list[Member], is_weightiest: bool) -> list[Json]:
        """The best and the worst: of the weightiest group always, else if they stand out."""
        found = []
        is_ranked = is_weightiest and self.tally.games >= FEWEST_TO_RANK
        for side, furthest in (("high", max), ("low", min)):
            member = furthest(group, key=lambda each: each.edge)
            shares = {"share": percent(member.wins.estimate.value), "even": percent(self.even)}
            values = self._name(member) | shares
            if member.stands_out:
                tone = "bad" if is_far(member) else "plain"
                found.append(finding(tone, f"lab.finding.{side}", **values))
            elif is_ranked:
                found.append(finding("plain", f"lab.finding.maybe_{side}", **values))
        if found:
            return found
        title = group_title(self.study, group[0].kind)["key"]
        if (reach := max(each.reach for each in group)) > SURE_ENOUGH:
            return [finding("unsure", "lab.finding.too_few", group=title)]
        return [finding("plain", "lab.finding.no_sign", group=title, points=ceil(100 * reach))]

    def _name(self, member: Member) -> Json:
        values: Json = member_name(self.study, self.observer, member.kind, member.id)["values"]
        return values


def _course(summary: Json) -> list[Json]:
    found = []
    if (undecided := summary["undecided"]["share"]) >= WORTH_A_WORD:
        found.append(finding("bad", "lab.finding.undecided", share=percent(undecided)))
    if summary["leader"]["games"]:
        leader = percent(summary["leader"]["win_share"])
        found.append(finding("plain", "lab.finding.leader", share=leader))
    if (shared := summary["shared"]["share"]) >= WORTH_A_WORD:
        found.append(finding("plain", "lab.finding.shared", share=percent(shared)))
    return found
