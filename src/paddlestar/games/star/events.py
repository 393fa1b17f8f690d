"""What happens in the classic game. A house rule with events of its own declares them itself.

Spaces are named by their ids.
"""

from dataclasses import dataclass

from paddlestar.engine.event import Event


@dataclass
class MoneyEvent(Event):
    """One that the lab counts among the money that its rule moves."""

    def pounds_moved(self) -> int:
        raise NotImplementedError


@dataclass
class Picked(Event):
    seat: int
    character: str


@dataclass
class SetOut(Event):
    seat: int
    at: str


@dataclass
class OrderSettled(Event):
    order: list[int]


@dataclass
class TurnBegan(Event):
    seat: int
    round: int


@dataclass
class TurnSkipped(Event):
    seat: int


@dataclass
class Delayed(Event):
    """The player is to lose turns."""

    seat: int
    turns: int


@dataclass
class Rolled(Event):
    seat: int
    purpose: str  # "order", "move", "try", or a house rule's own
    face: int
    value: float
    digits: str | None  # what a calculator showed, if it was one


@dataclass
class Walked(Event):
    seat: int
    path: list[str]  # from where the player stood
    steps: int
    to: str
    where: str  # "at" or "near" the stop `place`
    place: str


@dataclass
class Carried(Event):
    """The player went straight from one space to another."""

    seat: int
    means: str  # "air", or a house rule's own
    origin: str
    to: str


@dataclass
class Stayed(Event):
    seat: int


@dataclass
class Paid(MoneyEvent):
    seat: int
    to: int | None  # None is the bank
    pounds: int
    payee: str  # "bank" or "player"

    def pounds_moved(self) -> int:
        return self.pounds


@dataclass
class Received(MoneyEvent):
    seat: int
    pounds: int

    def pounds_moved(self) -> int:
        return self.pounds


@dataclass
class Held(Event):
    seat: int
    by: str  # "camp" or "pirates"


@dataclass
class StillHeld(Event):
    seat: int


@dataclass
class Freed(Event):
    seat: int


@dataclass
class TryFailed(Event):
    seat: int
    at: str


@dataclass
class TokenTurned(Event):
    seat: int
    at: str
    token: str


@dataclass
class Robbed(MoneyEvent):
    """A robber token took this much, for the bank."""

    seat: int
    pounds: int
    extent: str  # "nothing", "part" or "all"

    def pounds_moved(self) -> int:
        return self.pounds


@dataclass
class LateHorseshoe(Event):
    seat: int


@dataclass
class Won(Event):
    seat: int
    at: str
    token: str  # "star" or "horseshoe"


@dataclass
class LastRound(Event):
    """Somebody has won, and these seats still have their turn."""

    seats: list[int]


@dataclass
class OutOfRounds(Event):
    round: int


@dataclass
class Thrown(Event):
    """The shape of any event with the cue "throw": something was sent at a city."""

    seat: int
    at: str
    outcome: str  # "hit", "missed", or a rule's own word for never leaving the thrower


@dataclass
class Excepted(Event):
    """A rule made an exception for the player. Its text is `star.exception.<what>`."""

    seat: int
    what: str


@dataclass
class Adjusted(Event):
    """A rule changed a number for the player."""

    seat: int
    what: str  # "roll" or "steps", in steps; "gem" or "loss", in pounds
    was: int
    now: int
