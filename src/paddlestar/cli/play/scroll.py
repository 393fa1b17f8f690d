"""A game shown as lines, one after another, and the reading of answers."""

import getpass
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from rich.text import Text

from paddlestar.cli.terminal import Terminal
from paddlestar.engine.data import View
from paddlestar.engine.text_board import Line, TextBoard

LONGEST_ANSWER = 200


@dataclass
class Scene:
    """One moment of a game. The news is the latest of the log; all of `fresh` is still unread."""

    view: View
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
        self._shown: View = {}
        self._keys = ""

    @contextmanager
    def opened(self) -> Iterator[None]:
        yield

    def tell(self, sentence: str) -> None:
        self.terminal.line(sentence)

    def watch(self, text_board: TextBoard, scene: Scene) -> None:
        """Lets people follow what the bots do. Here, `tell` has done that."""

    def show(self, text_board: TextBoard, scene: Scene, page: int = 0) -> None:
        self.terminal.line()
        if self.has_pictures and scene.view["round"] != self._shown.get("round"):
            self.write(text_board.picture(scene.view, scene.marks, *self.picture_room()))
        if scene.view != self._shown:
            self.position(text_board, scene)
            self.terminal.line()
        self.write([*scene.question, *scene.options])
        if scene.keys != self._keys:
            self.terminal.line(scene.keys, "dim")
        self._shown, self._keys = scene.view, scene.keys

    def position(self, text_board: TextBoard, scene: Scene) -> None:
        self.write(text_board.summary(scene.view))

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
