"""Opening a table."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.record import opening, replay
from paddlestar.games.shelf import find_box
from paddlestar.tables import limits
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.seat import Seat, laid, require_fit_bots
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class Opened(Entry):
    """Every log's first entry. The rules are a record, since records open for ever."""

    record: Json
    preset: str
    seats: list[Json]
    hosts: list[Device]
    wait: bool
    clock: int | None
    chat: bool
    hints: bool = False
    referee: bool = False
    open_chat: bool = False
    bank: bool = False
    brisk: bool = False
    previous: str | None = None
    group: str | None = None

    def table(self, table_id: str, time: float, earlier: list[Json] | None = None) -> Table:
        """The events of the moves that the record brings are added to `earlier`."""
        game, landmarks = opening(self.record, find_box), []
        for number, events in enumerate(replay(game, self.record["moves"]), 1):
            if earlier is not None:
                earlier += [event.to_json() for event in events]
            if number % limits.LANDMARK_MOVES == 0:
                landmarks.append((number, game.copy()))
        return Table(table_id, game, landmarks=tuple(landmarks)).after(self, time)

    def apply(self, table: Table) -> None:
        table.preset, table.moves = self.preset, len(self.record["moves"])
        table.seats = [Seat(**seat) for seat in self.seats]
        table.hosts = frozenset(self.hosts)
        table.devices = table.hosts | {seat.device for seat in table.seats if seat.device}
        table.wait, table.clock, table.chat = self.wait, self.clock, self.chat
        table.hints, table.referee = self.hints, self.referee
        table.open_chat, table.bank, table.brisk = self.open_chat, self.bank, self.brisk
        table.previous, table.group, table.moved_at = self.previous, self.group, table.time


def open_table(
    game: Game,
    preset: str,
    seats: Sequence[Seat],
    hosts: Sequence[Device],
    *,
    wait: bool = False,
    clock: int | None = None,
    chat: bool = True,
    hints: bool = False,
    referee: bool = False,
    open_chat: bool = False,
    bank: bool = False,
    brisk: bool = False,
) -> Opened:
    if len(seats) != game.players:
        raise BadRequestError("seat_count", players=game.players)
    require_fit_bots(seats, game.name)
    stored = [asdict(seat) for seat in laid(seats)]
    options = (wait, clock, chat, hints, referee, open_chat, bank, brisk)
    return Opened(game.record(), preset, stored, list(hosts), *options)
