"""Finds the Paddlestar that was there first, when a second one cannot start."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from paddlestar.errors import PaddlestarError
from paddlestar.server.listener import LOOPBACK

PATIENCE = 10  # seconds; after a double click too many, the first is still starting
ANSWER_BYTES = 10_000
LOCAL_URL = re.compile(r"http://localhost:\d+/")


def local_url(port: int | None) -> str:
    return f"http://localhost:{port}/"


def first_server(refusal: PaddlestarError) -> str | None:
    """Its address, if it is a Paddlestar that has the database or the port."""
    if refusal.code == "database_in_use" and LOCAL_URL.fullmatch(refusal.details["url"]):
        return str(refusal.details["url"])
    if refusal.code == "port_in_use" and _is_paddlestar(refusal.details["port"]):
        return local_url(refusal.details["port"])
    return None


def _is_paddlestar(port: int) -> bool:
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
            connection.request("GET", "/api/server")
            about = json.loads(connection.getresponse().read(ANSWER_BYTES))
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(about, dict) and {"build", "owner", "shared"} <= about.keys()
