"""What a game tells the lab, which knows no game."""

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.rulebook import Rulebook


class GameStats:
    """What is counted in one game. A game's subclass counts more than which rules fire."""

    def __init__(self) -> None:
        self.groups: dict[str, list[str]] = {}  # for each kind of group, the one each seat was in
        self.facts: dict[str, str] = {}  # what the game's length may hang on
        self.ending = ""  # how it was won
        self.lost_turns = 0
        self.fired: dict[str, int] = {}  # how often each rule did something
        self.moved: dict[str, int] = {}  # the money that each rule moved
        self.visits: dict[str, int] = {}  # the moves that ended on each place
        # For each seat, the part of a win that chance gave or took. It must average exactly zero.
        self.luck: list[float] = []
        self.events: list[Event] = []

    def before(self, game: Game, move: Move) -> list[Event] | None:
        """Sees a move that is about to be played, and gives a list if it wants its events."""
        self.read_events()
        return self.events

    def close(self, game: Game) -> None:
        """The game is over."""
        self.read_events()
        self.groups.setdefault("order", places_in_order(game.players))

    def read_events(self) -> None:
        """Move by move: a whole game's events would keep the garbage collector busy."""
        for event in self.events:
            count(self.fired, event.rule)
        self.events.clear()


class Lever:
    """A setting that may be moved, in steps, and how far.

    `about` is the kind of group, or the member, whose wins it changes. `gain` is 1 if a higher
    value helps that member, -1 if it hinders, and 0 if that is not known.
    """

    def __init__(
        self, key: str, low: int, high: int, step: int = 1, about: str = "", gain: int = 0
    ) -> None:
        self.key = key
        self.low = low
        self.high = high
        self.step = step
        self.about = about
        self.gain = gain


class Observer:
    """Made for a rulebook. Kinds of group, facts and endings have the texts
    `<game>.lab.group.<kind>`, `<game>.lab.fact.<kind>` and `<game>.lab.ending.<ending>`.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self.game = rulebook.box.name
        self.players = rulebook.players

    def new_stats(self) -> GameStats:
        """Blank ones, for a new game."""
        return GameStats()

    def groups(self) -> dict[str, list[str]]:
        """The members of each kind of group, the weightiest kind first. Every game has `order`,
        whose members are the places in the order of play, from "1".
        """
        return {"order": places_in_order(self.players)}

    def facts(self) -> list[str]:
        return []

    def endings(self) -> list[str]:
        return []

    def name_of(self, kind: str, member: str) -> str:
        """The key of the text that names a member of a group, a fact's value or a `place`."""
        return f"{self.game}.{kind}.{member}"

    def to_deal(self) -> list[Move]:
        """The opening moves, such as picks of a character, that can be dealt one to a seat."""
        return []

    def chart(self) -> Json | None:
        """The board under a heat map: `{"view_box", "ground", "shapes", "places"}`.

        `ground` is "land" or "water". A shape is `{"kind", "points"}`: an area of "land", or a
        line of "river", "road" or "lane". A place is `{"id", "x", "y", "named"}`, and may have
        a short `mark` to be written beside it in place of its name. A game with no board has none.
        """
        return None

    def levers(self, goal: str) -> list[Lever]:
        """What tuning tries unless it is told: for the goal "even" or "length"."""
        return []

    def remedies(self) -> list[Lever]:
        """What a cure may try, besides a head start and undoing what the user changed."""
        return []


def count(counts: dict[str, int], key: str, amount: int = 1) -> None:
    counts[key] = counts.get(key, 0) + amount


def places_in_order(players: int) -> list[str]:
    return [str(place + 1) for place in range(players)]
