"""The page's texts and its QR codes."""

import io
import re
from functools import cache
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from paddlestar.games.shelf import every_text
from paddlestar.server.bodies import Body
from paddlestar.server.web_files import CachedAsset
from paddlestar.tables.encoding import to_json
from paddlestar.tables.refusals import MissingError
from paddlestar.texts import LANGUAGES

router = APIRouter()
# The first load is spared the texts whose keys match these. The page asks when it needs one part.
PARTS = {
    "coach": re.compile(r"(?!page)(\w+\.)?coach\."),
    "editor": re.compile(r"(\w+\.)?lab\.|page\.(fair|invent|keep)\."),
    "guide": re.compile(r"guide\."),
    "refusals": re.compile(r"(error|hint)\."),
    "terminal": re.compile(r"(\w+\.)?terminal\.|(cli|play|serve)\."),
}
Part = Literal["coach", "editor", "guide", "refusals"]


class Link(Body):
    text: Annotated[str, Field(pattern=r"^[ -~]{1,500}$")]


@router.get("/api/texts/{language}")
def texts(request: Request, language: str, part: Part | None = None) -> Response:
    if language not in LANGUAGES:
        raise MissingError("no_such_language", known=list(LANGUAGES))
    return _texts(language, part).answer(request.headers)


@cache
def _texts(language: str, part: Part | None) -> CachedAsset:
    chosen = {key: text for key, text in every_text(language).items() if _part_of(key) == part}
    return CachedAsset(to_json(chosen), "application/json")


def _part_of(key: str) -> str | None:
    return next((part for part, keys in PARTS.items() if keys.match(key)), None)


@router.post("/api/qr")
def qr_code(body: Link) -> Response:
    """A POST, because the link may hold a secret that no URL should."""
    picture = io.BytesIO()
    segno.make_qr(body.text, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
