"""Getting to a table and sitting down, and the host's powers."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from paddlestar.server import limits
from paddlestar.server.bodies import Body, Clock, Colour, NewSeat, RulesBody
from paddlestar.server.house import address_of, house_of
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable
from paddlestar.tables.actions import hosting, seating
from paddlestar.tables.refusals import MissingError
from paddlestar.tables.tokens import CODE_LETTERS

router = APIRouter(prefix="/api")


class Sitting(Body):
    name: str
    colour: Colour | None = None
    ticks: dict[str, bool] = Field(default_factory=dict)


class Arrangement(RulesBody):
    version: int
    seats: list[int | NewSeat] | None = Field(None, max_length=limits.SEATS)


class Options(Body):
    clock: Clock | None = None
    chat: bool = True
    hints: bool = False
    referee: bool = False


class RoomCode(Body):
    code: str


@router.post("/tables/{table_id}/seats/{seat}")
async def sit(visit: AtTable, seat: int, body: Sitting) -> Response:
    return await visit.join(seating.sit, seat, body.name, body.colour, body.ticks)


@router.post("/tables/{table_id}/lobby")
async def arrange(request: Request, visit: AtTable, body: Arrangement) -> Response:
    visit.house.charge(visit.house.rules, request)
    host, seats = visit.room.table.require_known(visit.device), None
    if body.seats is not None:
        seats = [each if isinstance(each, int) else each.seat(host) for each in body.seats]
    return await visit.change(seating.arrange, body.version, body.rules(), seats)


@router.post("/tables/{table_id}/start")
async def start(visit: AtTable) -> Response:
    return await visit.change(hosting.start)


@router.post("/tables/{table_id}/options")
async def set_options(visit: AtTable, body: Options) -> Response:
    return await visit.change(hosting.set_options, body.model_dump(exclude_unset=True))


@router.post("/tables/{table_id}/end")
async def end(visit: AtTable) -> Response:
    return await visit.change(hosting.end)


@router.delete("/tables/{table_id}")
async def delete(visit: AtTable) -> Response:
    await visit.room.delete(visit.device)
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
