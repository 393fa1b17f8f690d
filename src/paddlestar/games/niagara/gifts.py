"""Moving a gem between its site and a collection, as a house rule may."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.games.niagara.events import Awarded, Forfeited
from paddlestar.games.niagara.river import COLOURS, GEM_NAMES, heap

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


def award_gem(game: Niagara, seat: int, gem: str, rule: str) -> None:
    """Moves a gem from its own site to the seat's collection, if the site has one."""
    colour = GEM_NAMES.index(gem)
    if game.heaps[heap(colour, colour)]:
        game.take_gem(colour, colour)
        game.gems[seat * COLOURS + colour] += 1
        game.tell(Awarded(rule, seat, gem))


def forfeit_gem(game: Niagara, seat: int, gem: str, rule: str) -> None:
    """Moves a gem from the seat's collection to its own site, if the seat has one."""
    colour = GEM_NAMES.index(gem)
    if game.gems[seat * COLOURS + colour]:
        game.gems[seat * COLOURS + colour] -= 1
        game.put_gem(colour, colour)
        game.tell(Forfeited(rule, seat, gem))
