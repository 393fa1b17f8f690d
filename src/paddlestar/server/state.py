"""What the routes share: the tables, the server's settings and its limits."""

import hmac
from collections import Counter
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from paddlestar.groups.secretary import Secretary
from paddlestar.server import limits
from paddlestar.server.addresses import Addresses
from paddlestar.server.backups import DailyBackups
from paddlestar.server.peers import Peers
from paddlestar.server.rates import Buckets
from paddlestar.storage.shared import SharedStore
from paddlestar.storage.store import SqlStore
from paddlestar.tables.caller import Caller, call
from paddlestar.tables.refusals import ForbiddenError
from paddlestar.tables.tokens import hashed


class ServerState:
    def __init__(
        self,
        secretary: Secretary,
        store: SqlStore,
        addresses: Addresses,
        password: str | None,
        owner_key: str | None,
        backups: DailyBackups | None,
    ) -> None:
        self.secretary = secretary
        self.groups = secretary.groups
        self.service = service = self.groups.tables
        self.backups = backups
        self.store = store
        self.peers = Peers(service, store) if isinstance(store, SharedStore) else None
        self.addresses = addresses
        self.password = password
        self.owner_key = owner_key
        self.requests = Buckets(limits.REQUESTS)
        self.page_files = Buckets(limits.PAGE_FILES)
        self.new_tables = Buckets(limits.NEW_TABLES)
        self.replays = Buckets(limits.REPLAYS)
        self.rules = Buckets(limits.RULES)
        self.hints = Buckets(limits.HINTS)
        self.studies = Buckets(limits.STUDIES)
        self.connections = Buckets(limits.CONNECTIONS)
        self.wrong_guesses = Buckets(limits.WRONG_GUESSES)
        self.all_wrong_codes = Buckets(limits.ALL_WRONG_CODES)
        self.talk = Buckets(limits.TALK)
        self.open_sockets: Counter[str] = Counter()

    def charge(self, buckets: Buckets, connection: HTTPConnection) -> None:
        """While only this machine can reach the server, its programs go as fast as they like."""
        if self.addresses.is_open:
            buckets.spend(address_of(connection))

    async def is_owner(self, connection: HTTPConnection) -> bool:
        """By the key alone: behind a tunnel, everybody comes from this machine's address."""
        key = connection.headers.get("paddlestar-owner")
        if key is None:
            return False
        if self.owner_key is not None and _same(key, self.owner_key):
            return True
        return await self.store.has_owner_key(key, self.service.now())

    async def require_password(self, connection: HTTPConnection, given: str | None) -> None:
        if self.password is None or await self.is_owner(connection):
            return
        if given is None:
            raise ForbiddenError("password_needed")
        self.wrong_guesses.spend(address_of(connection))
        if not _same(given, self.password):
            raise ForbiddenError("wrong_password")
        self.wrong_guesses.refund(address_of(connection))


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(hashed(given), hashed(secret))


def state_of(connection: HTTPConnection) -> ServerState:
    state: ServerState = connection.app.state.server
    return state


def address_of(connection: HTTPConnection) -> str:
    address = connection.client.host if connection.client else ""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ip_network(f"{address}/64", strict=False))  # one home has this many in IPv6
    except ValueError:
        return address


def token_of(request: Request, is_quoted: bool = False) -> str | None:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    token = unquote(given.strip()) if is_quoted else given.strip()
    return token if scheme.lower() == "bearer" and token else None


async def _caller(request: Request, table_id: str) -> Caller:
    return await call(state_of(request).service, table_id, token_of(request))


AtTable = Annotated[Caller, Depends(_caller)]
