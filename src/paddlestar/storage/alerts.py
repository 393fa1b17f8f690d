"""Which alerts have been sent, so that no server sends one again, and the key that signs them."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from paddlestar.storage.schema import alerts, server_keys
from paddlestar.storage.store import SqlStore
from paddlestar.tables.store import ClashError


class Alert(NamedTuple):
    table_id: str
    device: str
    turn: int


class Attempt(NamedTuple):
    number: int  # from 1; or 0 if there is nothing to send now
    retry: float | None = None  # when there will be


class AlertStore:
    def __init__(self, store: SqlStore) -> None:
        self._read, self._transact = store.read, store.transact

    async def claim(self, alert: Alert, now: float) -> Attempt:
        """Of all who ask, one is given each attempt."""
        same = (alerts.c.table_id == alert.table_id) & (alerts.c.device == alert.device)

        def claim(connection: Connection) -> Attempt:
            row = connection.execute(alerts.select().where(same).with_for_update()).first()
            if row is None:
                connection.execute(alerts.insert(), alert._asdict() | {"tries": 1})
                return Attempt(1)
            if row.turn >= alert.turn and (row.retry is None or row.retry > now):
                return Attempt(0, row.retry)
            tries = row.tries + 1 if row.turn == alert.turn else 1
            change = {"turn": alert.turn, "tries": tries, "retry": None}
            connection.execute(alerts.update().where(same), change)
            return Attempt(tries)

        try:
            return await self._transact(claim)
        except ClashError:
            return Attempt(0)

    async def retry(self, alert: Alert, at: float) -> None:
        await self._transact(
            lambda db: db.execute(alerts.update().filter_by(**alert._asdict()), {"retry": at})
        )

    async def key(self, name: str, new: str) -> str:
        """The one that is stored under that name. The first to ask gives it."""
        with suppress(ClashError):
            await self._transact(
                lambda db: db.execute(server_keys.insert(), {"name": name, "value": new})
            )
        found = await self._read(server_keys.select().where(server_keys.c.name == name))
        return str(found[0].value)
