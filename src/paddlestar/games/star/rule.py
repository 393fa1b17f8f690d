"""What the game asks of its rules. `questions` says how their answers combine."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.features import Blocks
from paddlestar.engine.rule import NEVER_PLAYED, Rule
from paddlestar.games.star.dice import Die
from paddlestar.games.star.moves import NONE, Moves, StarMove
from paddlestar.games.star.paths import Path, Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import Cue, PlayerView, StarView

if TYPE_CHECKING:
    from paddlestar.games.star.classic.going import Going
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.rolling import Rolling
    from paddlestar.games.star.judge.traveller import Traveller
    from paddlestar.games.star.rulebook import StarRulebook


CHARACTERS: Final = "characters"  # their group

# A main move is worth the position that it leads to, and any other what it gains over not acting.
FREE_GAIN: Final = 0.01  # worth having, once nothing else is
NEEDLESS: Final = -0.01


@mypyc_attr(allow_interpreted_subclasses=True)
class StarRule(Rule):
    """A rule overrides what it has an answer to. A character is asked only about its player."""

    GAME: ClassVar[str] = "star"
    book: StarRulebook
    # What it says of itself.

    def is_character(self) -> bool:
        return False

    def acts_on(self, space: Space) -> bool:
        """False where it has no move, and nothing to do with an arrival."""
        return True

    def frees_the_stranded(self) -> bool:
        """Whether it lets a player with no money leave an island."""
        return False

    def verbs(self) -> list[Verb]:
        return []

    def cues(self) -> dict[str, Cue]:
        """How the page acts out its own kinds of event."""
        return {}

    def marks(self) -> dict[str, list[str]]:
        """Where its pictures stand, if its settings decide that."""
        return {}

    # Before the game.

    def die(self) -> Die | None:
        """What is rolled in place of the plain die."""
        return None

    def laid_out(self, game: Star) -> None:
        """The players have their money, and nobody has moved."""

    def more_tokens(self) -> list[tuple[StarMove, int]]:
        """Other kinds of token, and how many of each lie in place of blanks."""
        return []

    def more_outcomes(self) -> Moves:
        """What chance can do in a step of this rule, besides rolling and turning tokens."""
        return NONE

    def start_for(self, roll: StarMove) -> Space:
        """Where a first roll for the order puts a player. If any rule says, nobody chooses."""
        return NOWHERE

    def finishes_round(self) -> bool:
        """Whether the round in which somebody wins is played out."""
        return False

    # Rounds and turns.

    def round_began(self, game: Star) -> None:
        """Its first turn has yet to begin."""

    def round_ended(self, game: Star) -> None:
        """Its last turn is over, and the game is not."""

    def turn_began(self, game: Star, player: Player) -> None:
        """The turn is not lost, and the player has yet to move."""

    def turns_to_lose(self, game: Star, player: Player, turns: int) -> int:
        """How many the player loses, of those that a rule would take."""
        return turns

    # The moves of a turn.

    def opening_moves(self, game: Star, player: Player) -> Moves:
        """Main moves, and any that may be made aside before one."""
        return NONE

    def closing_moves(self, game: Star, player: Player) -> Moves:
        """Moves that may follow the main one."""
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
        """Whether one path may go by both land and sea."""
        return False

    def roll_bonus(self, game: Star, player: Player) -> int:
        """Thousandths to add to the value of a roll to move, before it is rounded."""
        return 0

    def adjust_stride(self, game: Star, player: Player, stride: Stride) -> None:
        """Changes the allowance, or what a path may be like."""

    def detours(self, game: Star, player: Player, going: Going) -> Moves:
        """Moves to choose in place of a `go`."""
        return NONE

    def walked(self, game: Star, player: Player, path: Path) -> None:
        """The player has come along the path, and has yet to arrive."""

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        """Whether a fare is free. `money` is what is left after the earlier ones."""
        return False

    def airfare(self, game: Star, player: Player, fare: int) -> int:
        """The price of a flight."""
        return fare

    def ticket_surcharge(self, game: Star, player: Player) -> int:
        """Pounds to add to any journey by air or rail."""
        return 0

    # Arriving.

    def diverts(self, game: Star, player: Player) -> bool:
        """True if the rule has put the player elsewhere, to arrive there instead."""
        return False

    def escapes(self, game: Star, player: Player, captor: str) -> bool:
        """Whether the "camp" or the "pirates" fail to hold the player."""
        return False

    def arrived(self, game: Star, player: Player) -> None:
        """The player has come to rest on a space."""

    # Tokens.

    def token_cost(self, game: Star, player: Player, price: int) -> int:
        """The price of turning a token over."""
        return price

    def try_bonus(self, game: Star, player: Player) -> int:
        """How much lower a face turns a token over."""
        return 0

    def gem_value(self, game: Star, player: Player, gem: StarMove, value: int) -> int:
        """What a gem pays."""
        return value

    def robber_takes(self, game: Star, player: Player, loss: int) -> int:
        """What a robber token takes."""
        return loss

    def rival_robbed(self, game: Star, player: Player, rival: Player, loss: int) -> None:
        """Another player has turned over a robber."""

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        """A token has been turned over, and has had its own effect."""

    # Money.

    def inflated(self, game: Star, price: int) -> int:
        """What anything with a price costs today."""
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

    def attractions(
        self, game: Star, player: Player, traveller: Traveller
    ) -> list[tuple[Space, float]]:
        """The stops where the player could gain by a move of this rule, and how many turns."""
        return []

    # What a bot can foresee of the dice, and of the others.

    def roll_prize(self, roll: StarMove) -> int:
        """The pounds that a roll to move would win."""
        return 0

    def rolls_twice(self) -> bool:
        """Whether the player keeps the better of two rolls to move."""
        return False

    def leaves_the_routes(self) -> bool:
        """Whether a roll can take the player where no route leads."""
        return False

    def expected_roll(self, rolling: Rolling, way: int) -> float | None:
        """What rolling to move is worth, where it is no ordinary roll."""
        return None

    def chance_to_rob(self, game: Star, player: Player, space: Space) -> float:
        """That the player could rob a rival there, on their next turn."""
        return 0.0

    def loot_from(self, money: int) -> int:
        """What the player would take from a rival who has that much."""
        return 0

    # What is shown.

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        """Adds to the player's part of the view."""

    def show_table(self, game: Star, view: StarView) -> None:
        """Adds to the rest of the view."""

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        """Writes what it shows of a player into a learning agent's observation."""

    # Asked of the one rule whose move it is.

    def take_detour(self, game: Star, player: Player, move: StarMove, going: Going) -> None:
        raise NotImplementedError

    def detour_worth(self, rolling: Rolling, move: StarMove, going: Going) -> float:
        return NEVER_PLAYED
