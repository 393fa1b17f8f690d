"""What Niagara sends to the page. `scripts/wire_types.py` makes the page's types from it."""

from typing import Literal, NotRequired, TypedDict

from paddlestar.engine.data import EventJson, Offer

Danger = Literal["none", "possible", "certain"]
WayToWin = Literal["same", "different", "any"]


class Drift(TypedDict):
    pushes: int
    to: str


class Outlook(TypedDict):
    drift: list[Drift]
    danger: Danger


class Forecast(TypedDict):
    flows: list[int]
    canoes: list[dict[str, Outlook]]  # by seat and letter


class Progress(TypedDict):
    has: int
    needs: int


class Goal(TypedDict):
    to_go: int
    same: Progress
    different: Progress
    any: Progress
    won_by: NotRequired[WayToWin]


class CanoeView(TypedDict):
    at: str
    gem: str | None


class PlayerView(TypedDict):
    gems: dict[str, int]
    canoes: dict[str, CanoeView]
    hand: list[str]
    played: list[str]
    chosen: bool
    shown: bool
    card: str | None
    goal: Goal
    house: NotRequired[dict[str, dict[str, int]]]  # each house rule's `shown_numbers`


class TurnView(TypedDict):
    seat: int
    card: str
    points: int
    may_paddle: list[str]
    must_paddle: list[str]


class NiagaraView(TypedDict):
    round: int
    weather: int
    next_arm: str
    sites: dict[str, dict[str, int]]
    players: list[PlayerView]
    phase: Literal["choose", "paddle", "over"]
    lifebuoy: int
    turn: TurnView | None
    forecast: Forecast


class NiagaraOffer(Offer):
    # A card, the weather or a payment.
    card: NotRequired[str]
    flows: NotRequired[list[int]]
    weather: NotRequired[int]
    price: NotRequired[int]
    # A trip.
    canoe: NotRequired[str]
    origin: NotRequired[str]
    to: NotRequired[str]
    cost: NotRequired[int | None]
    gem: NotRequired[str | None]
    steps: NotRequired[list[EventJson]]
    path: NotRequired[list[str]]
    cargo: NotRequired[str | None]
    wins: NotRequired[bool]
    victim: NotRequired[int]
    points: NotRequired[int]
    drift: NotRequired[list[Drift]]
    danger: NotRequired[Danger]
    preview: NotRequired[list[EventJson]]  # what home-made rules would then do for certain
    way: NotRequired[str]  # the text of a home-made rule's effect, where the player picks one
    aside: NotRequired[bool]  # a house rule's own move


class Ride(TypedDict):
    """Of a canoe, in one push."""

    seat: int
    canoe: str
    origin: str
    to: str


class RiverPlace(TypedDict):
    name: str
    depth: int
    site: str | None


class WeatherRange(TypedDict):
    low: int
    high: int


class Sign(TypedDict):
    """A home-made rule has this place."""

    rule: str
    at: str


class NiagaraBoard(TypedDict):
    places: list[RiverPlace]
    courses: dict[str, list[str]]
    gems: list[str]
    cards: list[str]
    weather: WeatherRange
    signs: list[Sign]
