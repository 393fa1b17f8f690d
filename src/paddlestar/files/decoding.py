"""From a file to its text, whichever editor saved it."""

import os
import re
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from paddlestar.files.faults import Faults

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch
MEGABYTE = 1_000_000
ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # the likeliest first
PADDING = "\0\x1a"  # what old editors and interrupted copies leave at the end
FENCED = re.compile(r"```\w*(\n.*\n)```\s*", re.DOTALL)  # as copied from a chat or a README


def contents(path: str | os.PathLike[str], limit: int, faults: Faults) -> bytes:
    """The file's bytes, but no more than it takes to see that it is over the limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise faults.fatal(None, "file_missing") from None
    except OSError as error:
        raise faults.fatal(None, "file_unreadable", reason=error.strerror) from None


def decode(data: bytes, limit: int, faults: Faults) -> str:
    """The text, with plain line feeds and no byte-order mark."""
    if len(data) > limit:
        raise faults.fatal(None, "file_too_large", megabytes=limit // MEGABYTE)
    from charset_normalizer import from_bytes  # it is slow to load, and most starts read no file

    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    if not readings or _is_binary(text := str(min(readings, key=_unlikeliness))):
        raise faults.fatal(None, "file_not_text")
    text = text.lstrip("\ufeff").rstrip(PADDING).replace("\r\n", "\n").replace("\r", "\n")
    if fenced := FENCED.fullmatch(text):
        text = fenced[1]
    if not text.strip():
        raise faults.fatal(None, "file_empty")
    return text


def _unlikeliness(reading: "CharsetMatch") -> tuple[bool, int]:
    """In place of the library's guess at the language, which misreads a short file with one é."""
    text = str(reading)
    is_ours = not _is_binary(text) and text.lstrip("\ufeff\u00a0")[:1].isascii()
    return not is_ours, ENCODINGS.index(reading.encoding)


def _is_binary(text: str) -> bool:
    return "\0" in text.rstrip(PADDING)
