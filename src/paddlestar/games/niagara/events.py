"""What can happen in Niagara. Places, gems, cards and canoes go by their names."""

from dataclasses import dataclass

from paddlestar.engine.event import Event
from paddlestar.games.niagara.wire import Ride


@dataclass
class RoundBegan(Event):
    round: int
    lifebuoy: int


@dataclass
class CardsReturned(Event):
    """Every hand is full again."""


@dataclass
class CardChosen(Event):
    seat: int


@dataclass
class CardShown(Event):
    seat: int
    card: str


@dataclass
class CardPlayed(Event):
    """A turn begins, with a card that was shown earlier."""

    seat: int
    card: str


@dataclass
class WeatherMoved(Event):
    seat: int
    direction: str  # "up" or "down"
    weather: int


@dataclass
class Paddled(Event):
    seat: int
    canoe: str
    origin: str
    to: str
    path: list[str]  # each place entered, ending with `to`
    direction: str  # "up" or "down" the stream


@dataclass
class Loaded(Event):
    seat: int
    canoe: str
    gem: str
    site: str


@dataclass
class Unloaded(Event):
    seat: int
    canoe: str
    gem: str
    site: str


@dataclass
class Stole(Event):
    seat: int
    canoe: str
    gem: str
    victim: int
    victim_canoe: str


@dataclass
class Landed(Event):
    """An empty canoe reached the dock."""

    seat: int
    canoe: str


@dataclass
class Collected(Event):
    """A loaded canoe reached the dock."""

    seat: int
    canoe: str
    gem: str


@dataclass
class TurnEnded(Event):
    seat: int


@dataclass
class Flowed(Event):
    """Announces the flow; a `Pushed` follows for each push."""

    pushes: int
    lowest: int
    weather: int


@dataclass
class Pushed(Event):
    arm: str
    carried: list[Ride]


@dataclass
class CanoeLost(Event):
    seat: int
    canoe: str
    arm: str


@dataclass
class GemWashedBack(Event):
    """A lost canoe's gem returned to the site of its colour."""

    seat: int
    canoe: str
    gem: str


@dataclass
class Paid(Event):
    seat: int
    gem: str


@dataclass
class CanoeReturned(Event):
    seat: int
    canoe: str


@dataclass
class LastRound(Event):
    """The seat has a winning collection, and others still have their turn."""

    seat: int


@dataclass
class Won(Event):
    winners: list[int]


@dataclass
class Undecided(Event):
    round: int


@dataclass
class Awarded(Event):
    """A house rule moved a gem from its site to the player's collection."""

    seat: int
    gem: str


@dataclass
class Forfeited(Event):
    """A house rule moved a gem from the player's collection to its site."""

    seat: int
    gem: str
