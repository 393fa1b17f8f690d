"""Writes to the terminal in the user's language. What a user wrote is shown, never obeyed."""

import io
import json
import locale
import os
import re
import sys

from rich.console import Console
from rich.text import Text

from paddlestar.texts import LANGUAGES

LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
WINDOWS_NAMES = {"finnish": "fi", "swedish": "sv"}
# Controls, line separators and overrides of the writing direction.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
WIDEST_PARAGRAPH = 100
# For a console that lacks these signs. Each keeps its width, so that a picture keeps its shape.
STAND_INS = dict(zip("◆○▲■♥★Ω▼↓╭╮╰╯├┤─│╷·–−×…’“”\xa0", 'Do^#V*Uvv++++++-||.--x.\'"" ', strict=True))
STAND_INS |= {"●": "@"} | dict.fromkeys(map(chr, range(0x2800, 0x2900)), ".")  # Braille


def users_language() -> str:
    """The first of the user's languages that there are texts for, or else English."""
    wishes = next(filter(None, map(os.environ.get, LANGUAGE_VARIABLES)), None)
    for wish in (wishes or locale.getlocale()[0] or "").lower().split(":"):
        name = re.split("[^a-z]", wish)[0]
        if (language := WINDOWS_NAMES.get(name, name)) in LANGUAGES:
            return language
    return "en"


def forgive_encodings() -> None:
    """A letter that the console lacks, or a byte that is no letter, must not stop a command."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


class Terminal:
    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr)

    def line(self, text: str = "", style: str = "") -> None:
        """One line, never broken, so that it can be searched for or copied."""
        self.console.print(Text(self.printable(text), style), soft_wrap=True)

    def paragraph(self, text: str) -> None:
        width = min(self.console.width, WIDEST_PARAGRAPH)
        for line in Text(self.printable(text)).wrap(self.console, width):
            self.line(line.plain.rstrip())

    def json(self, data: object) -> None:
        self.console.out(json.dumps(data, indent=2), highlight=False)

    def printable(self, text: str) -> str:
        shown = UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)
        encoding = self.console.encoding
        if encoding.startswith("utf"):
            return shown
        return "".join(c if c.encode(encoding, "ignore") else STAND_INS.get(c, "?") for c in shown)
