"""Reading a record: its rules and its moves are the whole game."""

from collections.abc import Callable, Iterator
from typing import Any

from paddlestar.engine.box import Box
from paddlestar.engine.event import Event
from paddlestar.engine.game import RECORD_FORMAT, RECORD_VERSION, Game
from paddlestar.engine.settings import whole_number
from paddlestar.engine.sources import override
from paddlestar.errors import IllegalMove, RecordError, RulesError, brief


def opening(record: Any, find_box: Callable[[object], Box]) -> Game:
    """The record's game, before its first move."""
    if not isinstance(record, dict) or record.get("format") != RECORD_FORMAT:
        raise RecordError("not_a_record")
    if whole_number(record.get("version")) != RECORD_VERSION:
        raise RecordError("record_version", version=brief(record.get("version")))
    seats = record.get("seats")
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        raise RecordError("record_part", part="seats")
    if not isinstance(record.get("moves"), list):
        raise RecordError("record_part", part="moves")
    try:
        box = find_box(record.get("game"))
        settings = override(box.first_release(), record.get("rules", {}), box.settings)
        return box.new_game(len(seats), settings)
    except RulesError as error:
        raise _caused("record_rules", error) from error


def replay(game: Game, moves: list[Any]) -> Iterator[list[Event]]:
    """Plays the moves one at a time, and gives what happened in each."""
    for number, entry in enumerate(moves, 1):
        if not isinstance(entry, list | tuple) or len(entry) != 2:
            raise RecordError("record_entry", number=number, entry=brief(entry))
        events: list[Event] = []
        try:
            game.play(entry[0], entry[1], events)
        except IllegalMove as error:
            raise _caused("record_move", error, number=number) from error
        yield events


def _caused(code: str, cause: RulesError | IllegalMove, **details: Any) -> RecordError:
    return RecordError(code, **(cause.details | details), cause=f"error.{cause.code}")
