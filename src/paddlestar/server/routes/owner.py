"""The server itself, and what only whoever started it may do."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from paddlestar.server.bodies import Body
from paddlestar.server.house import house_of
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable
from paddlestar.server.web_files import build_id
from paddlestar.tables.actions import returning
from paddlestar.tables.refusals import ForbiddenError

router = APIRouter()


class Sharing(Body):
    on: bool


async def require_owner(request: Request) -> None:
    if not await house_of(request).is_owner(request):
        raise ForbiddenError("not_owner")


OWNER_ONLY = [Depends(require_owner)]


@router.get("/healthz")
async def health(request: Request) -> Response:
    await house_of(request).hall.store.check()
    return reply({"ok": True})


@router.get("/api/server")
async def about(request: Request) -> Response:
    house = house_of(request)
    owner = await house.is_owner(request)
    return reply(
        {
            "build": build_id(),
            "time": house.hall.now(),
            "owner": owner,
            "password": house.password is not None and not owner,
            "shared": house.reach.shared,
            "public_url": house.reach.public_url,
            "urls": house.reach.urls() if owner else [],
        }
    )


@router.post("/api/owner/sharing", dependencies=OWNER_ONLY)
async def share(request: Request, body: Sharing) -> Response:
    await house_of(request).reach.share(body.on)
    return await about(request)


@router.get("/api/owner/tables", dependencies=OWNER_ONLY)
async def all_tables(
    request: Request, start: Annotated[int, Query(ge=0, le=2**30)] = 0
) -> Response:
    return reply(await house_of(request).hall.store.listing(start))


@router.post("/api/owner/tables/{table_id}/host", dependencies=OWNER_ONLY)
async def act_as_host(visit: AtTable) -> Response:
    return await visit.join(returning.let_owner_in)
