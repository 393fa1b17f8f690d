"""Writes to the terminal in the user's language. What a user wrote is shown, never obeyed."""

import json
import locale
import os
import re

from rich.console import Console
from rich.text import Text

from paddlestar.texts import LANGUAGES

LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
WINDOWS_NAMES = {"finnish": "fi", "swedish": "sv"}
# Controls, line separators and overrides of the writing direction.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
WIDEST_PARAGRAPH = 100


def users_language() -> str:
    """The first of the user's languages that there are texts for, or else English."""
    wishes = next(filter(None, map(os.environ.get, LANGUAGE_VARIABLES)), None)
    for wish in (wishes or locale.getlocale()[0] or "").lower().split(":"):
        name = re.split("[^a-z]", wish)[0]
        if (language := WINDOWS_NAMES.get(name, name)) in LANGUAGES:
            return language
    return "en"


class Terminal:
    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr)

    def line(self, text: str = "", style: str = "") -> None:
        """One line, never broken, so that it can be searched for or copied."""
        self.console.print(Text(self._printable(text), style), soft_wrap=True)

    def paragraph(self, text: str) -> None:
        width = min(self.console.width, WIDEST_PARAGRAPH)
        for line in Text(self._printable(text)).wrap(self.console, width):
            self.line(line.plain.rstrip())

    def json(self, data: object) -> None:
        self.console.out(json.dumps(data, indent=2), highlight=False)

    def _printable(self, text: str) -> str:
        shown = UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)
        return shown.encode(self.console.encoding, "replace").decode(self.console.encoding)
