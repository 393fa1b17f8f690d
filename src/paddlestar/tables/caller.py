"""Everything that can be asked of one table, by whoever shows a token or none."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVarTuple

from paddlestar.engine.data import Json
from paddlestar.tables import limits, views
from paddlestar.tables.actions import (
    hosting,
    leaving,
    playing,
    refereeing,
    rematches,
    returning,
    seating,
    take_backs,
    talking,
)
from paddlestar.tables.refusals import MissingError
from paddlestar.tables.room import Room
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import SeatWish, new_seat
from paddlestar.tables.service import TableService
from paddlestar.tables.story import story
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device, hashed, new_token
from paddlestar.tables.wire import EventPage, Invitation, Pass, RulesReply, TableId, Token, Version

Rest = TypeVarTuple("Rest")


async def call(service: TableService, table_id: str, token: str | None) -> Caller:
    room = await service.room(table_id)
    caller = Caller(service, room, token, await room.identify(token))
    caller.room.note_visit(caller.device)
    return caller


@dataclass
class Caller:
    service: TableService
    room: Room
    token: str | None
    device: Device | None

    # Looking.

    def snapshot(self, seat: int | None = None, build: str = "") -> bytes:
        """A `Snapshot`, already as JSON."""
        return views.snapshot(self.room.table, self.device, seat, build=build)

    def events(self, after: int = 0, seat: int | None = None) -> EventPage:
        views.require_reader(self.room.table, self.device, seat)
        return self.room.log.events(after, self.device)

    def record(self) -> Json:
        return views.record(self.room.table)

    async def rules(self) -> RulesReply:
        table = self.room.table
        return await self.service.executors.aside(views.rules, table.game, table.preset)

    async def story(self) -> Json:
        return await self.service.executors.aside(story, self.record())

    async def hint(self, seat: int) -> Json:
        return await self.service.bot_workers.hint(self.room.table, self.device, seat)

    async def review(self) -> Json:
        return await self.service.bot_workers.review(self.room.table)

    # The lobby.

    async def sit(
        self, seat: int, name: str, colour: int | None, ticks: Mapping[str, bool], exact: bool
    ) -> Token:
        return await self._join(seating.sit, seat, name, colour, ticks, exact)

    async def leave(self, seat: int) -> Version:
        return await self._change(leaving.leave, seat)

    async def arrange(
        self, version: int, rules: Rules, seats: Sequence[int | SeatWish | seating.NewLevel] | None
    ) -> Version:
        host, wanted = self.room.table.require_known(self.device), None
        if seats is not None:
            wanted = [new_seat(host, *one) if isinstance(one, SeatWish) else one for one in seats]
        return await self._change(seating.arrange, version, rules, wanted)

    async def invite(self) -> Invitation:
        now = self.service.now()
        table = await self.room.change(lambda table: seating.make_code(table, self.device, now))
        assert table.code is not None
        return {"code": table.code[0], "seconds": int(table.code[1] - now)}

    # Playing.

    async def move(self, seat: int | None, decision: str, move: str) -> Version:
        return await self._change(playing.move, self.room.log.answers, seat, decision, move)

    async def set_advance(self, seat: int, round_number: int, move: str | None) -> Version:
        return await self._change(playing.set_advance, seat, round_number, move)

    async def take_back(self, seat: int | None) -> Version:
        """With no seat, it is the referee's undo."""
        if seat is None:
            return await self._change(refereeing.undo)
        return await self._change(take_backs.take_back, seat)

    async def propose_take_back(self, seat: int) -> Version:
        return await self._change(take_backs.propose, seat)

    async def answer_proposal(self, seat: int, agree: bool, proposal: int | None) -> Version:
        return await self._change(take_backs.answer, seat, agree, proposal)

    async def correct(self, seat: int, what: str, value: int | str) -> Version:
        return await self._change(refereeing.correct, seat, what, value)

    async def say(self, seat: int, text: str) -> Version:
        return await self._change(talking.say, seat, text)

    async def react(self, seat: int, reaction: talking.Reaction) -> Version:
        return await self._change(talking.react, seat, reaction)

    # A seat changes hands.

    async def set_away(self, seat: int, away: bool) -> Version:
        is_here = seat in self.room.presence()["connected"]  # then only they or a real host may
        return await (self if is_here else self._as_host())._change(returning.set_away, seat, away)

    async def resign(self, seat: int) -> Version:
        return await self._change(leaving.resign, seat)

    async def make_pass(self, seat: int) -> Pass:
        secret = new_token()
        await self._change(returning.make_pass, seat, hashed(secret), self.service.now())
        return {"pass": secret, "seconds": limits.PASS_SECONDS}

    async def use_pass(self, seat: int, secret: str) -> Token:
        return await self._join(returning.use_pass, seat, hashed(secret), self.service.now())

    async def knock(self, seat: int, name: str | None) -> Token:
        return await self._join(returning.knock, seat, name)

    async def answer_knock(self, knock: int, admit: bool) -> Version:
        return await self._change(returning.answer_knock, knock, admit)

    # Hosting.

    async def start(self) -> Version:
        return await self._as_host()._change(hosting.start)

    async def end(self) -> Version:
        return await self._as_host()._change(hosting.end)

    async def pause(self, paused: bool) -> Version:
        return await self._as_host()._change(hosting.set_pause, paused)

    async def set_options(self, changes: Json) -> Version:
        return await self._change(hosting.set_options, changes)

    async def change_host(self, seat: int) -> Version:
        return await self._change(leaving.change_host, seat, self.room.is_host_gone())

    async def become_host(self) -> Token:
        """For the server's owner. It is the shell that knows who that is."""
        return await self._join(returning.let_owner_in)

    async def delete(self) -> None:
        table = self.room.table
        await self.room.delete(self.device)
        if table.previous is not None:
            with suppress(MissingError):
                earlier = await self.service.room(table.previous)
                await earlier.change(lambda it: rematches.forget(it, table.id))

    # The next game.

    async def rematch(self, rules: Rules, wait: bool) -> TableId:
        self.room.table.require_member(self.device)
        if await self._next_room() is None:
            await self._change(rematches.rematch, rules, wait)
        if wait or rules != Rules():  # a guest may have been quicker, even just now
            await self._replace_rematch(rules, wait)
        next_id = self.room.table.rematch
        assert next_id is not None
        await self.service.attend(next_id)  # so that its bots begin now
        return {"id": next_id}

    async def _replace_rematch(self, rules: Rules, wait: bool) -> None:
        opened = rematches.next_table(self.room.table, self.device, rules, wait)
        if following := await self._next_room():
            table = await following.change(lambda it: rematches.instead(it, self.device, opened))
            await self.room.change(lambda it: rematches.lead_to(it, table.rematch or table.id))

    async def _next_room(self) -> Room | None:
        """The rematch's, unless there is none or it has been deleted."""
        next_id = self.room.table.rematch
        if next_id is None:
            return None
        try:
            return await self.service.room(next_id)
        except MissingError:
            await self.room.change(lambda table: rematches.forget(table, next_id))
            return None

    async def _change(
        self, action: Callable[[Table, Device | None, *Rest], Entry | None], *rest: *Rest
    ) -> Version:
        table = await self.room.change(lambda table: action(table, self.device, *rest))
        return {"version": table.version}

    async def _join(
        self, action: Callable[[Table, Device, *Rest], Entry | None], *rest: *Rest
    ) -> Token:
        """For what a newcomer may do: the answer is their own token, or a new one."""
        token, device = self.token, self.device
        if token is None or device is None or not self.room.table.knows(device):
            token = new_token()
            device = hashed(token)
        await self.room.change(lambda table: action(table, device, *rest))
        return {"token": token}

    def _as_host(self) -> Caller:
        """For what any member may do while the host is gone."""
        table = self.room.table
        stands_in = table.is_member(self.device) and self.room.is_host_gone()
        return replace(self, device=min(table.hosts)) if stands_in else self
