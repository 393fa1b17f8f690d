"""What inventions do in any game. A `thing` is the key of its name."""

from dataclasses import dataclass

from paddlestar.engine.event import Event


@dataclass
class Used(Event):
    seat: int


@dataclass
class Spared(Event):
    """The roll did not show a face on which the rule happens."""

    seat: int


@dataclass
class Drew(Event):
    """Its rule is the card."""

    seat: int


@dataclass
class Gained(Event):
    seat: int
    thing: str
    count: int


@dataclass
class Lost(Event):
    seat: int
    thing: str
    count: int


@dataclass
class Took(Event):
    seat: int
    victim: int
    thing: str
    count: int


@dataclass
class CutOff(Event):
    """Rules have set each other off as often as they may."""

    seat: int
    most: int
