"""The page's own files. A first visit asks for a hundred, so each is compressed only once."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from paddlestar.games.shelf import game_names
from paddlestar.texts.catalogue import PACKAGE

WEB = PACKAGE / "web"
BOARD_FILE = re.compile(r"/boards/(\w+)/([\w.]+)")
JSDOC = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)
# Our own list: Windows takes these from its registry, where they are often wrong.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class CachedAsset:
    """Something that seldom changes, ready to be sent."""

    def __init__(self, body: bytes, media_type: str) -> None:
        self.body = body
        self.packed = gzip.compress(body, mtime=0)
        self.media_type = media_type
        self.tag = f'W/"{hashlib.sha256(body).hexdigest()[:12]}"'

    def answer(self, asked: Headers) -> Response:
        headers = {"Cache-Control": "no-cache", "ETag": self.tag, "Vary": "Accept-Encoding"}
        if self.tag in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in asked.get("accept-encoding", "") and len(self.packed) < len(self.body):
            headers["Content-Encoding"] = "gzip"
            return Response(self.packed, headers=headers, media_type=self.media_type)
        return Response(self.body, headers=headers, media_type=self.media_type)


class WebFiles:
    """Answers for the files that it has listed, so no address can lead outside their folder."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        files = [file for file in WEB.rglob("*") if file.is_file()]
        self.files = {f"/{file.relative_to(WEB).as_posix()}": file for file in files}
        self.files["/"] = WEB / "index.html"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._find(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        if file is None:
            await self.app(scope, receive, send)
        else:
            asset = _asset(file, file.stat().st_mtime_ns)
            await asset.answer(Headers(scope=scope))(scope, receive, send)

    def _find(self, path: str) -> Path | None:
        """A game with no board of its own gets the plain one."""
        if board := BOARD_FILE.fullmatch(path):
            game, name = board.groups()
            if game in game_names() and f"/boards/{game}/board.js" not in self.files:
                path = f"/boards/plain/{name}"
        return self.files.get(path)


@lru_cache(maxsize=1000)
def _asset(file: Path, _edited: int) -> CachedAsset:
    return CachedAsset(as_sent(file), MEDIA_TYPES.get(file.suffix, "text/plain"))


def as_sent(file: Path) -> bytes:
    """A script's JSDoc is a sixth of a first load. Its lines stay, so that errors name the same."""
    body = file.read_bytes()
    if file.suffix != ".js":
        return body
    return JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)


@cache
def build_id() -> str:
    """Changes with anything that the page is made of, so that an old page knows to reload."""
    digest = hashlib.sha256()
    for file in sorted({*WEB.rglob("*"), *PACKAGE.rglob("*.toml")}):
        if file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
