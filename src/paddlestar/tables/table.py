"""A table at one version: what its log adds up to."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, Unpack

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.move import CHANCE
from paddlestar.tables import limits
from paddlestar.tables.refusals import ConflictError, ForbiddenError, MissingError, StrangerError
from paddlestar.tables.seat import Seat
from paddlestar.tables.tokens import Device
from paddlestar.tables.wire import TableEventFields

AT_ONCE = 0.0


class Entry:
    """One change, as the log stores it. It was checked before it was stored, so it trusts."""

    def apply(self, table: Table) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Proposal:
    """A take-back that waits for consent."""

    id: int
    seat: int
    keep: int  # how many of the game's moves would stand
    waiting: tuple[int, ...]
    events: list[Json]  # of the move that would go
    lasts: bool


class Knock(NamedTuple):
    """Somebody who asks for a seat: their own back or, with a name, a bot's."""

    seat: int
    device: Device
    name: str | None


@dataclass(eq=False)
class Table:
    """Never changed once it is made: `after` gives the next one, which can be thrown away if the
    database refuses it. Nothing that grows with the game is copied, so all moves cost the same.
    """

    id: str
    game: Game
    preset: str = ""
    seats: list[Seat] = field(default_factory=list)
    hosts: frozenset[Device] = frozenset()
    devices: frozenset[Device] = frozenset()  # all that have been given a token here
    removed: frozenset[Device] = frozenset()  # those whose last seat the host took away

    wait: bool = False
    clock: int | None = None  # seconds for a decision
    paused: bool = False  # the clock is
    chat: bool = True
    open_chat: bool = False  # spectators read it too
    hints: bool = False
    referee: bool = False  # chance is the host's to enter

    version: int = 0
    time: float = 0.0
    events: list[Json] = field(default_factory=list)  # of the latest entry
    started: bool = False
    ended: bool = False  # early, with no winner
    rematch: str | None = None
    previous: str | None = None  # the table whose rematch this is

    moves: int = 0
    movers: tuple[int, ...] = ()
    landmarks: tuple[tuple[int, Game], ...] = ()  # earlier (moves, game), to shorten take-backs
    stamps: dict[int, int] = field(default_factory=dict)  # when each seat's decision was renewed
    # Each seat's latest decision, as (id, JSON). Only a cache, which all versions share.
    offered: dict[int, tuple[str, bytes]] = field(default_factory=dict)
    waited_for: dict[int, float] = field(default_factory=dict)  # since when
    second_tries: tuple[int, ...] = ()  # a seat, for each move that it has to make again
    reopened: dict[int, float] = field(default_factory=dict)  # when a seat first chose anew
    clock_from: float = 0.0  # nobody is late for the time when the server was down
    proposal: Proposal | None = None

    veiled: frozenset[int] = frozenset()  # seats whose secret was chosen on another device
    knocks: dict[int, Knock] = field(default_factory=dict)  # by id
    passes: dict[int, tuple[str, float]] = field(default_factory=dict)  # (hash, expiry) by seat
    code: tuple[str, float] | None = None  # the room code and its expiry

    def after(self, entry: Entry, time: float) -> Table:
        table = object.__new__(Table)  # several times quicker than through `__init__`
        vars(table).update(vars(self))
        table.version, table.time, table.events = self.version + 1, time, []
        table.seats, table.stamps = list(self.seats), dict(self.stamps)
        table.waited_for = dict(self.waited_for)
        table.knocks, table.passes = dict(self.knocks), dict(self.passes)
        entry.apply(table)
        table._settle()
        return table

    def tell(self, kind: str, **fields: Unpack[TableEventFields]) -> None:
        self.events.append({"kind": kind, "rule": "table", **fields})

    def restart_clocks(self) -> None:
        self.waited_for.clear()
        self.second_tries, self.reopened = (), {}

    def drop_proposal(self) -> None:
        """Something has happened that those who were asked did not know of."""
        if self.proposal is not None and self.proposal.lasts:
            self.tell("take_back_lapsed", seat=self.proposal.seat)
        self.proposal = None

    def _settle(self) -> None:
        if not self.started and not self.wait:
            self.started = not any(seat.is_open for seat in self.seats)
        movers = self.movers = self.game.to_move() if self.is_running else ()
        self.veiled = self.veiled.difference(movers)  # a seat that is to move has no secret left
        if not self.game.is_chance:  # a roll does not end a turn
            self.waited_for = {seat: self.waited_for.get(seat, self.time) for seat in movers}

    # How things stand.

    @property
    def is_over(self) -> bool:
        return self.ended or self.game.is_over

    @property
    def is_running(self) -> bool:
        return self.started and not self.is_over

    @property
    def is_too_long(self) -> bool:
        return self.moves >= limits.MOVES or self.version >= limits.VERSIONS

    def to_move(self) -> tuple[int, ...]:
        return self.movers

    @property
    def is_refereed(self) -> bool:
        return self.referee and self.game.rulebook.box.has_referee

    def decision(self, seat: int | None) -> str | None:
        """The id of the seat's decision, if it has one to make. Chance's is a referee's."""
        if seat is None:
            is_asked = self.is_refereed and self.is_running and self.game.is_chance
            return f"chance-{self.stamps.get(CHANCE, 0)}" if is_asked else None
        return f"{seat}-{self.stamps.get(seat, 0)}" if seat in self.movers else None

    def renew_decision(self, seat: int) -> None:
        self.stamps[seat] = self.version

    def deadlines(self) -> dict[int, float]:
        if self.clock is None or self.paused:
            return {}
        return {
            seat: max(self.waited_for[seat], self.clock_from) + self.clock
            for seat in self.to_move()
        }

    def due(self) -> float | None:
        """When the server must next act: for a bot, chance or the clock, or to end the game."""
        if not self.is_running:
            return None
        for seat in self.movers:
            if self.seats[seat].is_automatic:
                return AT_ONCE
        if (self.game.is_chance and not self.is_refereed) or self.is_too_long:
            return AT_ONCE
        return None if self.clock is None else min(self.deadlines().values(), default=None)

    def seats_of(self, device: Device | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if device and seat.device == device]

    def is_member(self, device: Device | None) -> bool:
        return device in self.hosts or bool(self.seats_of(device))

    def reads_chat(self, device: Device | None) -> bool:
        return self.open_chat or self.is_member(device)

    def score(self) -> list[int]:
        """Each seat's wins this evening."""
        winners = [n for n in self.game.winners if not self.seats[n].resigned]
        return [seat.wins + (n in winners) for n, seat in enumerate(self.seats)]

    # Who may do what, and when.

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise MissingError("seat_missing", last=len(self.seats) - 1)
        return self.seats[number]

    def require_known(self, device: Device | None) -> Device:
        if device is None or device not in self.devices:
            raise StrangerError("no_token" if device is None else "unknown_token")
        return device

    def require_holder(self, device: Device | None, seat: int) -> None:
        self.require_known(device)
        if not 0 <= seat < len(self.seats) or self.seats[seat].device != device:
            raise ForbiddenError("not_your_seat")

    def require_host(self, device: Device | None) -> None:
        if self.require_known(device) not in self.hosts:
            raise ForbiddenError("not_host")

    def require_referee(self, device: Device | None) -> None:
        self.require_host(device)
        if not self.is_refereed:
            raise ForbiddenError("no_referee")

    def require_member(self, device: Device | None) -> None:
        if not self.is_member(self.require_known(device)):
            raise ForbiddenError("not_seated")

    def require_lobby(self) -> None:
        if self.started:
            raise ConflictError("already_started")

    def require_running(self) -> None:
        if not self.is_running:
            raise ConflictError("table_over" if self.started else "not_started")
