"""“Is this fair?”: a small study that somebody waits for. A server or a browser runs it."""

import secrets
import time
from dataclasses import dataclass, field

from paddlestar.engine.data import Json
from paddlestar.files.rule_sets import RuleSet
from paddlestar.lab.fairness import judged
from paddlestar.lab.findings import crash_finding
from paddlestar.lab.study import Study, new_study
from paddlestar.lab.tally import Tally

GAMES = 2000
SECONDS = 30.0  # of play, after which the games so far must do
UNWATCHED_SECONDS = 15.0  # after which its page is taken to have gone
UNDER_WAY = ("queued", "running")


def lobby_study(rules: RuleSet, players: int) -> Study:
    return new_study(rules, players, ["normal"], GAMES, seed=1, deals=True)


class Enough(Exception):
    """A study is out of time, or no longer wanted."""


@dataclass
class StudyJob:
    study: Study
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    asked_at: float = field(default_factory=time.monotonic)
    began_at: float | None = None
    tally: Tally = field(default_factory=Tally)
    result: Json | None = None
    has_failed: bool = False
    is_cancelled: bool = False

    @property
    def state(self) -> str:
        if self.is_cancelled:
            return "cancelled"
        if self.has_failed:
            return "failed"
        if self.result is not None:
            return "done"
        return "queued" if self.began_at is None else "running"

    def progress(self) -> float:
        if self.state != "running" or self.began_at is None:
            return float(self.state == "done")
        played = self.tally.games + self.tally.crashed
        return min(
            1.0, max(played / self.study.games, (time.monotonic() - self.began_at) / SECONDS)
        )

    def cancel(self) -> None:
        if self.state in UNDER_WAY:
            self.is_cancelled = True

    def check(self) -> None:
        if time.monotonic() - self.asked_at > UNWATCHED_SECONDS:
            self.cancel()
        if self.is_cancelled or self.progress() >= 1:
            raise Enough

    def sum_up(self) -> None:
        if self.is_cancelled:
            return
        tally = self.tally
        result: Json = judged(self.study, tally) | {
            "crashed": tally.crashed,
            "crashes": tally.crashes[:1],
        }
        if tally.crashed:
            result["findings"].insert(0, crash_finding(tally.crashed))
        self.result = result

    def view(self, ahead: int = 0) -> Json:
        state = self.state
        return {
            "id": self.id,
            "state": state,
            "ahead": ahead,
            "progress": self.progress(),
            "played": self.tally.games,
            "result": self.result if state == "done" else None,
        }
