"""A group's routes. All but the ways in need a member's token."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from paddlestar.groups import doors, founding, limits
from paddlestar.groups.caller import MemberCaller, call_group
from paddlestar.groups.group import LAST_SECOND, Subscription
from paddlestar.groups.next_game import Pick
from paddlestar.groups.typed import TypedPlace
from paddlestar.server.bodies import Body, RulesBody, TableOptionsBody
from paddlestar.server.limits import SEATS
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable, state_of, token_of
from paddlestar.texts import LANGUAGES

router = APIRouter(prefix="/api")
Hour = Annotated[int, Field(ge=0, le=23)]
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,200}$")]


async def _member(request: Request, group_id: str) -> MemberCaller:
    return await call_group(state_of(request).secretary, group_id, token_of(request))


def _label(request: Request) -> str:
    return doors.label_for(request.headers.get("user-agent", ""))


InGroup = Annotated[MemberCaller, Depends(_member)]


class Named(Body):
    name: str


class PersonalLink(Body):
    secret: str
    switch: bool = False


class PickBody(Body):
    member: str | None = None
    bot: str | None = None
    name: str | None = None


class NextGame(RulesBody, TableOptionsBody):
    game: str
    seats: Annotated[list[PickBody], Field(max_length=SEATS)]
    on_one_screen: bool = False


class PlaceBody(Body):
    member: str | None = None
    name: str | None = None
    won: bool = False
    score: Annotated[int, Field(ge=0, le=limits.SCORE)] | None = None
    character: str | None = None


class TypedGame(RulesBody):
    game: str
    places: Annotated[list[PlaceBody], Field(max_length=SEATS)]
    played: Annotated[float, Field(ge=0, le=LAST_SECOND)] | None = None
    rounds: Annotated[int, Field(ge=1, le=limits.ROUNDS)] | None = None


class NamedRules(RulesBody, Named):
    game: str


class AlertsBody(Body):
    endpoint: str
    p256dh: Key
    auth: Key
    language: Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]
    zone: Annotated[str, Field(max_length=64)]
    quiet: Annotated[list[Hour], Field(min_length=2, max_length=2)] | None = None


# The ways in.


@router.post("/tables/{table_id}/group", status_code=201)
async def found(request: Request, caller: AtTable, body: Named) -> Response:
    state = state_of(request)
    state.charge(state.new_tables, request)
    return reply({"id": await founding.found(state.groups, caller, body.name)}, 201)


@router.post("/tables/{table_id}/group/guests")
async def take_in_guests(request: Request, caller: AtTable) -> Response:
    return reply({"id": await founding.take_in_guests(state_of(request).groups, caller)})


@router.post("/groups/{group_id}/devices")
async def open_link(request: Request, group_id: str, body: PersonalLink) -> Response:
    groups, device = state_of(request).groups, (token_of(request), _label(request))
    return reply(await doors.open_link(groups, group_id, body.secret, *device, body.switch))


@router.post("/groups", status_code=201)
async def import_group(request: Request) -> Response:
    """The body is the file, so the server's password comes as the token."""
    state = state_of(request)
    await state.require_password(request, token_of(request, is_quoted=True))
    state.charge(state.new_tables, request)
    return reply(await doors.import_group(state.groups, await request.body(), _label(request)), 201)


# Looking.


@router.get("/groups/{group_id}")
async def page(request: Request, caller: InGroup) -> Response:
    return reply(await caller.page(_label(request)))


@router.get("/groups/{group_id}/league")
async def league(
    caller: InGroup, season: Annotated[int, Query(ge=0, le=limits.SEASONS + 1)] = 0
) -> Response:
    return reply(await caller.league(season))


@router.get("/groups/{group_id}/results")
async def results(caller: InGroup, before: str | None = None) -> Response:
    return reply(await caller.results(before))


@router.get("/groups/{group_id}/results/{result_id}")
async def record(caller: InGroup, result_id: str) -> Response:
    return reply(await caller.record(result_id))


