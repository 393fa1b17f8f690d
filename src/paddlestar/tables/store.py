"""Where tables are kept: what a store must do, and what crosses its border."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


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
    group_id: str | None = None  # until the group has counted the game
    group_due: float | None = None  # when the group should look at the table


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


class Store(Protocol):
    """Each method raises `StorageError` if it fails."""

    is_shared: bool  # with other servers, which may have written what this one has not seen

    async def write(self, writes: Sequence[Write]) -> None:
        """All of them or none. Raises `ClashError` if a row's number is taken."""

    async def rows(self, table_id: str, after: int = 0) -> list[Row]: ...

    async def delete(self, table_id: str) -> None: ...

    async def due(self, now: float) -> list[str]:
        """The tables whose heading says that it is time to act."""

    async def postpone(self, alarms: Sequence[Alarm]) -> None: ...

    async def table_with_code(self, code: str, now: float) -> str | None: ...

    async def close(self) -> None: ...
