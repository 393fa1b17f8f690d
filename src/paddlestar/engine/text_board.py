"""A game as a terminal shows it: a picture made of characters, and menus in words."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any, Final

from paddlestar.engine.data import Json
from paddlestar.engine.rulebook import Rulebook
from paddlestar.texts import Voice

Span = tuple[str, str]  # a text, and its style as Rich names it
Line = list[Span]

SEAT_COLOURS: Final[tuple[str, ...]] = ("red", "cyan", "green", "magenta", "yellow", "blue")
MOST_AT_ONCE: Final = 7  # a longer list of choices is divided


class Option:
    """A line of a menu. It is a move, or it opens another menu."""

    def __init__(self, words: str, move: str = "", notes: Sequence[str] = ()) -> None:
        self.words = words
        self.move = move
        self.notes = [note for note in notes if note]  # what would come of it
        self.opens: Menu | None = None
        self.number = 0  # what is typed for it; by default, one more than for the option before
        self.place = ""  # where the picture shows that number


class Menu:
    def __init__(self, prompt: str, options: list[Option]) -> None:
        self.prompt = prompt
        self.options = options
        self.is_secret = False  # the others may not learn the answer
        self.is_listed = True  # otherwise the prompt says which numbers there are
        last = 0
        for option in options:
            option.number = last = option.number or last + 1

    def behind(self, words: str) -> Option:
        """An option that opens this menu."""
        option = Option(words + "…")
        option.opens = self
        return option

    def way_to(self, move: str) -> list[Option]:
        """The options to choose in turn, for a move."""
        for option in self.options:
            onward = option.opens.way_to(move) if option.opens else []
            if onward or option.move == move:
                return [option, *onward]
        return []


class TextBoard:
    """Made for one table. It is given views and offers alone, so it can tell no secret.

    Unless a game has its own, it lists the view's fields that have a text `<game>.view.<field>`.
    """

    def __init__(self, rulebook: Rulebook, voice: Voice) -> None:
        self.game = rulebook.box.name
        self.voice = voice
        self.names = [
            voice.say("terminal.name", {"seat": seat}) for seat in range(rulebook.players)
        ]
        self.letters = _initials(self.names)

    def pawn(self, seat: int, suffix: str = "") -> Span:
        return self.letters[seat] + suffix, f"bold reverse {SEAT_COLOURS[seat]}"

    def nameplate(self, seat: int) -> Line:
        width = min(10, max(len(name) for name in self.names))
        name = self.names[seat][:width].ljust(width)
        return [self.pawn(seat), (f" {name} ", SEAT_COLOURS[seat])]

    def epilogue(self, view: Any) -> list[str]:
        """What there is to say at the end, besides who won."""
        return []

    def picture(self, view: Any, marks: dict[str, str], width: int, height: int) -> list[Line]:
        """The board, in a room of at least 32 by 20. `marks` are short labels, by place."""
        return []

    def summary(self, view: Any) -> list[Line]:
        """A line on the table, and one on each player."""
        lines: list[Line] = [[(self._fields(view), "bold")]]
        for seat, player in enumerate(view["players"]):
            lines.append([*self.nameplate(seat), (self._fields(player), "")])
        return lines

    def details(self, view: Any) -> list[str]:
        """How to read the picture, and what it leaves out."""
        return []

    def words(self, offer: Any) -> str:
        return self.voice.say(f"{self.game}.move.{offer['verb']}", offer)

    def menu(self, view: Any, offers: Sequence[Any]) -> Menu:
        """Of these offers, which are all legal."""
        options = [Option(self.words(offer), offer["move"]) for offer in offers]
        return Menu(self.voice.say("terminal.choose"), options)

    def _fields(self, fields: Json) -> str:
        keys = [f"{self.game}.view.{name}" for name in fields]
        return " · ".join([self.voice.say(key, fields) for key in keys if self.voice.knows(key)])


def _initials(names: list[str]) -> list[str]:
    letters: list[str] = []
    for name in names:
        wishes = [each for each in name.upper() + ascii_uppercase if each in ascii_uppercase]
        letters.append(next(each for each in wishes if each not in letters))
    return letters
