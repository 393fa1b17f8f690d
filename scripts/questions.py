"""Writes docs/questions.md from the games' declarations: `python scripts/questions.py`.

It reads docstrings, so it needs the uncompiled build.
"""

import inspect
from importlib import import_module
from pathlib import Path

from paddlestar.engine.questions import Question
from paddlestar.engine.rule import in_order
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import Voice

PAGE = Path(__file__).parents[1] / "docs/questions.md"
OPENING = """\
# Who answers each question

`scripts/questions.py` makes this page from the code. A game asks its rules *questions*, as
[Architecture](architecture.md#rules-and-questions) explains. Each table below lists the rules that
answer, in the order in which they are asked when all are on.
"""


def paragraph(documented: object) -> str:
    return " ".join((documented.__doc__ or "").split("\n\n")[0].split())


def ways() -> list[str]:
    rows = [f"| {way.__name__} | {paragraph(way)} |" for way in Question.__subclasses__()]
    return ["", "| way of combining | meaning |", "|---|---|", *rows]


def of_game(game: str) -> list[str]:
    box = find_box(game)
    settings = box.settle()
    listed = [each for each in box.contents if each not in box.plugins]
    rules = in_order([each.rule(settings) for each in listed])
    base = next(each for each in type(rules[0]).__mro__ if "GAME" in vars(each))
    module = import_module(f"paddlestar.games.{game}.questions")
    lines = ["", f"## {Voice('en').say(f'{game}.name')}"]
    for group in vars(module).values():
        if inspect.isclass(group) and group.__module__ == module.__name__:
            lines += ["", paragraph(group), "", "| question | meaning | combined | answered by |"]
            lines.append("|---|---|---|---|")
            for name, question in vars(group(rules)).items():
                meaning, way = paragraph(getattr(base, name)), type(question).__name__
                who = ", ".join(f"`{rule.key}`" for rule in question.rules)
                lines.append(f"| `{name}` | {meaning} | {way} | {who} |")
    return lines


def page() -> str:
    lines = [line for game in game_names() for line in of_game(game)]
    return OPENING + "\n".join([*ways(), *lines, ""])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
