"""Getting to a table and sitting down, and the host's powers."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from paddlestar.server import limits
from paddlestar.server.bodies import Body, ClockSeconds, Colour, ForSeat, NewSeat, RulesBody
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable, address_of, state_of
from paddlestar.tables.actions import seating
from paddlestar.tables.seat import SeatWish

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
    clock: ClockSeconds | None = None
    chat: bool = True
    hints: bool = False
    referee: bool = False
    open_chat: bool = False
    bank: bool = False
    brisk: bool = False


class Pause(Body):
    paused: bool


class RoomCode(Body):
    code: str


@router.post("/tables/{table_id}/seats/{seat}")
async def sit(caller: AtTable, seat: int, body: Sitting) -> Response:
    return reply(await caller.sit(seat, body.name, body.colour, body.ticks, body.exact))


@router.post("/tables/{table_id}/seats/{seat}/leave")
async def leave(caller: AtTable, seat: int) -> Response:
    return reply(await caller.leave(seat))


@router.post("/tables/{table_id}/lobby")
async def arrange(request: Request, caller: AtTable, body: Arrangement) -> Response:
    state = state_of(request)
    state.charge(state.rules, request)
    seats = None if body.seats is None else [_wish(each) for each in body.seats]
    return reply(await caller.arrange(body.version, body.rules(), seats))


def _wish(seat: int | NewSeat | NewLevel) -> int | SeatWish | seating.NewLevel:
    if isinstance(seat, NewLevel):
        return seating.NewLevel(seat.seat, seat.bot)
    return seat if isinstance(seat, int) else seat.wish()


@router.post("/tables/{table_id}/start")
async def start(caller: AtTable) -> Response:
    return reply(await caller.start())


@router.post("/tables/{table_id}/options")
async def set_options(caller: AtTable, body: Options) -> Response:
    return reply(await caller.set_options(body.model_dump(exclude_unset=True)))


@router.post("/tables/{table_id}/end")
async def end(caller: AtTable) -> Response:
    return reply(await caller.end())


@router.post("/tables/{table_id}/pause")
async def pause(caller: AtTable, body: Pause) -> Response:
    return reply(await caller.pause(body.paused))


@router.post("/tables/{table_id}/host")
async def change_host(caller: AtTable, body: ForSeat) -> Response:
    return reply(await caller.change_host(body.seat))


@router.delete("/tables/{table_id}")
async def delete(request: Request, caller: AtTable) -> Response:
    caller.room.table.require_host(caller.device)
    if (group := caller.room.table.group) is not None:  # the game may have only just ended
        await state_of(request).secretary.settle(group)
    await caller.delete()
    return reply({})


@router.post("/tables/{table_id}/invitation")
async def invite(request: Request, caller: AtTable) -> Response:
    return reply({**await caller.invite(), "urls": state_of(request).addresses.urls()})


@router.post("/codes")
async def find_by_code(request: Request, body: RoomCode) -> Response:
    state, address = state_of(request), address_of(request)
    state.wrong_guesses.spend(address)
    state.all_wrong_codes.spend()
    found = await state.service.find_by_code(body.code)
    state.wrong_guesses.refund(address)
    state.all_wrong_codes.refund()
    return reply(found)
