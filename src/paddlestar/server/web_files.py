"""Where the page's files lie, and which build of them this is."""

import hashlib
from functools import cache

from paddlestar.texts.catalogue import PACKAGE

WEB = PACKAGE / "web"


@cache
def build_id() -> str:
    """Changes with anything that the page is made of, so that an old page knows to reload."""
    digest = hashlib.sha256()
    for file in sorted({*WEB.rglob("*"), *PACKAGE.rglob("*.toml")}):
        if file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
