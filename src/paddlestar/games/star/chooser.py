"""What puts moves before a player: a rule, or a step that is half done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from paddlestar.engine.data import Json
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@mypyc_attr(allow_interpreted_subclasses=True)
class Chooser:
    """It lists the moves that a person would expect; these methods say which are legal.

    So one piece of code both bars a move and tells the player why.
    """

    key: str  # the rule's name in settings, events and texts

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        """Why the move cannot be made, money aside: a `star.why.*` code, or empty."""
        return ""

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        """What the player must be able to pay. The game takes it before `play`."""
        return 0

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        """What else the page shows of the move: `to`, `odds`, `by_hand` and the like."""
        return {}

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        raise NotImplementedError
