"""A game shown on a whole terminal: the board, with a panel beside it."""

import sys
import time
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager

from rich.text import Text

from paddlestar.cli.play.scroll import Scene, Scroll
from paddlestar.cli.terminal import Terminal
from paddlestar.engine.text_board import SEAT_COLOURS, Line, TextBoard

SMALLEST = (72, 22)  # columns and rows that hold a picture with a panel beside it
WIDEST_PANEL = 72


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

    def watch(self, text_board: TextBoard, scene: Scene) -> None:
        self.show(text_board, scene)
        time.sleep(self.pause)

    def show(self, text_board: TextBoard, scene: Scene, page: int = 0) -> None:
        keys = self.text([(scene.keys, "dim")])
        self._draw([*self._frame(text_board, scene, page), keys])

    def position(self, text_board: TextBoard, scene: Scene) -> None:
        for row in self._frame(text_board, scene, 0):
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

    def _frame(self, text_board: TextBoard, scene: Scene, page: int) -> list[Text]:
        width = max(self.console.width, SMALLEST[0])
        height = max(self.console.height, SMALLEST[1]) - 2
        room = max(32, min(width - 50, 2 * height))
        picture = [
            self.text(line) for line in text_board.picture(scene.view, scene.marks, room, height)
        ]
        left = max(31, *[row.cell_len for row in picture]) + 1
        panel = self._panel(text_board, scene, page, min(width - left, WIDEST_PANEL), height)
        rows = []
        for number in range(height):
            row = picture[number] if number < len(picture) else Text()
            row.pad_right(left - row.cell_len)
            rows.append(row + panel[number])
            rows[-1].rstrip()
        return rows

    def _panel(
        self, text_board: TextBoard, scene: Scene, page: int, width: int, height: int
    ) -> list[Text]:
        """The players at the top, the question at the bottom, and the latest news in between."""
        top = [*[self.text(line) for line in text_board.summary(scene.view)], Text()]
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
            for name, colour in zip(text_board.names, SEAT_COLOURS, strict=False):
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
