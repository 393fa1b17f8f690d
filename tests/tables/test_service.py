"""The table core with no server, database or process around it."""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import wraps

import pytest
from tables.memory_store import MemoryStore

import paddlestar
from paddlestar.errors import PaddlestarError
from paddlestar.games.shelf import game_names
from paddlestar.tables.caller import call
from paddlestar.tables.feed import Feed
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import SeatWish
from paddlestar.tables.service import TableService

PATIENCE = 60
AINO, BOT, OPEN = SeatWish("Aino"), SeatWish(bot="normal"), SeatWish()


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **named):
        asyncio.run(asyncio.wait_for(test(*arguments, **named), PATIENCE))

    return run


@asynccontextmanager
async def serving(store=None):
    service = TableService(store or MemoryStore(), Randomness(1))
    async with service.running():
        yield service


async def host_of(service, game, seats, **settings):
    table = await service.open_table(seats, Rules(game, None, settings), hints=True)
    return await call(service, table["id"], table["token"])


async def at_rest(caller):
    """The snapshot in which seat 0 has a decision, or the game is over."""
    while not ((seen := json.loads(caller.snapshot(0)))["decision"] or seen["over"]):  # noqa: ASYNC110
        await asyncio.sleep(0)
    return seen


async def play(caller, moves):
    for _ in range(moves):
        seen = await at_rest(caller)
        if not seen["over"]:
            await caller.move(0, seen["decision"]["id"], seen["decision"]["legal"][0])
    return await at_rest(caller)


@pytest.mark.parametrize("game", game_names())
@in_a_loop
async def test_a_person_plays_bots_to_the_end_and_the_record_replays(game):
    async with serving() as service:
        caller = await host_of(service, game, [AINO, BOT, BOT], round_limit=6)
        seen = await play(caller, 200)
        assert seen["over"]
        assert paddlestar.from_record(caller.record()).view(0) == seen["view"]
        assert (await caller.rematch(Rules(), False))["id"] != seen["id"]


@in_a_loop
async def test_another_service_goes_on_from_the_same_store():
    store = MemoryStore()
    async with serving(store) as service:
        caller = await host_of(service, "star", [AINO, BOT])
        seen = await play(caller, 10)
    async with serving(store) as service:
        assert await at_rest(await call(service, seen["id"], caller.token)) == seen


@in_a_loop
async def test_a_guest_joins_by_code_and_may_not_move_for_the_host():
    async with serving() as service:
        host = await host_of(service, "niagara", [AINO, OPEN])
        found = await service.find_by_code((await host.invite())["code"].lower())
        sat = await (await call(service, found["id"], None)).sit(1, "Bo", None, {}, False)
        guest = await call(service, found["id"], sat["token"])
        decision = (await at_rest(host))["decision"]
        with pytest.raises(PaddlestarError, match="seat"):
            await guest.move(0, decision["id"], "card 1")
        await host.move(0, decision["id"], "card 1")
        assert json.loads(guest.snapshot(1))["view"]["players"][0]["card"] is None


@in_a_loop
async def test_a_feed_sends_a_snapshot_at_once_and_after_a_move():
    async with serving() as service:
        caller = await host_of(service, "niagara", [AINO, SeatWish("Bo")])
        feed, sent = Feed(caller.room), asyncio.Queue()
        feed.greet(0, caller.token, None)
        feeding = asyncio.create_task(feed.run(sent.put))
        first = json.loads(await sent.get())
        await caller.move(0, first["decision"]["id"], "card 2")
        assert json.loads(await sent.get())["version"] == first["version"] + 1
        feeding.cancel()


@in_a_loop
async def test_a_hint_needs_no_process():
    async with serving() as service:
        caller = await host_of(service, "niagara", [AINO, BOT])
        legal = (await at_rest(caller))["decision"]["legal"]
        assert (await caller.hint(0))["move"] in legal
