"""What the worker's script, `web/local/table-worker.js`, does for the Python in it."""

from collections.abc import Awaitable
from typing import Protocol


class Bytes(Protocol):
    """A `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Host(Protocol):
    """Only text crosses, since Pyodide would keep a proxy of anything else."""

    def holds(self, table_id: str) -> bool:
        """Whether this is the tab that may write the table."""

    def claim(self, table_id: str) -> Awaitable[None]:
        """Takes the table from any other tab."""

    def storage(self, deed: str, arguments: str) -> Awaitable[str]:
        """Gives `{"result"}` or `{"fault"}`, as JSON."""

    def think(self, job: str, seconds: float) -> Awaitable[str]:
        """Has `thinking.run_job` called in another worker. Gives "late" or "lost" if that fails."""

    def send(self, feed: int, message: str) -> None: ...
