"""“Is this fair?”: a study that somebody watches as it grows. A server or a browser runs it."""

import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from paddlestar.engine.data import Json
from paddlestar.files import RuleSet, named_rules
from paddlestar.games.shelf import find_box, game_names
from paddlestar.lab import fun
from paddlestar.lab.cure import Cure
from paddlestar.lab.fairness import is_clear, judged
from paddlestar.lab.findings import crash_finding
from paddlestar.lab.known import Known, stored
from paddlestar.lab.series import Series
from paddlestar.lab.study import MOST_UNASKED, Study, new_study, within
from paddlestar.lab.tally import Tally

SECONDS = 30.0  # of play, after which the games so far must do
SKILL_SECONDS = 15.0
CURE_SECONDS = 240.0
UNWATCHED_SECONDS = 15.0  # after which its page is taken to have gone
UNDER_WAY = ("queued", "running")


@dataclass(frozen=True)
class Question:
    study: Study
    least: int = 0  # games, even if the answer is clear sooner
    wants_cure: bool = False


def lobby_question(rules: RuleSet, players: int, least: int = 0, cure: bool = False) -> Question:
    study = new_study(rules, players, ["normal"], MOST_UNASKED, seed=1, deals=True)
    return Question(replace(study, grows=True), within("games", least, 0, MOST_UNASKED), cure)


def preset_studies() -> Iterator[Study]:
    for box in map(find_box, game_names()):
        for preset, settings in box.presets.items():
            for players in range(box.seats_needed(settings), box.seats_allowed(settings) + 1):
                yield lobby_question(named_rules(f"{box.name}:{preset}"), players).study


class Unwanted(Exception):
    """A study was cancelled, or nobody watches it."""


@dataclass
class StudyJob:
    question: Question
    known: Known = field(default_factory=Known)
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    asked_at: float = field(default_factory=time.monotonic)
    began_at: float | None = None
    stage: str = "shares"  # then "skill", and "cure" if one is wanted
    so_far: Json | None = None
    is_done: bool = False
    has_failed: bool = False
    is_cancelled: bool = False
    _series: Series | None = None
    _cure: Cure | None = None

    @property
    def state(self) -> str:
        if self.is_cancelled:
            return "cancelled"
        if self.has_failed:
            return "failed"
        if self.is_done:
            return "done"
        return "queued" if self.began_at is None else "running"

    def recall(self, earlier: Iterable["StudyJob"]) -> None:
        """Goes on from the most that is known of these rules. That may be the whole answer."""
        study = self.question.study
        known = [job.known for job in earlier if job.question.study == study]
        self.known = replace(max([*known[::-1], stored(study)], key=lambda k: k.tally.played))
        if self.known.tally.played and all(series.is_over for series in self._plan()):
            self.is_done = True

    def plan(self) -> Iterator[Series]:
        """The studies to play, one after the other."""
        self.began_at = time.monotonic()
        yield from self._plan()
        self.is_done = True

    def cancel(self) -> None:
        if self.state in UNDER_WAY:
            self.is_cancelled = True

    def check(self) -> None:
        """For whoever plays the games to call often."""
        if time.monotonic() - self.asked_at > UNWATCHED_SECONDS:
            self.cancel()
        if self.is_cancelled:
            raise Unwanted
        series = self._series
        if self.stage == "shares" and series and series.tally is not self.known.tally:
            self.known.tally = series.tally
            self._sum_up()

    def view(self, ahead: int = 0) -> Json:
        state, so_far = self.state, self.so_far
        return {
            "id": self.id,
            "state": state,
            "ahead": ahead,
            "stage": self.stage,
            "progress": self._progress(),
            "played": self.known.tally.games,
            "so_far": so_far if state in UNDER_WAY else None,
            "result": so_far if state == "done" else None,
        }

    def _plan(self) -> Iterator[Series]:
        question, known = self.question, self.known
        self.stage = "shares"
        if not question.wants_cure or not known.tally.played:
            self._sum_up()
            yield self._begin(Series(question.study, known.tally, self._is_enough), SECONDS)
            self.check()
            self.stage = "skill"
            if known.tally.games:
                contest = fun.skill_series(question.study, known.skill)
                yield self._begin(contest, SKILL_SECONDS)
                known.skill = contest.tally
        self._sum_up()
        if question.wants_cure and known.cure is None:
            self.stage = "cure"
            yield from self._seek_cure()
            self._sum_up()

    def _seek_cure(self) -> Iterator[Series]:
        cure = self._cure = Cure(self.question.study)
        deadline = time.monotonic() + CURE_SECONDS
        for series in cure.search():
            if cure.steps:
                self._sum_up()
            yield self._begin(series, deadline - time.monotonic())
            if not series.is_complete:
                break
        self.known.cure = cure.to_json()

    def _begin(self, series: Series, seconds: float) -> Series:
        series.deadline = time.monotonic() + seconds
        self._series = series
        return series

    def _is_enough(self, study: Study, tally: Tally) -> bool:
        return tally.played >= self.question.least and is_clear(study, tally)

    def _progress(self) -> float:
        """Of the time that it may take. It is often done sooner."""
        if self.state != "running" or self.began_at is None:
            return float(self.state == "done")
        allowed = CURE_SECONDS if self.stage == "cure" else SECONDS + SKILL_SECONDS
        return min(1.0, (time.monotonic() - self.began_at) / allowed)

    def _sum_up(self) -> None:
        tally, cure = self.known.tally, self.known.cure
        if not tally.played and self.stage == "shares":
            return
        if cure is None and self._cure is not None and self._cure.steps:
            cure = self._cure.to_json()
        result = judged(self.question.study, tally, self.known.skill)
        result |= {"crashed": tally.crashed, "crashes": tally.crashes[:1]}
        result["cure"] = cure if self.question.wants_cure else None
        if tally.crashed:
            result["findings"].insert(0, crash_finding(tally.crashed))
        self.so_far = result
