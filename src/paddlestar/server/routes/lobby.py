"""Getting to a table and sitting down, and the host's powers."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from pydantic import Field

from paddlestar.server import limits
from paddlestar.server.bodies import Body, Clock, Colour, ForSeat, NewSeat, RulesBody
from paddlestar.server.house import address_of, house_of
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable
from paddlestar.tables.actions import hosting, leaving, rematches, seating
from paddlestar.tables.refusals import MissingError
from paddlestar.tables.seat import Seat
from paddlestar.tables.tokens import CODE_LETTERS, Device

router = APIRouter(prefix="/api")


class Sitting(Body):
    name: str
    colour: Colour | None = None
    ticks: dict[str, bool] = Field(default_factory=dict)
    exact: bool = False


class NewLevel(Body):
    seat: int
    bot: str


class Arrangement(RulesBody):
    version: int
    seats: list[int | NewSeat | NewLevel] | None = Field(None, max_length=limits.SEATS)


class Options(Body):
    clock: Clock | None = None
    chat: bool = True
    hints: bool = False
    referee: bool = False
    open_chat: bool = False


class Pause(Body):
    paused: bool


class RoomCode(Body):
    code: str


@router.post("/tables/{table_id}/seats/{seat}")
async def sit(visit: AtTable, seat: int, body: Sitting) -> Response:
    return await visit.join(seating.sit, seat, body.name, body.colour, body.ticks, body.exact)


@router.post("/tables/{table_id}/seats/{seat}/leave")
async def leave(visit: AtTable, seat: int) -> Response:
    return await visit.change(leaving.leave, seat)


@router.post("/tables/{table_id}/lobby")
async def arrange(request: Request, visit: AtTable, body: Arrangement) -> Response:
    visit.house.charge(visit.house.rules, request)
    host, seats = visit.room.table.require_known(visit.device), None
    if body.seats is not None:
        seats = [_wish(each, host) for each in body.seats]
    return await visit.change(seating.arrange, body.version, body.rules(), seats)


def _wish(seat: int | NewSeat | NewLevel, host: Device) -> int | Seat | seating.NewLevel:
    if isinstance(seat, NewLevel):
        return seating.NewLevel(seat.seat, seat.bot)
    return seat if isinstance(seat, int) else seat.seat(host)


@router.post("/tables/{table_id}/start")
async def start(visit: AtTable) -> Response:
    return await visit.change_for_host(hosting.start)


@router.post("/tables/{table_id}/options")
async def set_options(visit: AtTable, body: Options) -> Response:
    return await visit.change(hosting.set_options, body.model_dump(exclude_unset=True))


@router.post("/tables/{table_id}/end")
async def end(visit: AtTable) -> Response:
    return await visit.change_for_host(hosting.end)


@router.post("/tables/{table_id}/pause")
async def pause(visit: AtTable, body: Pause) -> Response:
    return await visit.change_for_host(hosting.set_pause, body.paused)


@router.post("/tables/{table_id}/host")
async def change_host(visit: AtTable, body: ForSeat) -> Response:
    return await visit.change(leaving.change_host, body.seat, visit.room.is_host_gone())


@router.delete("/tables/{table_id}")
async def delete(visit: AtTable) -> Response:
    table = visit.room.table
    await visit.room.delete(visit.device)
    if table.previous is not None:
        with suppress(MissingError):
            earlier = await visit.house.hall.room(table.previous)
            await earlier.change(lambda it: rematches.forget(it, table.id))
    return reply({})


@router.post("/tables/{table_id}/invitation")
async def invite(visit: AtTable) -> Response:
    now = visit.house.hall.now()
    table = await visit.room.change(lambda table: seating.make_code(table, visit.device, now))
    assert table.code is not None
    code, expires = table.code
    return reply({"code": code, "seconds": int(expires - now), "urls": visit.house.reach.urls()})


@router.post("/codes")
async def find_by_code(request: Request, body: RoomCode) -> Response:
    house, address = house_of(request), address_of(request)
    house.wrong_guesses.spend(address)
    house.all_wrong_codes.spend()
    code = "".join(letter for letter in body.code.upper() if letter in CODE_LETTERS)
    table_id = await house.hall.store.table_with_code(code, house.hall.now())
    if table_id is None:
        raise MissingError("no_such_code")
    house.wrong_guesses.refund(address)
    house.all_wrong_codes.refund()
    return reply({"id": table_id})
