"""Bots that take their time, and the coach. Workers do it, on imagined games."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

from paddlestar.bots import TABLE_SECONDS, bot_names, check_bot, hint, new_bot, review
from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.errors import IllegalMove, PaddlestarError
from paddlestar.tables import limits, views
from paddlestar.tables.actions.playing import Thought
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.refusals import BusyError, ConflictError
from paddlestar.tables.table import Table
from paddlestar.tables.tokens import Device
from paddlestar.tables.workers import Executors, WorkerError, WorkerLostError, WorkerQueue

OUR_THINKER = "hard"
LEAST_SECONDS = 0.05
REMEMBERED = 100  # hints and reviews

T = TypeVar("T")
logger = logging.getLogger(__name__)


class BotWorkers:
    """Three sets of workers, so that neither a stalled bot nor a long file holds up `hard`."""

    def __init__(self, randomness: Randomness, executors: Executors) -> None:
        spare_cores = min(executors.spare_cores, limits.WORKERS)
        self.randomness = randomness
        self.ours = WorkerQueue(spare_cores, executors.new_worker)
        # A guest's bot that stalls need not be using its core.
        self.guests = WorkerQueue(limits.WORKERS, executors.new_worker)
        self.readers = WorkerQueue(spare_cores, executors.new_worker)
        self._answers: OrderedDict[Hashable, asyncio.Task[Json]] = OrderedDict()

    def dismiss(self, idle_seconds: float = 0.0) -> None:
        for workers in (self.ours, self.guests, self.readers):
            workers.dismiss(idle_seconds)

    async def move(self, table: Table, seat: int) -> Thought:
        bot, decision = str(table.seats[seat].bot), table.decision(seat)
        if bot not in bot_names():
            return Thought(seat, decision, failed="missing")
        if len(moves := table.game.legal_moves(seat)) == 1:
            return Thought(seat, decision, moves[0].text)
        try:
            return Thought(seat, decision, await self._ask(bot, table.game, seat))
        except TimeoutError:
            return Thought(seat, decision, failed="stalled")
        except IllegalMove:
            return Thought(seat, decision, failed="illegal")
        except BusyError:
            raise
        except (WorkerError, PaddlestarError) as error:
            logger.warning("The bot %s failed: %s", bot, error)
            return Thought(seat, decision, failed="raised")

    async def _ask(self, bot: str, game: Game, seat: int) -> str:
        asked, question = time.monotonic(), self.randomness.question(game, seat)
        async with (self.ours if bot == OUR_THINKER else self.guests).one() as worker:
            if (bot, game.name) not in worker.prepared:  # its imports may far outlast a move
                await worker.run(limits.LOADING_SECONDS, check_bot, bot, game.name)
                worker.prepared.add((bot, game.name))
            return await worker.run(limits.BOT_SECONDS, _choose, bot, *question, _left(asked))

    async def hint(self, table: Table, device: Device | None, seat: int) -> Json:
        table.require_holder(device, seat)
        if not table.hints:
            raise ConflictError("hints_off")
        table.require_running()
        if (decision := table.decision(seat)) is None:
            raise ConflictError("stale_decision")

        async def think() -> Json:
            asked, question = time.monotonic(), self.randomness.question(table.game, seat)
            async with self.ours.one() as worker:
                found = await worker.run(limits.READING_SECONDS, hint, *question, _left(asked))
            return {"decision": decision, **found}

        return await self._once((table.id, decision, table.moves), think)

    async def review(self, table: Table) -> Json:
        if not table.is_over:
            raise ConflictError("not_over")
        return await self._once(
            (table.id, table.version if table.is_refereed else 0),  # a referee can undo the end
            lambda: self.readers.run(limits.READING_SECONDS, review, views.record(table)),
        )

    async def read(self, reader: Callable[..., T], *given: object) -> T:
        """Work on a whole file or game, such as that of the readers in `uploads`."""
        return await self.readers.run(limits.READING_SECONDS, reader, *given)

    async def _once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, Json]]) -> Json:
        """Everyone at a table asks for its review at once, and a finger may tap twice."""
        if key not in self._answers:
            self._answers[key] = asyncio.create_task(work())
            if len(self._answers) > REMEMBERED:
                self._answers.popitem(last=False)
        try:
            return await asyncio.shield(self._answers[key])
        except Exception as error:
            self._answers.pop(key, None)
            if isinstance(error, TimeoutError):
                raise BusyError("busy") from error
            if isinstance(error, WorkerLostError):
                raise BusyError("worker_lost") from error
            raise


def _left(asked: float) -> float:
    """The wait for a worker counts, so a crowded server plays weaker rather than slower."""
    return max(LEAST_SECONDS, TABLE_SECONDS - (time.monotonic() - asked))


def _choose(bot: str, game: Game, seat: int, seed: int, seconds: float) -> str:
    return str(new_bot(bot, seed, seconds=seconds).choose(game, seat))[: limits.NOTATION_LENGTH]
