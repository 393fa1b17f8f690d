"""CSV that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable

from paddlestar.engine.data import Json

# At the start of a cell, which in Finland and Sweden is also after any semicolon.
FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@])")


def csv_bytes(columns: list[str], rows: Iterable[Json]) -> bytes:
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_inert(row[column]) for column in columns] for row in rows)
    # Without the byte-order mark, Excel would misread every ä.
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(value: object) -> object:
    """An apostrophe keeps a name from being run as a formula."""
    return FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
