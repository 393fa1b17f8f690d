"""What the page fetches besides tables and rules: its texts, and QR codes."""

import io
import re

from paddlestar.games.shelf import every_text

WORDS = r"(\w+\.)?word\.(?!one\.|gem|a_gem)"  # of home-made rules, but for those in the log
# The first load is spared the texts whose keys match these. The page asks when it needs one part.
PARTS = {
    "coach": re.compile(r"(?!page)(\w+\.)?coach\."),
    "editor": re.compile(r"(\w+\.)?lab\.|page\.(fair|invent|keep)\.|" + WORDS),
    "group": re.compile(r"group\."),
    "guide": re.compile(r"guide\."),
    "local": re.compile(r"local\."),
    "maps": re.compile(r"maps\.|star\.map\.own\."),
    "refusals": re.compile(r"(error|hint|need)\."),
    "terminal": re.compile(r"(\w+\.)?terminal\.|(cli|play|serve|star\.noun)\."),
}


def page_texts(language: str, part: str | None) -> dict[str, str]:
    return {key: text for key, text in every_text(language).items() if _part_of(key) == part}


def _part_of(key: str) -> str | None:
    return next((part for part, keys in PARTS.items() if keys.match(key)), None)


def qr_svg(text: str) -> bytes:
    import segno  # it is slow to load, and seldom needed

    picture = io.BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()
