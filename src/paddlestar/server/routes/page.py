"""The page's own files, its texts and its QR codes."""

import hashlib
import io
import mimetypes
from functools import cache
from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field
from pydantic_core import to_json
from starlette.staticfiles import StaticFiles

from paddlestar.games.shelf import every_text
from paddlestar.server.bodies import Body
from paddlestar.server.web_files import WEB
from paddlestar.tables.refusals import MissingError
from paddlestar.texts import LANGUAGES

REVALIDATE = {"Cache-Control": "no-cache"}

router = APIRouter()
files = StaticFiles(directory=WEB)

# Windows takes these from its registry, where they are often wrong; browsers then refuse modules.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class Link(Body):
    text: Annotated[str, Field(pattern=r"^[ -~]{1,500}$")]


@router.get("/api/texts/{language}")
def texts(request: Request, language: str) -> Response:
    if language not in LANGUAGES:
        raise MissingError("no_such_language", known=list(LANGUAGES))
    body, tag = _texts(language)
    headers = REVALIDATE | {"ETag": tag}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")


@cache
def _texts(language: str) -> tuple[bytes, str]:
    """With a tag of their own, since a plug-in brings texts too."""
    body = to_json(every_text(language))
    return body, f'W/"{hashlib.sha256(body).hexdigest()[:12]}"'


@router.post("/api/qr")
def qr_code(body: Link) -> Response:
    """A POST, because the link may hold a secret that no URL should."""
    picture = io.BytesIO()
    segno.make_qr(body.text, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.api_route("/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
async def file(request: Request, path: str) -> Response:
    response = await files.get_response(path or "index.html", request.scope)
    response.headers.update(REVALIDATE)
    return response
