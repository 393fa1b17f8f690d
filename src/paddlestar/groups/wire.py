"""What a group sends to the page. `scripts/wire_types.py` makes the page's types from it."""

from collections.abc import Sequence
from typing import TypedDict

from paddlestar.engine.data import Settings
from paddlestar.tables.wire import SeatView


class MemberView(TypedDict):
    id: str
    name: str
    organiser: bool
    gone: bool
    devices: int


class DeviceView(TypedDict):
    id: str
    label: str
    seen: float
    current: bool
    alerts: bool


class OpenTable(TypedDict):
    id: str
    game: str
    preset: str
    seats: list[SeatView]
    started: bool
    to_move: Sequence[int]
    yours: list[int]
    changed: float


class CharacterTally(TypedDict):
    character: str
    games: int
    wins: int


class StandingView(TypedDict):
    member: str
    games: int
    wins: int
    even_wins: float
    rating: int
    titles: dict[str, int]
    characters: list[CharacterTally]
    beat: dict[str, int]
    luck: float | None
    mean_roll: float | None
    expected_roll: float | None


class BestView(TypedDict):
    kind: str
    game: str | None
    value: int
    members: list[str]
    result: str
    played: float


class LeagueView(TypedDict):
    season: int
    games: int
    standings: list[StandingView]  # the best rating first
    bests: list[BestView]


class PlaceView(TypedDict):
    name: str
    member: str | None
    bot: str | None
    won: bool
    score: int | None
    title: str | None
    character: str | None


class ResultView(TypedDict):
    id: str
    played: float
    game: str
    preset: str
    changes: int
    how: str
    rounds: int | None
    places: list[PlaceView]


class ResultPage(TypedDict):
    results: list[ResultView]
    more: bool


class NoteView(TypedDict):
    time: float
    deed: str
    by: str | None
    about: str


class AlertsView(TypedDict):
    key: str | None  # the server's public one, if its owner has switched alerts on
    on: bool  # for this device
    quiet: list[int] | None


class GroupPage(TypedDict):
    id: str
    name: str
    you: str
    links_made: int
    members: list[MemberView]
    devices: list[DeviceView]
    tables: list[OpenTable]  # first those that wait for the reader
    seasons: list[str]  # the names of the second and later ones
    league: LeagueView
    latest: ResultPage
    notes: list[NoteView]
    alerts: AlertsView


class RuleSetView(TypedDict):
    id: str
    name: str
    game: str
    preset: str
    settings: Settings


class Link(TypedDict):
    secret: str
    links_made: int


class Admission(TypedDict):
    id: str  # the group's
    token: str
    links_made: int
