"""One row a game, as CSV that a spreadsheet opens safely."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from paddlestar.engine.data import Json

# At the start of a cell, which in Finland and Sweden is also after any semicolon.
FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@])")


def write_csv(file: Path, columns: list[str], rows: Iterable[Json]) -> None:
    # Without the byte-order mark, Excel would misread every ä.
    with file.open("w", encoding="utf-8-sig", errors="replace", newline="") as out:
        writer = csv.writer(out)
        writer.writerow(columns)
        writer.writerows([_inert(row[column]) for column in columns] for row in rows)


def _inert(value: object) -> object:
    """An apostrophe keeps a name from being run as a formula."""
    return FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
