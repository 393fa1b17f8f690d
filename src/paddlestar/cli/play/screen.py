"""Where a game is shown and answers are read: a whole terminal, or else lines one after another."""

import getpass
import sys
import time
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from rich.text import Text

from paddlestar.cli.terminal import Terminal
from paddlestar.engine.data import Json
from paddlestar.engine.sketch import SEAT_COLOURS, Line, Sketch

SMALLEST = (72, 22)  # columns and rows that hold a picture with a panel beside it
WIDEST_PANEL = 72
LONGEST_ANSWER = 200


@dataclass
class Scene:
    """One moment of a game. The news is the latest of the log; all of `fresh` is still unread."""

    view: Json
    news: Sequence[str]
    fresh: int
    question: list[Line] = field(default_factory=list)
    options: list[Line] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)
    keys: str = ""


class Scroll:
    """Only ever adds lines, as a pipe, a small window or a screen reader needs."""

    def __init__(self, terminal: Terminal, *, has_pictures: bool = False) -> None:
        self.terminal = terminal
        self.has_pictures = has_pictures  # one each round, unasked
        self.has_more = False  # whether some options are on another page
        self._shown: Json = {}
        self._keys = ""

    @contextmanager
    def opened(self) -> Iterator[None]:
        yield

    def tell(self, sentence: str) -> None:
        self.terminal.line(sentence)

    def watch(self, sketch: Sketch, scene: Scene) -> None:
        """Lets people follow what the bots do. Here, `tell` has done that."""

    def show(self, sketch: Sketch, scene: Scene, page: int = 0) -> None:
        self.terminal.line()
        if self.has_pictures and scene.view["round"] != self._shown.get("round"):
            self.write(sketch.picture(scene.view, scene.marks, *self.picture_room()))
        if scene.view != self._shown:
            self.position(sketch, scene)
            self.terminal.line()
        self.write([*scene.question, *scene.options])
        if scene.keys != self._keys:
            self.terminal.line(scene.keys, "dim")
        self._shown, self._keys = scene.view, scene.keys

    def position(self, sketch: Sketch, scene: Scene) -> None:
        self.write(sketch.summary(scene.view))

    def picture_room(self) -> tuple[int, int]:
        """For a picture that stands alone."""
        width, height = self.terminal.console.size
        return max(width - 1, 32), max(height - 1, 20)

    def read_out(self, lines: list[Line], prompt: str) -> None:
        """Shows something besides the game, such as its rules."""
        self.write(lines)

    def write(self, lines: list[Line]) -> None:
        for line in lines:
            self.terminal.console.print(self.text(line), soft_wrap=True)

    def text(self, line: Line) -> Text:
        text = Text.assemble(*[(self.terminal.printable(words), style) for words, style in line])
        text.rstrip()
        return text

    def ask(self, prompt: str = "", is_secret: bool = False) -> str:
        """Raises `EOFError` when there is nobody left to answer."""
        prompt = self.terminal.printable(f"{prompt}> ")
        if is_secret and sys.stdin.isatty():
            return getpass.getpass(prompt).strip()
        self.terminal.console.out(prompt, end="", highlight=False)
        answer = sys.stdin.readline()
        if not sys.stdin.isatty():
            self.terminal.line("" if is_secret else answer.strip()[:LONGEST_ANSWER])
        if not answer:
            raise EOFError
        return answer.strip()[:LONGEST_ANSWER]


