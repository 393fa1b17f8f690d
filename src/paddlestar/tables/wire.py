"""What a table sends to the page. `scripts/wire_types.py` makes the page's types from it."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from paddlestar.engine.data import Chapter, EventJson, Offer, Settings, View


class TableEventFields(TypedDict, total=False):
    """Those of the events whose rule is "table"."""

    seat: int
    name: str | None
    text: str
    reaction: str
    seconds: int | None
    bot: str | None
    why: str
    undoes: int  # how many events a take-back strikes out of the log
    spares: int  # and how many later ones stand


class SeatFace(TypedDict):
    name: str | None  # none while it is open
    bot: str | None
    colour: int


class SeatView(SeatFace):
    open: bool
    away: bool
    resigned: bool
    host: bool
    member: bool  # of the table's group


class AdvanceView(TypedDict):
    round: int  # the one now, after which the move is played
    offers: Sequence[Offer]
    move: str | None  # the one that has been left


class Deadline(TypedDict):
    seat: int
    time: float


class ProposalView(TypedDict):
    id: int
    seat: int
    waiting: Sequence[int]
    events: list[EventJson]


class KnockView(TypedDict):
    id: int
    seat: int
    name: str | None
    yours: bool


class Decision(TypedDict):
    id: str
    seat: int | None  # chance's is the referee's
    legal: list[str]
    offers: Sequence[Offer]


class CommonPart(TypedDict):
    """Of a snapshot: what every reader gets."""

    id: str
    version: int
    game: str
    preset: str
    seats: list[SeatView]
    started: bool
    to_move: Sequence[int]
    over: bool
    winners: Sequence[int]
    standings: list[int]
    rematch: str | None
    score: list[int]
    ended: bool
    wait: bool
    ticks: dict[str, list[int]]
    chat: bool
    open_chat: bool
    hints: bool
    referee: bool
    clock: int | None
    bank: bool
    brisk: bool
    group: str | None
    paused: bool
    deadlines: list[Deadline]
    proposal: ProposalView | None


class OwnPart(TypedDict):
    """Of a snapshot: what depends on the reader."""

    seat: int | None
    yours: list[int]
    removed: bool
    host: bool
    member: bool
    advance: AdvanceView | None
    take_back: bool
    take_backs: list[int]
    knocks: list[KnockView]
    events: list[EventJson]


class Snapshot(CommonPart, OwnPart):
    build: str
    decision: Decision | None
    view: View


class PresentHere(TypedDict):
    """Through one server."""

    connected: list[int]
    looking: list[int]  # those of them whose page is on the screen
    spectators: int
    host_seen: float | None  # when a host was last here; None while one is


class Presence(TypedDict):
    connected: list[int]
    spectators: int
    host_gone_from: float | None


class EventPage(TypedDict):
    earlier: list[EventJson]
    events: list[EventJson]  # each with its `version`
    next: int | None


class Difference(TypedDict):
    setting: str
    value: Any
    preset: Any


class RulesReply(TypedDict):
    game: str
    preset: str
    settings: Settings
    most_players: int
    characters: list[str]
    chapters: list[Chapter]
    warnings: list[str]
    choices: dict[str, list[str]]  # of the settings whose choices the map has changed
    board: Mapping[str, Any]
    texts: dict[str, dict[str, str]]
    differences: list[Difference]


class SettingReply(TypedDict):
    key: str
    rule: str
    name: str
    kind: str
    default: Any
    low: int
    high: int
    choices: list[str]
    group: str
    is_order: bool


class BoxReply(TypedDict):
    name: str
    fewest_players: int
    most_players: int
    default_preset: str
    referee: bool
    own_board: bool
    title: str
    bots: list[str]
    presets: dict[str, Settings]
    settings: list[SettingReply]


class Shelf(TypedDict):
    games: list[BoxReply]
    bots: list[str]


class Frame(TypedDict):
    seat: int | None
    move: str | None
    events: list[EventJson]
    view: View


class Replay(TypedDict):
    rules: RulesReply
    seats: list[SeatFace]
    frames: list[Frame]
    next: int | None
    over: bool
    winners: Sequence[int]
    standings: list[int]


class TableOptions(TypedDict, total=False):
    wait: bool
    clock: int | None
    bank: bool
    brisk: bool
    chat: bool
    hints: bool
    referee: bool


class Version(TypedDict):
    version: int


class Token(TypedDict):
    token: str


class TableId(TypedDict):
    id: str


class NewTable(TableId, Token):
    pass


class Invitation(TypedDict):
    code: str
    seconds: int


Pass = TypedDict("Pass", {"pass": str, "seconds": int})
