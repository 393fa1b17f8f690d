"""Winning: enough gems of one colour, enough colours, or enough gems in all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.games.niagara.events import Won
from paddlestar.games.niagara.wire import WayToWin

if TYPE_CHECKING:
    from paddlestar.games.niagara.basics import Winning
    from paddlestar.games.niagara.game import Niagara


def progress(collection: list[int]) -> tuple[int, int, int]:
    """The most gems of one colour, the number of colours, and all gems."""
    same = different = total = 0
    for count in collection:
        if count:
            same = max(same, count)
            different += 1
            total += count
    return same, different, total


def gems_to_go(rules: Winning, collection: list[int]) -> int:
    """The fewest gems that would make it a winning collection."""
    same, different, total = progress(collection)
    nearest = min(rules.win_same - same, rules.win_different - different)
    return max(0, min(nearest, rules.win_any - total))


def way_to_win(rules: Winning, collection: list[int]) -> WayToWin:
    """How a winning collection wins. One that does in two ways counts under the first of these."""
    same, different, _ = progress(collection)
    if different >= rules.win_different:
        return "different"
    return "same" if same >= rules.win_same else "any"


def has_won(game: Niagara, seat: int) -> bool:
    return gems_to_go(game.book.winning, game.collection(seat)) == 0


def declare_winners(game: Niagara) -> None:
    """Ends the game, if anyone has a winning collection."""
    winners = [seat for seat in range(game.book.players) if has_won(game, seat)]
    if winners:
        winners = game.book.questions.winners.ask(game, start=winners)
        game.finish(tuple(winners))
        game.tell(Won("winning", winners))
