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
from paddlestar.tables.tokens import Device, member_of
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


class Advance(NamedTuple):
    """A move that was left in one round, to be played in the next."""

    move: str
    round: int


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
    bank: bool = False  # they are for all of a seat's decisions together
    brisk: bool = False  # the server plays a person's only move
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
    group: str | None = None
    counted: bool = False  # the group has taken note of how the game ended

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
    # These three are replaced, never changed, since versions share them.
    spent: dict[int, float] = field(default_factory=dict)  # of each seat's bank
    advances: dict[int, Advance] = field(default_factory=dict)
    turns: dict[int, int] = field(default_factory=dict)  # the version at which each mover's began
    moved_at: float = 0.0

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
            if self.group is not None:
                self.turns = {seat: self.turns.get(seat, self.version) for seat in movers}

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

    def thinking_since(self, seat: int) -> float:
        return max(self.waited_for[seat], self.clock_from)

    def deadlines(self) -> dict[int, float]:
        if self.clock is None or self.paused:
            return {}
        least = min(self.clock, limits.OVERTIME_SECONDS)
        return {
            seat: self.thinking_since(seat) + max(least, self.clock - self.spent.get(seat, 0))
            for seat in self.to_move()
        }

    def foregone(self) -> dict[int, tuple[float, str]]:
        """By seat, when the server will move for a person who has nothing to decide, and how."""
        if not self.brisk and not self.advances:
            return {}
        return {seat: found for seat in self.movers if (found := self._foregone(seat))}

    def _foregone(self, seat: int) -> tuple[float, str] | None:
        game, left = self.game, self.advances.get(seat)
        legal = [move.text for move in game.moves_of(seat)]
        if left and left.round + 1 == game.round and left.move in legal:
            return (AT_ONCE, left.move) if game.takes_advance(seat) else None
        if not self.brisk or self.is_refereed or len(legal) > 1:
            return None
        may_regret = game.retractable(seat) is not None
        wait = limits.SECOND_THOUGHTS if may_regret else limits.FORCED_SECONDS
        return self.moved_at + wait, legal[0]

    def forget_advance(self, seat: int) -> None:
        self.advances = {other: left for other, left in self.advances.items() if other != seat}

    def due(self) -> float | None:
        """When the server must next act: for a bot, chance or the clock, or to end the game."""
        if not self.is_running:
            return None
        for seat in self.movers:
            if self.seats[seat].is_automatic:
                return AT_ONCE
        if (self.game.is_chance and not self.is_refereed) or self.is_too_long:
            return AT_ONCE
        moments = [moment for moment, _ in self.foregone().values()]
        return min([*moments, *self.deadlines().values()], default=None)

    def seats_of(self, device: Device | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if device and seat.device == device]

    def knows(self, device: Device) -> bool:
        return device in self.devices or member_of(device) is not None

    def is_member(self, device: Device | None) -> bool:
        return device in self.hosts or bool(self.seats_of(device))

    def reads_chat(self, device: Device | None) -> bool:
        return self.open_chat or self.is_member(device)

    def scorers(self) -> list[int]:
        """The winners, less any who had resigned."""
        return [n for n in self.game.winners if not self.seats[n].resigned]

    def score(self) -> list[int]:
        """Each seat's wins this evening."""
        winners = self.scorers()
        return [seat.wins + (n in winners) for n, seat in enumerate(self.seats)]

    def newcomer(self, device: Device) -> str | None:
        """The member whom the device stands for, unless they are playing already."""
        member = member_of(device)
        return None if any(seat.member == member for seat in self.seats) else member

    # Who may do what, and when.

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise MissingError("seat_missing", last=len(self.seats) - 1)
        return self.seats[number]

    def require_known(self, device: Device | None) -> Device:
        if device is None or not self.knows(device):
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