@router.get("/groups/{group_id}/csv")
async def spreadsheet(request: Request, caller: InGroup) -> Response:
    state = state_of(request)
    state.charge(state.replays, request)
    return Response(await caller.csv(), media_type="text/csv")


@router.get("/groups/{group_id}/file")
async def export(request: Request, caller: InGroup) -> Response:
    state = state_of(request)
    state.charge(state.replays, request)
    return Response(await caller.file(), media_type="application/json")


# One's own link and devices.


@router.post("/groups/{group_id}/name")
async def rename(caller: InGroup, body: Named) -> Response:
    await caller.rename(body.name)
    return reply({})


@router.post("/groups/{group_id}/link")
async def renew_link(caller: InGroup) -> Response:
    return reply(await caller.renew_link())


@router.delete("/groups/{group_id}/devices/{device_id}")
async def shut_out(caller: InGroup, device_id: str) -> Response:
    return reply(await caller.shut_out(device_id))


@router.post("/groups/{group_id}/alerts")
async def subscribe(caller: InGroup, body: AlertsBody) -> Response:
    quiet = None if body.quiet is None else (body.quiet[0], body.quiet[1])
    await caller.subscribe(Subscription(**body.model_dump(exclude={"quiet"}), quiet=quiet))
    return reply({})


@router.delete("/groups/{group_id}/alerts")
async def unsubscribe(caller: InGroup) -> Response:
    await caller.subscribe(None)
    return reply({})


# Members.


@router.post("/groups/{group_id}/members")
async def add_member(caller: InGroup, body: Named) -> Response:
    return reply(await caller.add_member(body.name))


@router.post("/groups/{group_id}/members/{member_id}/link")
async def renew_lost_link(caller: InGroup, member_id: str) -> Response:
    return reply(await caller.renew_lost_link(member_id))


@router.post("/groups/{group_id}/members/{member_id}/organiser")
async def promote(caller: InGroup, member_id: str) -> Response:
    await caller.promote(member_id)
    return reply({})


@router.delete("/groups/{group_id}/members/{member_id}")
async def remove_member(caller: InGroup, member_id: str) -> Response:
    await caller.remove_member(member_id)
    return reply({})


# Games and their rules.


@router.post("/groups/{group_id}/tables", status_code=201)
async def open_table(request: Request, caller: InGroup, body: NextGame) -> Response:
    state = state_of(request)
    state.charge(state.new_tables, request)
    picks = [Pick(each.member, each.bot, each.name) for each in body.seats]
    return reply(
        await caller.open_table(picks, body.rules(), body.on_one_screen, **body.options()), 201
    )


@router.post("/groups/{group_id}/results", status_code=201)
async def type_result(request: Request, caller: InGroup, body: TypedGame) -> Response:
    state = state_of(request)
    state.charge(state.replays, request)
    places = [TypedPlace(**each.model_dump()) for each in body.places]
    return reply(await caller.type_result(body.rules(), places, body.played, body.rounds), 201)


@router.delete("/groups/{group_id}/results/{result_id}")
async def strike_result(caller: InGroup, result_id: str) -> Response:
    await caller.strike_result(result_id)
    return reply({})


@router.post("/groups/{group_id}/seasons")
async def begin_season(caller: InGroup, body: Named) -> Response:
    await caller.begin_season(body.name)
    return reply({})


@router.get("/groups/{group_id}/rule-sets")
async def rule_sets(caller: InGroup) -> Response:
    return reply({"rule_sets": await caller.rule_sets()})


@router.post("/groups/{group_id}/rule-sets")
async def keep_rule_set(request: Request, caller: InGroup, body: NamedRules) -> Response:
    state = state_of(request)
    state.charge(state.rules, request)
    await caller.keep_rule_set(body.name, body.rules())
    return reply({})


@router.delete("/groups/{group_id}/rule-sets/{key}")
async def forget_rule_set(caller: InGroup, key: str) -> Response:
    await caller.forget_rule_set(key)
    return reply({})
