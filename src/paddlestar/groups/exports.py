"""A group as a spreadsheet, and as one file that another server can take in."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from paddlestar.engine.data import Json
from paddlestar.files.decoding import decode
from paddlestar.files.faults import Faults
from paddlestar.files.spreadsheet import csv_bytes
from paddlestar.groups import limits
from paddlestar.groups.group import Group, Id, KeptRules
from paddlestar.groups.results import Result
from paddlestar.storage.groups import ResultRow
from paddlestar.tables.names import look_of
from paddlestar.tables.refusals import BadRequestError
from paddlestar.texts import Voice

COLUMNS = [
    *("date", "season", "game", "rules", "how", "rounds", "id"),
    *("player", "kind", "won", "score", "title", "character", "luck"),
]


class KeptGame(Struct):
    result: Result
    record: dict[str, Any]  # it is checked like any other, when it is opened


class Heading(Struct):
    format: Literal["paddlestar-group"]
    version: int


class GroupFile(Heading):
    """It has the links' hashes, so that they open the group where it arrives, and no devices."""

    saved_by: Id
    group: Group
    rule_sets: Annotated[list[KeptRules], Meta(max_length=limits.RULE_SETS)]
    games: Annotated[list[KeptGame], Meta(max_length=limits.RESULTS)]


def write_group(
    group: Group, saved_by: str, rule_sets: Sequence[KeptRules], rows: Sequence[ResultRow]
) -> bytes:
    members = [structs.replace(member, devices=[]) for member in group.members]
    games = [{"result": msgspec.Raw(row.data), "record": msgspec.Raw(row.record)} for row in rows]
    return msgspec.json.encode(
        {
            "format": "paddlestar-group",
            "version": 1,
            "saved_by": saved_by,
            "group": structs.replace(group, members=members),
            "rule_sets": rule_sets,
            "games": games,
        }
    )


def read_group(data: bytes) -> GroupFile:
    text = decode(data, limits.FILE_BYTES, Faults(BadRequestError))
    try:
        if (version := msgspec.json.decode(text, type=Heading).version) != 1:
            raise BadRequestError("group_file_newer", version=version)
        file = msgspec.json.decode(text, type=GroupFile)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadRequestError("not_a_group_file", reason=str(error)[:200]) from error
    if reason := next(_contradictions(file), None):
        raise BadRequestError("not_a_group_file", reason=reason)
    for member in file.group.members:
        member.devices, member.link = [], None if member.gone else member.link
    return file


def _contradictions(file: GroupFile) -> Iterator[str]:
    group, members = file.group, {member.id for member in file.group.members}
    if len(members) < len(group.members):
        yield "Two members have the same `id`"
    if len({game.result.id for game in file.games}) < len(file.games):
        yield "Two games have the same `id`"
    if all(member.id != file.saved_by for member in group.present()):
        yield "`saved_by` is not a member"
    names = [member.name for member in group.present()]
    if len(names) > limits.MEMBERS:
        yield f"It has more than {limits.MEMBERS} members"
    if len(set(map(look_of, names))) < len(names):
        yield "Two members have the same `name`"
    if not all(map(look_of, [group.name, *(member.name for member in group.members)])):
        yield "A `name` cannot be seen"
    if not any(member.organiser for member in group.present()):
        yield "No member is an `organiser`"
    for number, game in enumerate(file.games):
        named = [place.member for place in game.result.places if place.member]
        if len(members.intersection(named)) < len(named):
            yield f"A `member` is unknown or there twice - at `$.games[{number}]`"


def results_csv(group: Group, results: Sequence[Result]) -> bytes:
    """A row for each player in each game, the earliest first."""
    return csv_bytes(COLUMNS, (row for each in reversed(results) for row in _rows(group, each)))


def _in_words(name: str | None) -> str | None:
    """The key of a name or a title, or else a name that somebody made up."""
    return Voice().say(name) if name and name.endswith((".name", ".title")) else name


def _rows(group: Group, result: Result) -> Iterator[Json]:
    season = group.season_of(result.played)
    for place in result.places:
        yield {
            "date": f"{datetime.fromtimestamp(result.played, UTC):%Y-%m-%d %H:%M}",
            "season": group.seasons[season - 2].name if season > 1 else "",
            "game": result.game,
            "rules": result.preset + (f" with {result.changes} changed" if result.changes else ""),
            "how": result.how,
            "rounds": result.rounds,
            "id": result.id,
            "player": group.name_of(place.member) or place.name,
            "kind": "member" if place.member else "bot" if place.bot else "guest",
            "won": int(place.won),
            "score": place.score,
            "title": _in_words(place.title),
            "character": _in_words(place.character),
            "luck": place.luck,
        }
