"""Going back in a table's game."""

from collections.abc import Sequence
from typing import TypedDict

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.move import CHANCE, Move
from paddlestar.tables.table import Table

Moves = Sequence[tuple[int, Move]]


class Struck(TypedDict):
    undoes: int
    spares: int


def position(table: Table, moves: int) -> Game:
    """The game after its first `moves`."""
    landmarks = [each for each in table.landmarks if each[0] <= moves]
    start, earlier = landmarks[-1] if landmarks else (0, table.game.rulebook.new_game())
    game = earlier.copy()
    _play(game, table.game.played()[start:moves])
    return game


def latest_choice(table: Table, movers: set[int]) -> int | None:
    """The index of the latest move of these that was not forced. A page plays those by itself."""
    for index, (seat, _) in reversed(list(enumerate(table.game.played()))):
        if seat in movers and (seat == CHANCE or not position(table, index).is_forced(seat)):
            return index
    return None


def outcome_of(table: Table, index: int) -> list[Json]:
    """The events of one move, and of the chance that it set off."""
    first, *rest = table.game.played()[index:]
    rolls = next((n for n, (seat, _) in enumerate(rest) if seat != CHANCE), len(rest))
    events: list[Event] = []
    _play(position(table, index), [first, *rest[:rolls]], events)
    return [event.to_json() for event in events]


def rewind(table: Table, keep: int) -> Struck:
    undone = rewrite(table, keep, table.moves)
    for seat in range(len(table.seats)):
        table.renew_decision(seat)
    table.restart_clocks()
    table.advances, table.turns = {}, {}
    return undone


def rewrite(table: Table, start: int, stop: int) -> Struck:
    """Takes out the moves from `start` up to `stop`. For a log to strike out, it gives how many
    events that `undoes`, and how many later ones it `spares`.
    """
    game, played = position(table, start), table.game.played()
    undone, spared = list[Event](), list[Event]()
    _play(game.copy(), played[start:stop], undone)
    _play(game, played[stop:], spared)
    for seat in {CHANCE, *table.game.to_move()} - set(game.to_move()):
        table.renew_decision(seat)
    table.landmarks = tuple(each for each in table.landmarks if each[0] <= start)
    table.game, table.moves, table.moved_at = game, len(played) - (stop - start), table.time
    table.counted = False
    return {"undoes": len(undone), "spares": len(spared)}


def _play(game: Game, moves: Moves, events: list[Event] | None = None) -> None:
    for seat, move in moves:
        game.play(None if seat == CHANCE else seat, move, events)
