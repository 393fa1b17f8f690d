"""Answers the page as the server would, with the same table core."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable
from functools import cached_property
from inspect import isawaitable
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

from paddlestar.browser.host import Bytes, Host
from paddlestar.browser.routes import AT_A_TABLE, Request, seat_wish
from paddlestar.browser.store import BrowserStore
from paddlestar.browser.thinking import BrowserExecutors
from paddlestar.errors import PaddlestarError
from paddlestar.tables import games, uploads
from paddlestar.tables.caller import Caller, call
from paddlestar.tables.encoding import to_json
from paddlestar.tables.feed import Feed
from paddlestar.tables.page_parts import qr_svg
from paddlestar.tables.refusals import STATUSES, USUAL_STATUS, MissingError, refusal_json
from paddlestar.tables.service import TableService
from paddlestar.tables.store import Alarm
from paddlestar.tables.wire import NewTable, TableOptions

if TYPE_CHECKING:
    from paddlestar.browser.studies import Studies

NUMBER = re.compile(r"\d+")


ABOUT_RULES: dict[str, Callable[[Request], Any]] = {
    "rules": lambda asked: games.rules_for(asked.rules(), *asked.fields("players")),
    "maps": lambda asked: games.map_draft(*asked.fields("game", "map", "suggest")),
    "words": lambda asked: games.menu_for(asked.rules()),
    "rule-sets/toml": lambda asked: games.rule_set_file(asked.rules(), *asked.fields("name")),
}


class Shell:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._service = TableService(BrowserStore(host), executors=BrowserExecutors(host))
        self._feeds: dict[int, asyncio.Task[None]] = {}
        self._running = asyncio.ensure_future(self._run())

    async def answer(self, method: str, address: str, token: str, data: Bytes) -> str:
        """The status, and then the body. `address` is what follows `api/`."""
        path, _, query = address.partition("?")
        asked = Request(dict(parse_qsl(query)), data.to_bytes())
        try:
            answer = await self._route(method, path, token, asked)
        except PaddlestarError as error:
            return f"{STATUSES.get(type(error), USUAL_STATUS)}{refusal_json(error)}"
        return "200" + (answer if isinstance(answer, bytes) else to_json(answer or {})).decode()

    def follow(self, feed: int, table_id: str, token: str, seat: int | None) -> None:
        self._feeds[feed] = asyncio.ensure_future(self._feed(feed, table_id, token, seat))

    def unfollow(self, feed: int) -> None:
        self._feeds.pop(feed).cancel()

    async def _run(self) -> None:
        async with self._service.running():
            await asyncio.Future()

    async def _route(self, method: str, path: str, token: str, asked: Request) -> Any:
        read, file = self._service.bot_workers.read, asked.query.get("file")
        match [method, *path.split("/")]:
            case [_, "tables", table_id, *rest]:
                route = "".join(f"/{part}" for part in rest)
                return await self._at_table(method, table_id, route, token, asked)
            case ["POST", "tables"]:
                return await self._open_table(asked)
            case ["POST", *_] if path in ABOUT_RULES:
                return ABOUT_RULES[path](asked)
            case ["POST", "rule-sets"]:
                return await read(uploads.rule_set, asked.data, file)
            case ["POST", "replays"]:
                return await read(uploads.replay, asked.data, file, asked.number("start") or 0)
            case ["POST", "qr"]:
                return qr_svg(*asked.fields("text"))
            case ["POST", "fairness"]:
                wishes = asked.fields("players", "games", "cure")
                return self._studies.add(asked.rules(), *wishes).view()
            case [_, "fairness", study_id]:
                job = self._studies.find(study_id)
                if method == "DELETE":
                    job.cancel()
                return job.view()
        raise MissingError("no_such_route")

    async def _at_table(
        self, method: str, table_id: str, route: str, token: str, asked: Request
    ) -> Any:
        action = AT_A_TABLE.get(f"{method} {NUMBER.sub('#', route)}")
        if action is None:
            raise MissingError("no_such_route")
        caller = await self._call(table_id, token, writes=method != "GET")
        if method == "DELETE" and (previous := caller.room.table.previous):
            await self._host.claim(previous)  # its way to this one goes too
        answer = action(caller, asked, *map(int, NUMBER.findall(route)))
        return await answer if isawaitable(answer) else answer

    @cached_property
    def _studies(self) -> Studies:
        from paddlestar.browser.studies import Studies  # the lab would slow every start

        return Studies(self._service.executors.new_worker())

    async def _open_table(self, asked: Request) -> NewTable:
        body = asked.body
        options: Any = {name: body[name] for name in TableOptions.__annotations__ if name in body}
        seats = [seat_wish(seat) for seat in body["seats"]]
        return await self._service.open_table(seats, asked.rules(), body.get("record"), **options)

    async def _call(self, table_id: str, token: str, writes: bool) -> Caller:
        """A table that this tab has not held all along may have been played in another."""
        was_ours = self._host.holds(table_id)
        if writes:
            await self._host.claim(table_id)
        caller = await call(self._service, table_id, token or None)
        if not was_ours:
            await caller.room.catch_up()
        if writes:  # its bots go on, and its clocks
            table = caller.room.table
            await self._service.store.postpone([Alarm(table_id, table.version, table.due())])
            self._service.autoplayer.wake(caller.room)
        return caller

    async def _feed(self, number: int, table_id: str, token: str, seat: int | None) -> None:
        async def send(message: bytes) -> None:
            self._host.send(number, message.decode())

        try:
            feed = Feed((await self._call(table_id, token, writes=True)).room)
            try:
                feed.greet(seat, token or None, presence=True)
                await feed.run(send)
            finally:
                feed.close()
        except PaddlestarError:
            await send(to_json({"type": "refused"}))
