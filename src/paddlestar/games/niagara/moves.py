"""The moves and their notation. Each exists once, whatever the rules."""

from __future__ import annotations

from typing import Any, Final

from paddlestar.engine.move import Move
from paddlestar.games.niagara.cards import CARDS_IN, HIGHEST_POSSIBLE, card_name
from paddlestar.games.niagara.river import CANOE_LETTERS, COLOURS, GEM_NAMES, NO_GEM, PLACE_NAMES

# What a canoe may do at either end of a trip.
NOTHING: Final = 0
LOAD: Final = 1
UNLOAD: Final = 2
STEAL: Final = 3

STAY: Final = -1  # the destination of a trip without paddling
NOBODY: Final = -1


class FixedMove(Move):
    """Any move but a trip: there are so few that they are all made below."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _fixed_move, (self.text,)


class ChooseCard(FixedMove):
    def __init__(self, card: int) -> None:
        super().__init__(f"card {card_name(card)}")
        self.card = card


class Buy(FixedMove):
    def __init__(self, gem: int) -> None:
        super().__init__(f"buy {GEM_NAMES[gem]}")
        self.gem = gem


class MoveWeather(FixedMove):
    def __init__(self, direction: str, step: int) -> None:
        super().__init__(f"weather {direction}")
        self.direction = direction
        self.step = step


class Trip(Move):
    """One canoe does something `first`, paddles `to` a place, and does something `last`.

    `letter` is 0 for canoe a and 1 for b. `gem` is the one that it loads or steals.
    """

    def __init__(self, letter: int, first: int, to: int, last: int, gem: int, victim: int) -> None:
        words = [
            CANOE_LETTERS[letter],
            _action_words(first, gem, victim),
            "" if to == STAY else PLACE_NAMES[to],
            _action_words(last, gem, victim),
        ]
        super().__init__(" ".join([word for word in words if word]))
        self.letter = letter
        self.first = first
        self.to = to
        self.last = last
        self.gem = gem
        self.victim = victim

    def __reduce__(self) -> tuple[Any, ...]:
        return trip, (self.letter, self.first, self.to, self.last, self.gem, self.victim)


def _action_words(action: int, gem: int, victim: int) -> str:
    if action == LOAD:
        return f"load {GEM_NAMES[gem]}"
    if action == STEAL:
        return f"steal {victim} {GEM_NAMES[gem]}"
    return "unload" if action == UNLOAD else ""


_TRIPS: Final[dict[tuple[int, ...], Trip]] = {}


def trip(
    letter: int, first: int, to: int, last: int = NOTHING, gem: int = NO_GEM, victim: int = NOBODY
) -> Trip:
    """The one instance of that trip."""
    key = (letter, first, to, last, gem, victim)
    return _TRIPS.get(key) or _TRIPS.setdefault(key, Trip(letter, first, to, last, gem, victim))


END: Final = FixedMove("end")
WEATHER_UP: Final = MoveWeather("up", 1)
WEATHER_DOWN: Final = MoveWeather("down", -1)
BUY: Final[tuple[Buy, ...]] = tuple(Buy(gem) for gem in range(COLOURS))
CHOOSE: Final[tuple[ChooseCard, ...]] = tuple(
    ChooseCard(card) for card in range(HIGHEST_POSSIBLE + 1)
)
CHOICES_FROM: Final[tuple[tuple[Move, ...], ...]] = tuple(
    tuple(CHOOSE[card] for card in cards) for cards in CARDS_IN
)  # by hand


def _fixed_move(text: str) -> Move:
    moves: list[Move] = [END, WEATHER_UP, WEATHER_DOWN, *BUY, *CHOOSE]
    return next(move for move in moves if move.text == text)
