"""What a plug-in can add to Niagara: the questions that it is asked, and what it may do."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from mypy_extensions import mypyc_attr

from paddlestar.games.niagara.events import Awarded, Forfeited
from paddlestar.games.niagara.river import COLOURS, GEM_NAMES, heap

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


@mypyc_attr(allow_interpreted_subclasses=True)
class HouseRule:
    """A dataclass whose fields are its settings. Gems are named by their colours."""

    GAME: ClassVar[str] = "niagara"
    key: str  # the rule's name in settings, events and texts

    def extra_pushes(self, game: Niagara) -> int:
        """Added to the flow. The forecast asks too, so it should not change within a round."""
        return 0

    def collected(self, game: Niagara, seat: int, gem: str) -> None:
        """The seat has brought a gem home."""

    def canoe_lost(self, game: Niagara, seat: int) -> None:
        """One of the seat's canoes has gone over the fall."""

    def flowed(self, game: Niagara) -> None:
        """The river has moved, and the round is about to end."""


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
