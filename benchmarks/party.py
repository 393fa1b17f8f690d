"""Four people at a table, each with a socket, as the load benchmark plays them."""

import asyncio
import json
import time
from random import Random
from typing import Any

from pydantic_core import from_json
from served import LOOPBACK, PATIENCE, Client
from websockets.asyncio.client import ClientConnection, connect

SEATS = 4


class Party:
    def __init__(self, port: int, game: str, seed: int, heartbeat: bool = False) -> None:
        self.client = Client(port)
        self.game = game
        self.rng = Random(seed)
        self.heartbeat = heartbeat
        self.moves = 0  # stored and heard at every seat: the people's, and chance's
        self.seen: list[Any] = []
        self._path = self._token = ""
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()

    async def sit_down(self) -> None:
        seats = [{"name": f"Player {seat}"} for seat in range(SEATS)]
        made = await self.client.ask("/api/tables", {"game": self.game, "seats": seats})
        self._path, self._token = f"/api/tables/{made['id']}", made["token"]
        self.seen = [{"version": 0}] * SEATS
        url = f"ws://{LOOPBACK}:{self.client.port}{self._path}/live"
        for seat in range(SEATS):
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=PATIENCE)
            greeting = {"token": self._token, "seat": seat, "heartbeat": self.heartbeat}
            await socket.send(json.dumps(greeting))
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(socket, seat)))
        await self._settled(1)

    async def leave(self) -> None:
        for reader in self._readers:
            reader.cancel()
        for socket in self._sockets:
            socket.transport.abort()
        self._sockets, self._readers = [], []
        self.client.close()

    async def move(self, choice: int | None = None) -> float:
        """Seconds from sending a move until every seat has seen it, and the roll that it led to.

        The move is a random one, unless `choice` gives its place among the legal ones.
        """
        if self.seen[0]["over"]:
            await self.leave()
            await self.sit_down()
        before, seat = self.seen[0]["version"], self.seen[0]["to_move"][0]
        decision = self.seen[seat]["decision"]
        move = self.rng.choice(decision["legal"]) if choice is None else decision["legal"][choice]
        body = {"seat": seat, "decision": decision["id"], "move": move}
        sent = time.perf_counter()
        answer = await self.client.ask(f"{self._path}/moves", body, self._token)
        await self._settled(answer["version"])
        self.moves += self.seen[0]["version"] - before
        return time.perf_counter() - sent

    async def _settled(self, version: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while not all(
                seen["version"] >= version and (seen["to_move"] or seen["over"])
                for seen in self.seen
            ):
                await self._news.wait()
                self._news.clear()

    async def _read(self, socket: ClientConnection, seat: int) -> None:
        while True:
            message = from_json(await socket.recv(decode=False))
            if message["type"] == "ping":
                await socket.send('{"type": "pong"}')
            else:
                self.seen[seat] = message
                self._news.set()
