"""A game as a terminal shows it: a picture made of characters, and menus in words."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Final

from paddlestar.engine.box import Rulebook
from paddlestar.engine.data import Json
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


class Sketch:
    """Made for one table. It is given views and offers alone, so it can tell no secret."""

    def __init__(self, rulebook: Rulebook, voice: Voice) -> None:
        self.board = rulebook.box.board(rulebook.settings)
        self.voice = voice
        self.names = [voice.say("sketch.name", {"seat": seat}) for seat in range(rulebook.players)]
        self.letters = _initials(self.names)

    def pawn(self, seat: int, suffix: str = "") -> Span:
        return self.letters[seat] + suffix, f"bold reverse {SEAT_COLOURS[seat]}"

    def nameplate(self, seat: int) -> Line:
        width = min(10, max(len(name) for name in self.names))
        name = self.names[seat][:width].ljust(width)
        return [self.pawn(seat), (f" {name} ", SEAT_COLOURS[seat])]

    def epilogue(self, view: Json) -> list[str]:
        """What there is to say at the end, besides who won."""
        return []

    # Each game answers the rest.

    def picture(self, view: Json, marks: dict[str, str], width: int, height: int) -> list[Line]:
        """The board, in a room of at least 32 by 20. `marks` are short labels, by place."""
        raise NotImplementedError

    def summary(self, view: Json) -> list[Line]:
        """A line on the table, and one on each player."""
        raise NotImplementedError

    def details(self, view: Json) -> list[str]:
        """How to read the picture, and what it leaves out."""
        raise NotImplementedError

    def words(self, offer: Json) -> str:
        raise NotImplementedError

    def menu(self, view: Json, offers: list[Json]) -> Menu:
        """Of these offers, which are all legal."""
        raise NotImplementedError


def _initials(names: list[str]) -> list[str]:
    letters: list[str] = []
    for name in names:
        wishes = [each for each in name.upper() + ascii_uppercase if each in ascii_uppercase]
        letters.append(next(each for each in wishes if each not in letters))
    return letters
