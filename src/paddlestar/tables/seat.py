"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from paddlestar.bots import bot_names
from paddlestar.bots.roster import unfit_for
from paddlestar.errors import brief
from paddlestar.tables import limits
from paddlestar.tables.names import distinct, look_of
from paddlestar.tables.refusals import BadRequestError, ConflictError
from paddlestar.tables.tokens import Device

STAND_IN = "normal"  # the bot that plays for a person who is away
BOT_NAMES = ("Okapi", "Koala", "Panda", "Ibis", "Kiwi", "Impala")  # read well in every language
ANY_COLOUR = -1


@dataclass(frozen=True)
class Seat:
    """A person's, a bot's or open. The log stores these fields by name."""

    name: str | None = None
    colour: int = ANY_COLOUR
    bot: str | None = None
    device: Device | None = None
    away: bool = False  # its person has handed it to a bot
    wins: int = 0  # in the evening's earlier games
    resigned: bool = False  # then it is also away, for good, and cannot score
    member: str | None = None  # of the table's group: whose game this counts as

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.device is None

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.away


class SeatWish(NamedTuple):
    """A seat as the host asks for it."""

    name: str | None = None
    bot: str | None = None
    colour: int | None = None


def new_seat(device: Device, name: str | None, bot: str | None, colour: int | None) -> Seat:
    """A bot's seat if one is named, else the device's own if it has a name, else an open one."""
    return Seat(
        name=None if name is None else checked_name(name),
        colour=ANY_COLOUR if colour is None else colour,
        bot=None if bot is None else checked_bot(bot),
        device=device if name is not None and bot is None else None,
    )


def laid(seats: Sequence[Seat], seated: Sequence[Seat] = ()) -> list[Seat]:
    """The seats, each with a colour and, unless it is open, a name of its own."""
    chosen = [seat.colour for seat in seats if seat.colour != ANY_COLOUR]
    if len(set(chosen)) < len(chosen):
        raise ConflictError("colour_taken")
    colours = (colour for colour in range(limits.COLOURS) if colour not in chosen)
    return [
        replace(seat, name=name, colour=next(colours) if seat.colour == ANY_COLOUR else seat.colour)
        for seat, name in zip(seats, _names(seats, seated), strict=True)
    ]


def _names(seats: Sequence[Seat], seated: Sequence[Seat]) -> list[str | None]:
    """Those who are `seated` already have the first right to a name, and then people."""
    names: list[str | None] = [None] * len(seats)
    for number in sorted(
        range(len(seats)), key=lambda n: (seats[n] not in seated, bool(seats[n].bot))
    ):
        if (name := seats[number].name) is not None:
            names[number] = distinct(name, names)
    taken = {look_of(name) for name in names if name}
    spare = (name for name in BOT_NAMES if look_of(name) not in taken)
    return [name or (seat.bot and next(spare)) for name, seat in zip(names, seats, strict=True)]


def checked_bot(bot: str) -> str:
    if bot not in bot_names():
        raise BadRequestError("no_such_bot", bot=brief(bot), known=list(bot_names()))
    return bot


def require_fit_bots(seats: Sequence[Seat], game: str) -> None:
    unfit = unfit_for(game)
    for seat in seats:
        if seat.bot in unfit:
            raise BadRequestError("bot_plays_other_games", bot=seat.bot, game=game)


def checked_name(name: object) -> str:
    if not isinstance(name, str) or not is_text(name.strip(), limits.NAME_LENGTH):
        raise BadRequestError("bad_name", most=limits.NAME_LENGTH)
    return name.strip()


def is_text(text: str, most: int) -> bool:
    """Any characters will do, since they stay text everywhere; half of one cannot be sent on."""
    return 0 < len(text) <= most and not any("\ud800" <= each <= "\udfff" for each in text)
