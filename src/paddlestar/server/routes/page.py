"""The page's texts and its QR codes."""

import io
from functools import cache
from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field
from pydantic_core import to_json

from paddlestar.games.shelf import every_text
from paddlestar.server.bodies import Body
from paddlestar.server.web_files import Parcel
from paddlestar.tables.refusals import MissingError
from paddlestar.texts import LANGUAGES

router = APIRouter()


class Link(Body):
    text: Annotated[str, Field(pattern=r"^[ -~]{1,500}$")]


@router.get("/api/texts/{language}")
def texts(request: Request, language: str) -> Response:
    if language not in LANGUAGES:
        raise MissingError("no_such_language", known=list(LANGUAGES))
    return _texts(language).answer(request.headers)


@cache
def _texts(language: str) -> Parcel:
    return Parcel(to_json(every_text(language)), "application/json")


@router.post("/api/qr")
def qr_code(body: Link) -> Response:
    """A POST, because the link may hold a secret that no URL should."""
    picture = io.BytesIO()
    segno.make_qr(body.text, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
