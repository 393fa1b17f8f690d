"""What Star of Africa sends to the page. `scripts/wire_types.py` makes the page's types from it."""

from typing import Literal, NotRequired, TypedDict

from paddlestar.engine.data import EventJson, Offer

Phase = Literal["setting_out", "opening", "closing", "over"]

# How a move is chosen.
Aim = Literal[
    "button",  # each move has one
    "point",  # on the map, and in no other way
    "ticket",  # its city glows, and one button opens them all
    "ride",  # the same, but a single ride has a button of its own
    "target",  # a button opens its cities on the map
    "direction",  # a button opens its spaces, which lie close together
    "stake",  # a button opens a slider
    "character",  # a button opens the characters' cards
]

# How an event is acted out.
Act = Literal["cheer", "setback", "take", "ruin", "throw", "shoot", "chase"]


class Special(TypedDict):
    works: bool
    why: str | None
    wealth: int
    turns: NotRequired[int]  # that it must rest first


class Thing(TypedDict):
    """That a home-made rule has made up. Its `name` is the key of a text."""

    name: str
    picture: str
    count: int


class PlayerView(TypedDict):
    at: str | None
    money: int
    character: str | None
    star: bool
    horseshoes: int
    skip: int
    held: bool
    pilgrim: bool
    near: str | None
    late_horseshoe: bool
    on_deck: bool
    won: bool
    waits: dict[str, int]  # by verb, in how many of the player's turns it comes round again
    escape_face: NotRequired[int]
    astronomy: NotRequired[bool]
    mount: NotRequired[str | None]
    robbers: NotRequired[int]
    special: NotRequired[Special]
    things: NotRequired[list[Thing]]


class StepView(TypedDict):
    rule: str
    purpose: str


class StarView(TypedDict):
    round: int
    face_down: list[str]
    crisis: bool
    players: list[PlayerView]
    order: list[int]
    mover: int | None
    phase: Phase
    step: StepView | None
    tokens_left: dict[str, int]
    star_found: bool
    richest: list[int]
    cape_town_prize: int
    bank: NotRequired[int]
    rolls: NotRequired[list[float]]  # that a choice is about


class Target(TypedDict):
    seat: int
    odds: float


class NextRoll(TypedDict):
    seat: int
    move: str


class StarOffer(Offer):
    word: str
    price: int
    money: int
    # Going somewhere.
    to: NotRequired[str]
    path: NotRequired[list[str]]
    where: NotRequired[str]  # "at" or "near" the stop `place`
    place: NotRequired[str]
    allowance: NotRequired[int]
    fare: NotRequired[int]
    boost: NotRequired[bool]
    preview: NotRequired[list[EventJson]]
    harmless: NotRequired[bool]
    # Rolling for something.
    at: NotRequired[str]
    face: NotRequired[int]
    odds: NotRequired[float]
    prize: NotRequired[int]
    turns: NotRequired[int]  # until it comes round again
    # Aiming at others.
    victim: NotRequired[int]
    way: NotRequired[str]  # the text of a home-made rule's effect, where the player picks one
    targets: NotRequired[list[Target]]
    range: NotRequired[int]
    covers: NotRequired[list[str]]
    hits: NotRequired[list[int]]
    # Keeping a roll.
    value: NotRequired[float]
    reaches: NotRequired[list[str]]
    alike: NotRequired[bool]
    # The rest.
    character: NotRequired[str]
    wealth: NotRequired[int]
    next: NotRequired[NextRoll | None]


class Dot(TypedDict):
    id: str
    x: int
    y: int


class Place(Dot):
    kind: Literal["start", "goal", "city", "extra", "fork"]
    island: NotRequired[bool]


Route = TypedDict(
    "Route",
    {"from": str, "to": str, "kind": str, "dots": list[Dot], "rule": NotRequired[str]},
)


class Landmark(TypedDict):
    """A rule's drawing, at each space of a `mark` or at a `place`. With a `size` it finds room."""

    name: str
    rule: str
    mark: NotRequired[str]
    place: NotRequired[str]
    offsets: NotRequired[list[list[int]]]
    size: NotRequired[list[int]]
    scale: NotRequired[float]


class Poster(TypedDict):
    """What is only drawn. Paths are SVG's, and an ellipse is its centre and its two radii."""

    source: str
    climate: NotRequired[str]  # of any map but Africa
    land: list[list[list[int]]]
    abroad: str
    rivers: str
    lakes: str
    forests: list[list[int]]
    deserts: list[list[int]]
    compass: list[int]
    cartouche: list[int]
    start_signs: dict[str, str]
    scenery: dict[str, dict[str, list[list[float]]]]  # by tint and drawing: x, y and a scale
    landmarks: list[Landmark]


class MapData(TypedDict):
    view_box: list[int]
    places: list[Place]
    routes: list[Route]
    flights: list[list[str]]
    goals: list[str]
    marks: dict[str, list[str]]
    wilds: list[list[str]]
    pilgrim_lands: list[str]
    poster: Poster


class HomeMade(TypedDict):
    """A railway, or a sign on a space. It says what the rule does, if that is one plain thing."""

    rule: str
    name: str
    at: NotRequired[str]
    picture: NotRequired[str]
    receive: NotRequired[int]
    pay: NotRequired[int]
    pay_to: NotRequired[str]
    lose_turns: NotRequired[int]
    carry_to: NotRequired[str]
    faces: NotRequired[list[int]]
    characters: NotRequired[list[str]]
    between: NotRequired[list[str]]
    fare: NotRequired[int]


class VerbLook(TypedDict):
    picture: str
    badge: str
    aim: Aim
    rank: int


class Cue(TypedDict):
    act: Act
    picture: NotRequired[str]


class StarBoard(MapData):
    """The map under one table's rules, and how those rules are shown."""

    game: str
    rules: list[str]
    house_rules: bool
    unplaced: list[str]  # the rules that are off, because they have no place on this map
    custom: list[HomeMade]
    verbs: dict[str, VerbLook]
    cues: dict[str, Cue]  # by the kind of event
    art: str  # the rules' own drawings, as SVG
