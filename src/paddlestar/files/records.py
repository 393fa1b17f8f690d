"""Reads a record file into the exact form that the engine replays."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from paddlestar.engine.data import Json
from paddlestar.engine.game import RECORD_FORMAT, RECORD_VERSION
from paddlestar.engine.move import is_correction
from paddlestar.engine.record import opening, replay
from paddlestar.errors import RecordError, RulesError, brief
from paddlestar.files.decoding import MEGABYTE, contents, decode
from paddlestar.files.faults import Faults
from paddlestar.files.json_text import parse_json
from paddlestar.files.parts import KeyValue, key_values, read_box, sort_out
from paddlestar.files.settings import SettingsReader
from paddlestar.files.spelling import as_number, bare, plain
from paddlestar.games.shelf import find_box

MOST_RECORD_BYTES = 20 * MEGABYTE
KEYS = ("format", "version", "game", "rules", "seats", "moves")
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can spell one, but nothing can store it


def load_record(path: str | os.PathLike[str]) -> Json:
    file = os.fspath(path)
    return read_record(contents(file, MOST_RECORD_BYTES, Faults(RecordError, file)), file)


def read_record(data: bytes, file: str | None = None, most_moves: int | None = None) -> Json:
    """A record that is known to replay. `RecordError` lists its faults, each with its line."""
    faults = Faults(RecordError, file)
    parts = _parts(parse_json(decode(data, MOST_RECORD_BYTES, faults), faults), faults)
    moves = parts["moves"].value if "moves" in parts else None
    if most_moves is not None and isinstance(moves, list) and len(moves) > most_moves:
        raise RecordError("too_many_moves", most=most_moves)  # before the time goes on them
    box = read_box(parts["game"], faults) if "game" in parts else None
    reader = None if box is None else SettingsReader(box, faults)
    record = {
        "format": RECORD_FORMAT,
        "version": RECORD_VERSION,
        "game": box and box.name,
        "rules": reader and reader.read_table(parts.get("rules")),
        "seats": [_seat(seat, faults) for seat in _items(parts, "seats", faults)],
        "moves": [_move(move, faults) for move in _items(parts, "moves", faults)],
    }
    faults.raise_any()
    try:
        _respell_and_replay(record)
    except RecordError as error:
        if error.code == "record_move":
            spot = (*parts["moves"].spot, error.details["number"] - 1)
        elif error.details.get("cause") == "error.player_count":
            spot = parts["seats"].spot
        else:
            assert reader is not None
            spot = reader.spot_of(error, parts.get("rules", parts["game"]).spot)
        raise faults.fatal(spot, error.code, **error.details) from error
    return record


def _respell_and_replay(record: Json) -> None:
    """Gives each move the letter case and spacing of its game's notation, and plays it."""
    game = opening(record, find_box)
    notations = game.rulebook.moves.keys() | game.rulebook.outcomes.keys()
    by_spelling = {plain(notation): notation for notation in notations}
    for move in record["moves"]:
        if move[1] not in notations:
            typed = plain(move[1])
            move[1] = typed if is_correction(typed) else by_spelling.get(typed, move[1])
    for _events in replay(game, record["moves"]):
        pass


def _parts(document: object, faults: Faults) -> dict[str, KeyValue]:
    """The record's parts, once it is clear that this is a record of a version that we know."""
    parts, strays = sort_out(
        key_values(document) if isinstance(document, dict) else [], KEYS, faults
    )
    form = parts["format"].value if "format" in parts else None
    if not isinstance(form, str) or bare(form) != bare(RECORD_FORMAT):
        raise faults.fatal(None, "not_a_record")
    version = parts.get("version", KeyValue("version", None, ()))
    if version.value is True or _number(version.value) != RECORD_VERSION:
        raise faults.fatal(version.spot, "record_version", version=brief(version.value))
    missing = [key for key in KEYS if key not in parts]
    for stray in strays:
        # Other programs may add keys of their own. One that is meant to be ours is a fault.
        meant = "rules" if bare(stray.key) in ("settings", "preset") else bare(stray.key[:60])
        if near := get_close_matches(meant, missing, n=1, cutoff=0.75):
            faults.add(
                stray.spot, "unknown_key", key=brief(stray.key), hint="hint.near", near=near[0]
            )
    if "game" in missing:
        faults.add(None, "record_part", part="game")
    return parts


def _items(parts: dict[str, KeyValue], key: str, faults: Faults) -> Iterator[KeyValue]:
    part = parts.get(key)
    if part is None or not isinstance(part.value, list):
        faults.add(part.spot if part else None, "record_part", part=key)
        return
    for index, item in enumerate(part.value):
        yield KeyValue(key, item, (*part.spot, index))


def _seat(seat: KeyValue, faults: Faults) -> Json:
    if not isinstance(seat.value, dict):
        faults.add(seat.spot, "record_seat", value=brief(seat.value))
        return {}
    parts, _ = sort_out(key_values(seat.value, seat.spot), ("name", "bot"), faults)
    given = {key: part for key, part in parts.items() if part.value is not None}
    for part in given.values():
        if not isinstance(part.value, str) or HALF_A_CHARACTER.search(part.value):
            faults.add(part.spot, "name_not_text", value=brief(part.value))
    return {key: part.value for key, part in given.items()}


def _move(move: KeyValue, faults: Faults) -> list[Any]:
    match move.value:
        case [seat, str(notation)]:
            return [_number(seat), notation]
    faults.add(move.spot, "record_entry", number=int(move.spot[-1]) + 1, entry=brief(move.value))
    return []


def _number(value: object) -> object:
    """A seat or a version. Neither is ever in the thousands, so `1.000` is just wrong."""
    try:
        return as_number(value)
    except RulesError:
        return value
