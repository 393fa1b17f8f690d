"""The tables' store in the browser's IndexedDB. Only a log's rows are kept there."""

import json
from collections.abc import Sequence
from typing import Any

from paddlestar.browser.host import Host
from paddlestar.tables.refusals import StorageError
from paddlestar.tables.store import Alarm, ClashError, Row, Write


class BrowserStore:
    is_shared = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self._due: dict[str, float | None] = {}  # of the tables that this tab has opened

    async def write(self, writes: Sequence[Write]) -> None:
        await self._ask("write", [row._asdict() for row, _ in writes])
        self._due |= {row.table_id: heading.due for row, heading in writes if heading}

    async def rows(self, table_id: str, after: int = 0) -> list[Row]:
        return [Row(**row) for row in await self._ask("rows", table_id, after)]

    async def delete(self, table_id: str) -> None:
        await self._ask("delete", table_id)
        self._due.pop(table_id, None)

    async def due(self, now: float) -> list[str]:
        due = [table_id for table_id, at in self._due.items() if at is not None and at <= now]
        return [table_id for table_id in due if self._host.holds(table_id)]

    async def postpone(self, alarms: Sequence[Alarm]) -> None:
        self._due |= {alarm.table_id: alarm.due for alarm in alarms}

    async def table_with_code(self, code: str, now: float) -> None:
        """No other device can come."""

    async def close(self) -> None:
        pass

    async def _ask(self, deed: str, *arguments: object) -> Any:
        answer = json.loads(await self._host.storage(deed, json.dumps(arguments)))
        match answer.get("fault"):
            case None:
                return answer.get("result")
            case "ConstraintError":
                raise ClashError
            case "Elsewhere":
                raise StorageError("open_elsewhere")
            case "QuotaExceededError":
                raise StorageError("storage_full")
            case _:
                raise StorageError("storage_refused")
