"""The shapes of what callers send. What the values mean is checked by the tables."""

from typing import Annotated, Any, cast

from pydantic import BaseModel, ConfigDict, Field

from paddlestar.tables import limits
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import SeatWish
from paddlestar.tables.wire import TableOptions

Colour = Annotated[int, Field(ge=0, lt=limits.COLOURS)]
ClockSeconds = Annotated[int, Field(ge=5, le=30 * 24 * 3600)]


class Body(BaseModel):
    """A misspelt key is refused, not ignored, and "1" is not a number."""

    model_config = ConfigDict(strict=True, extra="forbid")


class ForSeat(Body):
    seat: int


class RulesBody(Body):
    game: str | None = None
    preset: str | None = None
    settings: dict[str, Any] | None = None

    def rules(self) -> Rules:
        return Rules(self.game, self.preset, self.settings)


class TableOptionsBody(Body):
    wait: bool = False
    clock: ClockSeconds | None = None
    bank: bool = False
    brisk: bool = False
    chat: bool = True
    hints: bool = False
    referee: bool = False

    def options(self) -> TableOptions:
        return cast(TableOptions, self.model_dump(include=set(TableOptionsBody.model_fields)))


class NewSeat(Body):
    name: str | None = None
    bot: str | None = None
    colour: Colour | None = None

    def wish(self) -> SeatWish:
        return SeatWish(self.name, self.bot, self.colour)
