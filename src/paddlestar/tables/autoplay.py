"""Makes the server's own moves: for chance, for bots, and for whoever the clock has run out on."""

import asyncio
import logging
import time
from collections.abc import Callable

from paddlestar.tables.actions import playing
from paddlestar.tables.bot_workers import BotWorkers
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.refusals import BusyError, MissingError, StorageError
from paddlestar.tables.room import Room
from paddlestar.tables.table import Entry, Table

COURTESY = 200  # how many rounds of the event loop a bot waits before its move
LONGEST_PAUSE = 0.3  # seconds; with its thinking, `hard` still moves within one

logger = logging.getLogger(__name__)


class AutoPlayer:
    def __init__(
        self, randomness: Randomness, bot_workers: BotWorkers, now: Callable[[], float]
    ) -> None:
        self.randomness = randomness
        self.bot_workers = bot_workers
        self.now = now
        self.playing: dict[str, asyncio.Task[None]] = {}
        self.broken: set[str] = set()  # not tried again by themselves

    def wake(self, room: Room) -> None:
        table = room.log.table
        if table.id not in self.playing and self._is_due(table):
            self.playing[table.id] = asyncio.create_task(self._play(room))

    def _is_due(self, table: Table) -> bool:
        due = table.due()
        return due is not None and due <= self.now()

    async def _play(self, room: Room) -> None:
        table_id = room.log.table.id
        try:
            await self._move(room)
            # Once another server has written an entry, it is that one's turn to attend.
            while room.wrote_last and self._is_due(room.table):
                await self._move(room)
        except (StorageError, MissingError, BusyError):
            pass  # a later round tries again, if the table is still there
        except Exception:
            logger.exception("The server could not move at a table.")
            self.broken.add(table_id)
        finally:
            del self.playing[table_id]

    async def _move(self, room: Room) -> None:
        seen = room.table

        def at_once(_table: Table) -> Entry | None:
            now = self.now()  # first, since it may give the table's clocks more time
            is_ours = room.table.version == seen.version or room.wrote_last
            return playing.server_move(room.table, self.randomness, now) if is_ours else None

        is_unchanged = (await room.change(at_once)).version == seen.version
        if is_unchanged and (seat := playing.thinker(seen)) is not None:
            await _give_way()
            thought = await self.bot_workers.move(seen, seat)  # the table is free meanwhile
            await room.change(lambda table: playing.thought_move(table, self.randomness, thought))


async def _give_way() -> None:
    """Bots would fill all of a busy server's time, so they wait the longer the busier it is."""
    began = time.monotonic()
    await asyncio.sleep(0)  # for as long as all else that is ready takes
    await asyncio.sleep(min(LONGEST_PAUSE, COURTESY * (time.monotonic() - began)))
