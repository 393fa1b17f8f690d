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
        return Voice().say(f"error.{self.code}", self.details)


class RulesError(PaddlestarError, ValueError):
    """A game cannot be played with these settings or this many players."""


class IllegalMove(PaddlestarError, ValueError):
    """The move was refused, and the game is as it was."""


class RecordError(PaddlestarError, ValueError):
    """A record is damaged, or does not replay."""
