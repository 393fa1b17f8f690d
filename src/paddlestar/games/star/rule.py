"""The questions that the game asks its rules. A rule overrides those that it has an answer to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from mypy_extensions import mypyc_attr

from paddlestar.engine.data import Json
from paddlestar.games.star.board import NOWHERE, Space
from paddlestar.games.star.chooser import Chooser
from paddlestar.games.star.dice import Die
from paddlestar.games.star.moves import NONE, Moves, StarMove
from paddlestar.games.star.paths import Path, Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage

if TYPE_CHECKING:
    from paddlestar.games.star.classic.going import Going
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Chooser):
    """One paragraph of the rulebook: a dataclass whose fields are its settings.

    Every rule that answers a question is asked, in the order of the list of rules. A character
    is asked only about the player who plays it, and after the other house rules.
    """

    GAME: ClassVar[str] = "star"
    book: StarRulebook

    def __reduce__(self) -> tuple[Any, ...]:
        return self.book.rule, (self.key,)

    # Before the game.

    def prepare(self, book: StarRulebook) -> None:
        """Builds tables and reserves notes. Raises `RulesError` if the rule cannot be played."""

    def needs(self) -> list[str]:
        """The switches without which this one is refused."""
        return []

    def is_character(self) -> bool:
        return False

    def acts_on(self, space: Space) -> bool:
        """False where it has no move. `diverts` and `arrived` are asked only where it is true."""
        return True

    def all_moves(self) -> Moves:
        """Every move that this rule, or a step of it, can ever offer."""
        return NONE

    def die(self) -> Die | None:
        return None

    def laid_out(self, game: Star) -> None:
        """The players have their money, and nobody has moved."""

    def start_for(self, roll: StarMove) -> Space:
        """Where a first roll for the order puts a player. If any rule says, nobody chooses."""
        return NOWHERE

    def finishes_round(self) -> bool:
        return False

    # The moves of a turn.

    def opening_moves(self, game: Star, player: Player) -> Moves:
        """Main moves, and any that may be made aside before one."""
        return NONE

    def closing_moves(self, game: Star, player: Player) -> Moves:
        return NONE

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        """Why a move of another rule cannot be made: a `star.why.*` code, or empty."""
        return ""

    def ending_turn(self, game: Star, player: Player) -> None:
        """The player has said `end`."""

    def ends_by_hand(self, game: Star, player: Player) -> bool:
        """Whether the page must leave `end` to the player, even with nothing else to do."""
        return False

    # Rolling and moving.

    def rolled(self, game: Star, player: Player, roll: StarMove) -> None:
        """The player has rolled, for any purpose."""

    def rolls_to_move(self, game: Star, player: Player, way: int) -> bool:
        """True if the rule has begun steps of its own in place of the one roll to move."""
        return False

    def rolled_to_move(self, game: Star, player: Player, roll: StarMove) -> None:
        """This is the roll that counts, whether or not it lets the player move."""

    def uses_up_roll(self, game: Star, player: Player, roll: StarMove) -> bool:
        """True if the player is not to move by this roll."""
        return False

    def mixes_travel(self) -> bool:
        return False

    def roll_bonus(self, game: Star, player: Player) -> int:
        """Thousandths to add to the value of a roll to move, before it is rounded."""
        return 0

    def adjust_stride(self, game: Star, player: Player, stride: Stride) -> None:
        """Changes the allowance, or what a path may be like."""

    def detours(self, game: Star, player: Player, going: Going) -> Moves:
        """Moves to choose in place of a `go`."""
        return NONE

    def take_detour(self, game: Star, player: Player, move: StarMove, going: Going) -> None:
        raise NotImplementedError

    def walked(self, game: Star, player: Player, path: Path) -> None:
        """The player has come along the path, and has yet to arrive."""

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        """`money` is what the player has left after the path's earlier fares."""
        return False

    def airfare(self, game: Star, player: Player, fare: int) -> int:
        return fare

    def ticket_surcharge(self, game: Star, player: Player) -> int:
        return 0

    # Arriving.

    def diverts(self, game: Star, player: Player) -> bool:
        """True if the rule has put the player elsewhere, to arrive there instead."""
        return False

    def escapes(self, game: Star, player: Player, captor: str) -> bool:
        """Whether the "camp" or the "pirates" fail to hold the player."""
        return False

    def arrived(self, game: Star, player: Player) -> None:
        pass

    # Tokens.

    def try_bonus(self, game: Star, player: Player) -> int:
        """How much lower a face will do."""
        return 0

    def gem_value(self, game: Star, player: Player, gem: StarMove, value: int) -> int:
        return value

    def robber_takes(self, game: Star, player: Player, loss: int) -> int:
        return loss

    def robber_limit(self, game: Star, player: Player, loss: int) -> int:
        """Asked after every `robber_takes`."""
        return loss

    def rival_robbed(self, game: Star, player: Player, rival: Player, loss: int) -> None:
        """Another player has turned over a robber."""

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        """Asked once the token has had its own effect."""

    # Money.

    def inflated(self, game: Star, price: int) -> int:
        return price

    def payout(self, game: Star, pounds: int) -> int:
        """How much of what is due the bank really pays."""
        return pounds

    def received(self, game: Star, player: Player) -> None:
        """The bank has paid the player."""

    # What a bot can foresee of arriving on a space with that much money.

    def diversion(self, space: Space) -> Space:
        """Where the player would arrive instead."""
        return space

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        """The pounds that the player would gain, or lose if it is negative."""
        return 0

    def delay_at(self, game: Star, player: Player, space: Space, money: int) -> float:
        """The turns that the player would lose, on average."""
        return 0.0

    def carries(self, player: Player, space: Space) -> list[tuple[Space, float]]:
        """Where the player may be carried on to, once all else has happened, with the odds."""
        return []

    def toll(self, game: Star, player: Player, path: Path, money: int) -> int:
        """The pounds that the player would pay on the way there, besides fares."""
        return 0

    # What is shown.

    def marks(self) -> Json:
        """Where the rule's pictures stand, if its settings decide that."""
        return {}

    def show_player(self, game: Star, player: Player, card: Json) -> None:
        """Adds to the player's part of the view."""

    def show_table(self, game: Star, view: Json) -> None:
        pass
