"""Parses TOML, and finds the line of a key, which `tomli` does not tell."""

import re
from collections import Counter
from functools import cache
from itertools import accumulate
from typing import Any

import tomli

from paddlestar.engine.settings import Spot
from paddlestar.errors import brief
from paddlestar.files.faults import DEEPEST, Faults

# A closing quote is optional, so that a string left open costs one pass.
STRING_OR_COMMENT = re.compile(
    r""""{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z) | '{3}.*?(?:'{3,5}|\Z)
      | "(?:\\[^\n]|[^"\\\n])*"? | '[^'\n]*'? | \#[^\n]*""",
    re.DOTALL | re.VERBOSE,
)
ENDLESS_KEY = re.compile(rf"(?:\.[^.=,\n]++){{{DEEPEST}}}")
BRACKETS = {"[": 1, "{": 1, "]": -1, "}": -1}
MOST_RETRIES = 10


def parse_toml(text: str, faults: Faults) -> dict[str, Any]:
    """The document, less any `key = value` lines that are noted as faults.

    A number with a decimal point is left as text: `1.000` may be someone's thousand.
    """
    shape = STRING_OR_COMMENT.sub(_masked, text)
    if ENDLESS_KEY.search(shape) or max(_depths(shape), default=0) > DEEPEST:
        raise faults.fatal(None, "file_too_deep", deepest=DEEPEST)
    lines, shapes = _with_plain_spaces(text, shape).rstrip().split("\n"), shape.split("\n")
    key_lines = cache(lambda: _key_lines(lines, shapes))
    faults.line_of = lambda spot: _nearest(spot, key_lines())
    for _ in range(MOST_RETRIES):
        try:
            return tomli.loads("\n".join(lines) + "\n", parse_float=str)
        except tomli.TOMLDecodeError as error:
            number = _note(error, lines, shapes, faults)
        except ValueError:
            raise faults.fatal(None, "number_too_long") from None
        if number is None or not _stands_alone(shapes[number - 1]):
            break
        lines[number - 1] = ""
    raise faults.error()


def _masked(found: re.Match[str]) -> str:
    """As long as the string or comment, with nothing in it that looks like structure."""
    return " " * len(found[0]) if found[0][0] == "#" else re.sub(".", "_", found[0])


def _with_plain_spaces(text: str, shape: str) -> str:
    """Text copied from a web page has no-break spaces, which TOML allows only in strings."""
    return re.sub("\u00a0", lambda space: space[0] if shape[space.start()] == "_" else " ", text)


def _depths(shape: str) -> list[int]:
    return list(accumulate(BRACKETS[bracket] for bracket in re.findall(r"[][{}]", shape)))


def _opened(shape: str) -> int:
    return sum(shape.count(bracket) * step for bracket, step in BRACKETS.items())


def _stands_alone(shape: str) -> bool:
    """Whether the rest of the file means the same without this line."""
    return not shape.lstrip().startswith("[") and _opened(shape) == 0


def _note(
    error: tomli.TOMLDecodeError, lines: list[str], shapes: list[str], faults: Faults
) -> int | None:
    """Notes the parser's complaint, and gives its line unless the file ends too soon."""
    if error.pos >= len(error.doc):
        faults.add(len(lines), "toml_unfinished")
        return None
    line = lines[error.lineno - 1]
    hint = _hint(line, shapes[error.lineno - 1])
    faults.add(
        error.lineno, "not_toml", text=brief(line.strip()), reason=error.msg[:100], hint=hint
    )
    return error.lineno


def _hint(line: str, shape: str) -> str:
    """From what is wrong with the line when it stands alone."""
    if re.search("[“”„‘’]", line):  # noqa: RUF001
        return "hint.straight_quotes"
    if _keys(line):
        return "hint.once_only"
    if shape.lstrip().startswith("[") or _opened(shape):
        return "hint.parser"
    key, equals, value = shape.partition("=")
    if not equals or not _keys(line[: len(key)] + "= 0"):
        return "hint.key_and_value"
    return "hint.parser" if value.lstrip().startswith(("_", "[", "{")) else "hint.quote_values"


def _key_lines(lines: list[str], shapes: list[str]) -> dict[Spot, int]:
    found: dict[Spot, int] = {}
    table: Spot = ()
    lengths: Counter[Spot] = Counter()  # of each list of [[tables]] so far
    depth = items = 0
    key: Spot = ()  # whose value goes on over several lines
    for number, (line, shape) in enumerate(zip(lines, shapes, strict=False), 1):
        spot: Spot = ()
        if depth == 0 and shape.lstrip().startswith("[["):
            listed = _in_latest(_keys(line), lengths)
            spot = table = (*listed, lengths[listed])
            lengths[listed] += 1
        elif depth == 0 and shape.lstrip().startswith("["):
            spot = table = _in_latest(_keys(line), lengths)
        elif depth == 0 and "=" in shape and line:
            spot = table + _keys(line[: shape.index("=")] + "= 0")
        key, items = (spot, 0) if depth == 0 else (key, items)
        commas = _commas(shape, depth)
        if depth == 1 and shape.strip(" \t,]"):  # each item of a list that has several lines
            first = items + shape.lstrip().startswith(",")
            last = items + commas - shape.rstrip().endswith(",")
            found.update({(*key, index): number for index in range(first, last + 1)})
        items += commas
        for length in range(1, len(spot) + 1):
            found.setdefault(spot[:length], number)
        depth += _opened(shape)
    return found


def _in_latest(heading: Spot, lengths: Counter[Spot]) -> Spot:
    """A heading below a list of [[tables]] belongs to the latest of them."""
    spot: Spot = ()
    for key in heading:
        spot = (*spot, lengths[spot] - 1, key) if lengths[spot] else (*spot, key)
    return spot


def _commas(shape: str, depth: int) -> int:
    """Those between the items of the outermost list. The line begins that deep in brackets."""
    count = 0
    for mark in re.findall(r"[][{},]", shape):
        depth += BRACKETS.get(mark, 0)
        count += mark == "," and depth == 1
    return count


def _keys(statement: str) -> Spot:
    """`a."b c" = 0` and `[a."b c"]` both give `("a", "b c")`."""
    keys = []
    try:
        value: object = tomli.loads(statement)
    except ValueError:
        return ()
    while isinstance(value, dict) and value:
        key, value = value.popitem()
        keys.append(key)
    return tuple(keys)


def _nearest(spot: Spot, key_lines: dict[Spot, int]) -> int | None:
    """A key inside an inline table has the line of that table."""
    while spot and spot not in key_lines:
        spot = spot[:-1]
    return key_lines.get(spot)
