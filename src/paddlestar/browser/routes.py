"""The routes of docs/http.md that one device has a use for.

Only our own page asks, so the shape of a body is not checked as the server checks it.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from paddlestar.engine.data import Json
from paddlestar.tables.actions.seating import NewLevel
from paddlestar.tables.caller import Caller
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import SeatWish


@dataclass
class Request:
    query: dict[str, str]
    data: bytes

    @property
    def body(self) -> Json:
        body: Json = json.loads(self.data or b"{}")
        return body

    def number(self, name: str) -> int | None:
        return int(self.query[name]) if name in self.query else None

    def fields(self, *names: str) -> list[Any]:
        body = self.body
        return [body.get(name) for name in names]

    def rules(self) -> Rules:
        return Rules(*self.fields("game", "preset", "settings"))


def seat_wish(seat: Json) -> SeatWish:
    return SeatWish(seat.get("name"), seat.get("bot"), seat.get("colour"))


def _arrange(caller: Caller, asked: Request) -> Any:
    version, seats = asked.fields("version", "seats")
    wishes = None if seats is None else [_kept_or_new(seat) for seat in seats]
    return caller.arrange(version, asked.rules(), wishes)


def _kept_or_new(seat: int | Json) -> int | SeatWish | NewLevel:
    if isinstance(seat, int):
        return seat
    return NewLevel(seat["seat"], seat["bot"]) if "seat" in seat else seat_wish(seat)


def _sit(caller: Caller, asked: Request, seat: int) -> Any:
    name, colour, ticks, exact = asked.fields("name", "colour", "ticks", "exact")
    return caller.sit(seat, name, colour, ticks or {}, bool(exact))


def _rematch(caller: Caller, asked: Request) -> Any:
    return caller.rematch(asked.rules(), asked.body.get("wait", False))


# By the method, and what follows `tables/<id>`. Each gives its answer, or a coroutine that does.
AT_A_TABLE: dict[str, Callable[..., Any]] = {
    "GET ": lambda caller, asked: caller.snapshot(asked.number("seat")),
    "GET /events": lambda caller, asked: caller.events(asked.number("after") or 0),
    "GET /rules": lambda caller, _: caller.rules(),
    "GET /record": lambda caller, _: caller.record(),
    "GET /story": lambda caller, _: caller.story(),
    "GET /review": lambda caller, _: caller.review(),
    "POST /moves": lambda caller, asked: caller.move(*asked.fields("seat", "decision", "move")),
    "POST /advance": lambda caller, asked: caller.set_advance(
        *asked.fields("seat", "round", "move")
    ),
    "POST /hints": lambda caller, asked: caller.hint(*asked.fields("seat")),
    "POST /take-backs": lambda caller, asked: caller.take_back(*asked.fields("seat")),
    "POST /corrections": lambda caller, asked: caller.correct(
        *asked.fields("seat", "what", "value")
    ),
    "POST /proposals": lambda caller, asked: caller.propose_take_back(*asked.fields("seat")),
    "POST /proposals/answers": lambda caller, asked: caller.answer_proposal(
        *asked.fields("seat", "agree", "id")
    ),
    "POST /lobby": _arrange,
    "POST /seats/#": _sit,
    "POST /seats/#/away": lambda caller, asked, seat: caller.set_away(seat, *asked.fields("away")),
    "POST /seats/#/resign": lambda caller, _, seat: caller.resign(seat),
    "POST /start": lambda caller, _: caller.start(),
    "POST /options": lambda caller, asked: caller.set_options(asked.body),
    "POST /pause": lambda caller, asked: caller.pause(*asked.fields("paused")),
    "POST /end": lambda caller, _: caller.end(),
    "POST /rematch": _rematch,
    "DELETE ": lambda caller, _: caller.delete(),
}
