"""Moves: a person's, and those that the server makes for chance, bots and the clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from paddlestar.bots import is_quick
from paddlestar.engine.event import Event
from paddlestar.engine.move import CHANCE
from paddlestar.tables import limits
from paddlestar.tables.actions.hosting import Ended
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.seat import STAND_IN
from paddlestar.tables.table import Advance, Entry, Table
from paddlestar.tables.tokens import Device, member_of


@dataclass(frozen=True)
class Moved(Entry):
    """Applying it is also its last check: the game refuses an illegal move before it is stored."""

    seat: int | None
    move: str
    decision: str | None = None  # these two are a person's
    device: Device | None = None
    late: bool = False  # played by a bot when the clock ran out
    failed: str | None = None  # how the seat's own bot failed, so that another played this
    took: float = field(default=0, compare=False)  # seconds, from the seat's bank of time

    def timed(self, table: Table, now: float) -> "Moved":
        """The log must hold the time, since it does not show when the server was down."""
        if self.seat not in table.deadlines() or self.seat is None:
            return self
        return replace(self, took=round(max(0, now - table.thinking_since(self.seat)), 1))

    def apply(self, table: Table) -> None:
        if self.seat is not None and self.late:
            table.tell("timed_out", seat=self.seat)
        if self.seat is not None and self.failed:
            bot = table.seats[self.seat].bot
            table.tell("bot_failed", seat=self.seat, bot=bot, why=self.failed)
        proposal, before = table.proposal, table.game
        play(table, self.seat, self.move)
        table.renew_decision(CHANCE)
        if self.seat is not None:
            table.renew_decision(self.seat)
            if not self.late:  # a late seat stays late, so that the bot finishes its turn
                _wind_clock(table, self.seat)
            if self.took:
                table.spent = table.spent | {self.seat: table.spent.get(self.seat, 0) + self.took}
        if proposal is None:
            return
        # To play on is to say no, but a page plays a forced move without asking.
        is_forced = proposal.lasts and self.seat is not None and before.is_forced(self.seat)
        if table.game.is_over or (self.device is not None and not is_forced):
            table.drop_proposal()


def _wind_clock(table: Table, seat: int) -> None:
    """A move earns new time, unless it only stands in for one that was taken back."""
    tries = list(table.second_tries)
    if seat in tries and table.game.retractable(seat) is not None and not table.bank:
        tries.remove(seat)
        table.second_tries = tuple(tries)
    else:
        table.second_tries = tuple(each for each in tries if each != seat)
        table.waited_for.pop(seat, None)


def play(table: Table, seat: int | None, notation: str) -> None:
    before, events = table.game, list[Event]()
    table.game = before.copy()
    table.game.play(seat, notation, events)
    table.moves, table.moved_at = table.moves + 1, table.time
    table.events += [event.to_json() for event in events]
    if table.moves % limits.LANDMARK_MOVES == 0:
        table.landmarks += ((table.moves, table.game),)
    if (table.game.round, table.game.whose_turn()) != (before.round, before.whose_turn()):
        table.restart_clocks()
        table.turns = {}


def move(
    table: Table,
    device: Device | None,
    answers: Mapping[str, Moved],
    seat: int | None,
    decision: str,
    notation: str,
) -> Moved | None:
    """`answers` are the moves that people have made before, by their decisions' ids."""
    if seat is None:
        table.require_referee(device)
    else:
        table.require_holder(device, seat)
    wanted = Moved(seat, notation, decision, device)
    # The device must match too, or a seat's next holder could find its secret card by trying.
    # A member's devices are all one, so whoever has their new link is told nothing.
    if answers.get(decision) == wanted and not (seat in table.veiled and member_of(device)):
        return None
    table.require_running()
    if decision != table.decision(seat):
        raise ConflictError("stale_decision")
    return wanted


@dataclass(frozen=True)
class AdvanceSet(Entry):
    """It tells nothing, as the move is a secret."""

    seat: int
    move: str | None

    def apply(self, table: Table) -> None:
        table.forget_advance(self.seat)
        if self.move is not None:
            table.advances |= {self.seat: Advance(self.move, table.game.round)}


def set_advance(
    table: Table, device: Device | None, seat: int, round_number: int, notation: str | None
) -> AdvanceSet:
    """Leaves a move for the round after that one, or withdraws it."""
    table.require_holder(device, seat)
    table.require_running()
    offered = [] if seat in table.veiled else table.game.advance_offers(seat)
    may_leave = round_number == table.game.round and notation in [o["move"] for o in offered]
    if notation is not None and not may_leave:
        raise ConflictError("no_advance")
    return AdvanceSet(seat, notation)


def server_move(table: Table, randomness: Randomness, now: float) -> Moved | Ended | None:
    """What is due, unless it must be thought about."""
    if not table.is_running:
        return None
    if table.is_too_long:
        return Ended(too_long=True)
    if table.game.is_chance:
        return None if table.is_refereed else Moved(None, randomness.chance(table.game))
    for seat in table.to_move():
        bot = table.seats[seat].bot or STAND_IN
        if table.seats[seat].is_automatic and is_quick(bot):
            return Moved(seat, randomness.bot_move(bot, table.game, seat))
    for seat, (moment, notation) in table.foregone().items():
        if moment <= now and table.seats[seat].bot is None:
            return Moved(seat, notation)
    for seat, deadline in table.deadlines().items():
        if deadline <= now and table.seats[seat].bot is None:
            return Moved(seat, randomness.bot_move(STAND_IN, table.game, seat), late=True)
    return None


@dataclass(frozen=True)
class Thought:
    """What a bot in another process made of a decision: a move, or how it failed."""

    seat: int
    decision: str | None
    move: str = ""
    failed: str | None = None


def thinker(table: Table) -> int | None:
    """A seat that is to move, and whose bot needs a process of its own."""
    bots = ((seat, table.seats[seat].bot) for seat in table.to_move())
    return next((seat for seat, bot in bots if bot is not None and not is_quick(bot)), None)


def thought_move(table: Table, randomness: Randomness, thought: Thought) -> Moved | None:
    seat = thought.seat
    if table.decision(seat) != thought.decision:
        return None  # taken back, or made by another server
    if any(move.text == thought.move for move in table.game.legal_moves(seat)):
        return Moved(seat, thought.move)
    instead = randomness.bot_move(STAND_IN, table.game, seat)
    return Moved(seat, instead, failed=thought.failed or "illegal")