class Screen(Scroll):
    """Draws each scene over the last, on the alternate screen: it has no scrollback to peek in."""

    def __init__(self, terminal: Terminal, pause: float, more: str) -> None:
        super().__init__(terminal)
        self.console = terminal.console
        self.pause = pause
        self.more = more

    @staticmethod
    def suits(terminal: Terminal) -> bool:
        console = terminal.console
        can_draw = not (console.is_dumb_terminal or console.legacy_windows)
        is_roomy = console.width >= SMALLEST[0] and console.height >= SMALLEST[1]
        return can_draw and is_roomy and sys.stdin.isatty() and sys.stdout.isatty()

    @contextmanager
    def opened(self) -> Iterator[None]:
        with self.console.screen(hide_cursor=False):
            yield

    def tell(self, sentence: str) -> None:
        """Each scene holds the news."""

    def watch(self, sketch: Sketch, scene: Scene) -> None:
        self.show(sketch, scene)
        time.sleep(self.pause)

    def show(self, sketch: Sketch, scene: Scene, page: int = 0) -> None:
        keys = self.text([(scene.keys, "dim")])
        self._draw([*self._frame(sketch, scene, page), keys])

    def position(self, sketch: Sketch, scene: Scene) -> None:
        for row in self._frame(sketch, scene, 0):
            self.console.print(row, no_wrap=True, overflow="ellipsis")

    def read_out(self, lines: list[Line], prompt: str) -> None:
        rows = [row for line in lines for row in self._wrapped(line, self.console.width)]
        room = self.console.height - 1
        for start in range(0, len(rows), room):
            self._draw(rows[start : start + room])
            if self.ask(prompt):
                break

    def _draw(self, rows: list[Text]) -> None:
        with self.console:  # in one write, so that nothing flickers over a slow line
            self.console.clear()
            for row in rows:
                self.console.print(row, no_wrap=True, overflow="ellipsis")

    def _frame(self, sketch: Sketch, scene: Scene, page: int) -> list[Text]:
        width = max(self.console.width, SMALLEST[0])
        height = max(self.console.height, SMALLEST[1]) - 2
        room = max(32, min(width - 50, 2 * height))
        picture = [
            self.text(line) for line in sketch.picture(scene.view, scene.marks, room, height)
        ]
        left = max(31, *[row.cell_len for row in picture]) + 1
        panel = self._panel(sketch, scene, page, min(width - left, WIDEST_PANEL), height)
        rows = []
        for number in range(height):
            row = picture[number] if number < len(picture) else Text()
            row.pad_right(left - row.cell_len)
            rows.append(row + panel[number])
            rows[-1].rstrip()
        return rows

    def _panel(
        self, sketch: Sketch, scene: Scene, page: int, width: int, height: int
    ) -> list[Text]:
        """The players at the top, the question at the bottom, and the latest news in between."""
        top = [*[self.text(line) for line in sketch.summary(scene.view)], Text()]
        bottom = [row for line in scene.question for row in self._wrapped(line, width)]
        options = [self._wrapped(line, width, indent=3) for line in scene.options]
        pages = _pages(options, height - len(top) - len(bottom))
        self.has_more = len(pages) > 1
        bottom += pages[page % len(pages)]
        if self.has_more:
            bottom.append(
                self.text([(f"{self.more} ({page % len(pages) + 1}/{len(pages)})", "dim")])
            )
        room = max(0, height - len(top) - len(bottom) - bool(bottom))
        news = self._news(scene, width, room)
        for row in news:
            for name, colour in zip(sketch.names, SEAT_COLOURS, strict=False):
                row.highlight_words([name], colour)
        gap = [Text()] * (height - len(top) - len(news) - len(bottom))
        return [*top, *news, *gap, *bottom][-height:]

    def _news(self, scene: Scene, width: int, room: int) -> list[Text]:
        """As many of the latest sentences as fit. They run on, and those already read are dim."""
        unread = max(0, len(scene.news) - scene.fresh)

        def rows_from(first: int) -> list[Text]:
            old, fresh = scene.news[first:unread], scene.news[max(first, unread) :]
            cut = "… " if first > unread and fresh else ""
            spans = [(" ".join(old), "dim"), (cut + " ".join(fresh), "")]
            return [row for span in spans if span[0] for row in self._wrapped([span], width)]

        starts = range(len(scene.news))
        return rows_from(bisect_left(starts, True, key=lambda n: len(rows_from(n)) <= room))

    def _wrapped(self, line: Line, width: int, indent: int = 0) -> list[Text]:
        text = self.text(line)
        head, rows = text[:indent], text[indent:].wrap(self.console, width - indent)
        for row in rows:
            row.rstrip()
        return [(Text(" " * indent) if n else head) + row for n, row in enumerate(rows)]


def _pages(options: list[list[Text]], room: int) -> list[list[Text]]:
    if sum(map(len, options)) <= room:
        return [[row for option in options for row in option]]
    pages: list[list[Text]] = [[]]
    for option in options:
        if pages[-1] and len(pages[-1]) + len(option) >= room:  # the last row tells of more
            pages.append([])
        pages[-1] += option
    return pages
