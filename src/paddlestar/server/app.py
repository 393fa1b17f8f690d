"""Puts the server together."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from paddlestar.extras import needs_extra
from paddlestar.groups.secretary import Secretary
from paddlestar.groups.service import GroupService
from paddlestar.server.addresses import Addresses
from paddlestar.server.backups import DailyBackups
from paddlestar.server.executors import ServerExecutors
from paddlestar.server.guard import Guard
from paddlestar.server.repeats import Repeats
from paddlestar.server.replies import word_refusals
from paddlestar.server.routes import (
    coach,
    evening,
    fairness,
    files,
    groups,
    live,
    lobby,
    owner,
    page,
    play,
    seats,
    shelf,
    take_backs,
)
from paddlestar.server.state import ServerState
from paddlestar.server.web_files import WebFiles, build_id
from paddlestar.storage.alerts import AlertStore
from paddlestar.storage.groups import GroupStore
from paddlestar.storage.shared import open_store
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.service import TableService

if TYPE_CHECKING:
    from paddlestar.groups.push import Sender

AT_TABLES = (play, live, take_backs, lobby, seats, evening, coach)
ROUTES = (*AT_TABLES, groups, shelf, files, fairness, owner, page)


class Compression(GZipMiddleware):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_move = scope.get("path", "").endswith("/moves")  # many, and their answers are tiny
        await (self.app if is_move else super().__call__)(scope, receive, send)


def create_app(
    database_url: str | Path | None,
    *,
    randomness: Randomness | None = None,
    now: Callable[[], float] = time.time,
    addresses: Addresses | None = None,
    password: str | None = None,
    owner_key: str | None = None,
    metrics: bool = False,
    sender: "Sender | None" = None,
    backups: Path | None = None,
) -> FastAPI:
    """Opens the database at once, so that a fault in it is an error here. Tests give `randomness`
    and `now`; whoever shows `owner_key` is the server's owner. With a `sender` there are alerts.
    """
    if metrics:
        with needs_extra("metrics"):
            from paddlestar.server.metrics import measure
    store = open_store(database_url)
    service = TableService(store, randomness, now, ServerExecutors())
    all_groups, alerts = GroupService(GroupStore(store), service), None
    if sender is not None:
        from paddlestar.groups.alerts import Alerts  # its libraries are an extra

        alerts = Alerts(all_groups, AlertStore(store), sender)
    secretary, daily = Secretary(all_groups, alerts), None
    if backups is not None:
        daily = DailyBackups(database_url, backups, now)
    state = ServerState(secretary, store, addresses or Addresses(), password, owner_key, daily)
    if owner_key is not None:
        store.add_owner_key(owner_key, now())

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as running:
            for part in (service, state.peers, alerts, secretary, daily):
                if part is not None:
                    await running.enter_async_context(part.running())
            yield

    app = FastAPI(
        title="Paddlestar",
        version=build_id(),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two load scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.server = state
    for routes in ROUTES:
        app.include_router(routes.router)
    word_refusals(app)
    app.add_middleware(Repeats)
    app.add_middleware(Compression, minimum_size=500, compresslevel=5)
    app.add_middleware(WebFiles)
    app.add_middleware(Guard, state=state)
    if metrics:
        measure(app, state)
    return app
