"""The server itself, and what only whoever started it may do."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from paddlestar.groups import doors
from paddlestar.groups.views import member_view
from paddlestar.server.bodies import Body
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable, state_of
from paddlestar.server.web_files import build_id
from paddlestar.tables.refusals import ForbiddenError

GROUP_PAGE = 100

router = APIRouter()


class Sharing(Body):
    on: bool


async def require_owner(request: Request) -> None:
    if not await state_of(request).is_owner(request):
        raise ForbiddenError("not_owner")


OWNER_ONLY = [Depends(require_owner)]


@router.get("/healthz")
async def health(request: Request) -> Response:
    await state_of(request).store.check()
    return reply({"ok": True})


@router.get("/api/server")
async def about(request: Request) -> Response:
    state = state_of(request)
    owner = await state.is_owner(request)
    return reply(
        {
            "build": build_id(),
            "time": state.service.now(),
            "owner": owner,
            "password": state.password is not None and not owner,
            "shared": state.addresses.shared,
            "public_url": state.addresses.public_url,
            "urls": state.addresses.urls() if owner else [],
            "backup": state.backups.latest if owner and state.backups else None,
        }
    )


@router.post("/api/owner/sharing", dependencies=OWNER_ONLY)
async def share(request: Request, body: Sharing) -> Response:
    await state_of(request).addresses.share(body.on)
    return await about(request)


@router.get("/api/owner/tables", dependencies=OWNER_ONLY)
async def all_tables(
    request: Request, start: Annotated[int, Query(ge=0, le=2**30)] = 0
) -> Response:
    return reply(await state_of(request).store.listing(start))


@router.post("/api/owner/tables/{table_id}/host", dependencies=OWNER_ONLY)
async def act_as_host(caller: AtTable) -> Response:
    return reply(await caller.become_host())


@router.get("/api/owner/groups", dependencies=OWNER_ONLY)
async def all_groups(
    request: Request, start: Annotated[int, Query(ge=0, le=2**30)] = 0
) -> Response:
    found = await state_of(request).groups.listing(start, GROUP_PAGE + 1)
    groups = [
        {
            "id": group.id,
            "name": group.name,
            "organisers": [member_view(each) for each in group.members if each.organiser],
        }
        for group in found[:GROUP_PAGE]
    ]
    return reply({"groups": groups, "next": start + GROUP_PAGE if found[GROUP_PAGE:] else None})


@router.post("/api/owner/groups/{group_id}/members/{member_id}/link", dependencies=OWNER_ONLY)
async def renew_lost_link(request: Request, group_id: str, member_id: str) -> Response:
    """For an organiser who has lost theirs."""
    groups = state_of(request).groups
    return reply(await doors.renew_lost_link(groups, group_id, member_id, lambda _: None))
