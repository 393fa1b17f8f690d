"""Refusals. Each is a code and its details, so that any reader can have it in their language."""

from typing import Any

from paddlestar.texts import Voice


class PaddlestarError(Exception):
    """Bad input. The `code` is public; the wording is the text `error.<code>`."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return "\n".join(self.lines(Voice()))

    def lines(self, voice: Voice) -> list[str]:
        """The message: one line, and one more for each of a file's `other_faults`."""
        others = [(fault["code"], fault["args"]) for fault in self.details.get("other_faults", [])]
        return [_sentence(voice, *fault) for fault in [(self.code, self.details), *others]]


class RulesError(PaddlestarError, ValueError):
    """A game cannot be played with these settings or this many players."""


class IllegalMove(PaddlestarError, ValueError):
    """The move was refused, and the game is as it was."""


class RecordError(PaddlestarError, ValueError):
    """A record is damaged, or does not replay."""


def brief(value: object) -> str:
    """A user's value, short and with no control characters, for an error message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "…"
    return text if len(text) <= 60 else text[:59] + "…"


def _sentence(voice: Voice, code: str, details: dict[str, Any]) -> str:
    where = details.get("found_at", {})
    known = [part for part in ("file", "line") if where.get(part)]
    place = voice.say(f"where.{'_'.join(known)}", where) if known else ""
    return place + voice.say(f"error.{code}", details)
