"""What the game asks of its rules. `questions` says how their answers combine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.move import Move
from paddlestar.engine.rule import Rule
from paddlestar.games.niagara.moves import Trip

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara
    from paddlestar.games.niagara.judge.appraisal import Appraisal
    from paddlestar.games.niagara.rulebook import NiagaraRulebook

HOUSE: Final = "house"  # the group of the rules that are off unless a table switches them on


@mypyc_attr(allow_interpreted_subclasses=True)
class NiagaraRule(Rule):
    """A rule overrides what it has an answer to. Gems are named by their colours."""

    GAME: ClassVar[str] = "niagara"
    book: NiagaraRulebook
    # Which trips there are. These are asked once for a rule set.

    def gems_at(self, site: int, gems: list[int]) -> list[int]:
        """The colours that can ever lie at a site."""
        return gems

    def takings(self, letter: int, first: int, origin: int, to: int) -> list[Trip]:
        """The ways for an empty canoe to end that trip with a gem."""
        return []

    def loaded_trips(self, letter: int, origin: int) -> list[Trip]:
        """What a loaded canoe can do besides paddling."""
        return []

    # A round.

    def laid_out(self, game: Niagara) -> None:
        """The table is set, and nobody has moved."""

    def round_began(self, game: Niagara) -> None:
        """The cards are about to be chosen."""

    def cards_chosen(self, game: Niagara) -> None:
        """Everyone has chosen a card, and the first turn has not begun."""

    def extra_pushes(self, game: Niagara) -> int:
        """Added to the flow. The forecast asks too, so it should not change within a round."""
        return 0

    def canoe_lost(self, game: Niagara, seat: int) -> None:
        """One of the seat's canoes has gone over the fall."""

    def canoe_fell(self, game: Niagara, canoe: int, gem: int) -> None:
        """The same, by the numbers of the canoe and of what it carried."""

    def flowed(self, game: Niagara) -> None:
        """The river has moved, and the round is about to end."""

    # A turn.

    def turn_began(self, game: Niagara, seat: int) -> None:
        """The seat has shown its card. Its moves have yet to be listed."""

    def aside_moves(self, game: Niagara, seat: int) -> Sequence[Move]:
        """Moves of the rule's own, which the seat may make at any time in its turn."""
        return ()

    def least_to_spend(self, game: Niagara, letter: int, points: int) -> int:
        """The fewest points that the canoe's trip may cost, unless it lands."""
        return points

    def most_to_spend(self, game: Niagara, letter: int, points: int) -> int:
        """The most points that the canoe's trip may cost."""
        return points

    def collected(self, game: Niagara, seat: int, gem: str) -> None:
        """The seat has brought a gem home."""

    def brought_home(self, game: Niagara, canoe: int, gem: int) -> None:
        """The same, by the numbers of the canoe and the gem."""

    def trip_made(self, game: Niagara, origin: int, trip: Trip) -> None:
        """A canoe of the seat in turn has made its trip."""

    def forbids_end(self, game: Niagara, trip: Trip) -> bool:
        """Whether the turn must go on after that trip."""
        return False

    def turn_ended(self, game: Niagara, seat: int) -> None:
        """The next turn has not begun, and the river has not flowed."""

    # Winning.

    def winners(self, game: Niagara, seats: list[int]) -> list[int]:
        """Who wins, of those who have a winning collection."""
        return seats

    def gem_worths(self, game: Niagara, worths: list[float]) -> list[float]:
        """What a bot would give for one more gem of each colour, where a plain gem is 1."""
        return worths

    def trip_worth(self, appraisal: Appraisal, trip: Trip, worth: float) -> float:
        """What a bot makes of a trip, with what the rule would do after it."""
        return worth

    # What is shown.

    def shown_numbers(self, game: Niagara, seat: int) -> dict[str, int]:
        """What everyone sees of the seat. The text `niagara.<rule>.status` takes these."""
        return {}
