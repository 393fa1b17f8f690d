"""What crosses the border between the tables and their storage."""

from typing import NamedTuple


class Row(NamedTuple):
    """One entry of a log. Its number is the table's version after it."""

    table_id: str
    number: int
    time: float
    kind: str
    data: str


class Heading(NamedTuple):
    """What must be found without reading a log. All of it follows from the log."""

    due: float | None
    code: str | None
    code_expires: float | None
    summary: str


class Write(NamedTuple):
    row: Row
    heading: Heading | None  # if it has changed


class Alarm(NamedTuple):
    """When a table next needs a server, as long as it stays at that version."""

    table_id: str
    version: int
    due: float | None


class ClashError(Exception):
    """Another writer has used that number, or has deleted the table."""
