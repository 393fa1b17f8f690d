"""What the lab says, as `{"key", "values"}`: a text to be filled in in the reader's language."""

from typing import Any

from paddlestar.engine.data import Json
from paddlestar.lab.study import Study


def say(key: str, **values: Any) -> Json:
    return {"key": key, "values": values}


def finding(tone: str, key: str, **values: Any) -> Json:
    """`tone` is "good", "bad", "unsure" or "plain"."""
    return say(key, **values) | {"tone": tone}


def crash_finding(count: int) -> Json:
    return finding("bad", "lab.finding.crashed", count=count)


def basis(study: Study, games: int) -> Json:
    bots = list(dict.fromkeys(study.bots))
    return say("lab.basis", games=games, players=study.players, bots=bots)


def percent(share: float) -> int:
    return round(100 * share)
