"""What a game tells the lab, which knows no game."""

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move


class Notes:
    """What is noted of one game. A game's subclass fills them in as it is played."""

    def __init__(self) -> None:
        self.groups: dict[str, list[str]] = {}  # for each kind of group, the one each seat was in
        self.facts: dict[str, str] = {}  # what the game's length may hang on
        self.ending = ""  # how it was won
        self.lost_turns = 0
        self.fired: dict[str, int] = {}  # how often each rule did something
        self.moved: dict[str, int] = {}  # the money that each rule moved
        self.visits: dict[str, int] = {}  # the moves that ended on each place

    def before(self, game: Game, move: Move) -> list[Event] | None:
        """Sees a move that is about to be played, and gives a list if it wants its events."""
        raise NotImplementedError

    def close(self, game: Game) -> None:
        """The game is over."""
        raise NotImplementedError


class Lever:
    """A setting that tuning may move, in steps, and how far."""

    def __init__(self, key: str, low: int, high: int, step: int = 1) -> None:
        self.key = key
        self.low = low
        self.high = high
        self.step = step


class Observer:
    """Made for a rulebook. Kinds of group, facts and endings have the texts
    `<game>.lab.group.<kind>`, `<game>.lab.fact.<kind>` and `<game>.lab.ending.<ending>`.
    """

    def notes(self) -> Notes:
        """Blank ones, for a new game."""
        raise NotImplementedError

    def groups(self) -> dict[str, list[str]]:
        """The members of each kind of group, the weightiest kind first. Every game has `order`,
        whose members are the places in the order of play, from "1".
        """
        raise NotImplementedError

    def facts(self) -> list[str]:
        return []

    def endings(self) -> list[str]:
        raise NotImplementedError

    def name_of(self, kind: str, member: str) -> str:
        """The key of the text that names a member of a group, a fact's value or a `place`."""
        raise NotImplementedError

    def to_deal(self) -> list[Move]:
        """The opening moves, such as picks of a character, that can be dealt one to a seat."""
        return []

    def chart(self) -> Json:
        """The board under a heat map: `{"view_box", "ground", "shapes", "places"}`.

        `ground` is "land" or "water". A shape is `{"kind", "points"}`: an area of "land", or a
        line of "river", "road" or "lane". A place is `{"id", "x", "y", "named"}`, and may have
        a short `mark` to be written beside it in place of its name.
        """
        raise NotImplementedError

    def levers(self, goal: str) -> list[Lever]:
        """What tuning tries unless it is told: for the goal "even" or "length"."""
        raise NotImplementedError


def count(counts: dict[str, int], key: str, amount: int = 1) -> None:
    counts[key] = counts.get(key, 0) + amount


def places_in_order(players: int) -> list[str]:
    return [str(place + 1) for place in range(players)]
