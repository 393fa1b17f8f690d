"""The page's texts and its QR codes."""

from functools import cache
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from paddlestar.server.bodies import Body
from paddlestar.server.web_files import CachedAsset
from paddlestar.tables.encoding import to_json
from paddlestar.tables.page_parts import page_texts, qr_svg
from paddlestar.tables.refusals import MissingError
from paddlestar.texts import LANGUAGES

router = APIRouter()
Part = Literal["coach", "editor", "group", "guide", "maps", "refusals"]


class Link(Body):
    text: Annotated[str, Field(pattern=r"^[ -~]{1,500}$")]


@router.get("/api/texts/{language}")
def texts(request: Request, language: str, part: Part | None = None) -> Response:
    if language not in LANGUAGES:
        raise MissingError("no_such_language", known=list(LANGUAGES))
    return _texts(language, part).answer(request.headers)


@cache
def _texts(language: str, part: Part | None) -> CachedAsset:
    return CachedAsset(to_json(page_texts(language, part)), "application/json")


@router.post("/api/qr")
def qr_code(body: Link) -> Response:
    """A POST, because the link may hold a secret that no URL should."""
    return Response(qr_svg(body.text), media_type="image/svg+xml")
