"""From a file to its text, whichever editor saved it."""

import codecs
import os
import re
from pathlib import Path

from paddlestar.files.faults import Faults

MEGABYTE = 1_000_000
MARKS = {  # UTF-32 comes first, since its little-endian mark begins with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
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
    text = _characters(data)
    if text is None or "\0" in text.rstrip(PADDING):
        raise faults.fatal(None, "file_not_text")
    text = text.lstrip("\ufeff").rstrip(PADDING).replace("\r\n", "\n").replace("\r", "\n")
    if fenced := FENCED.fullmatch(text):
        text = fenced[1]
    if not text.strip():
        raise faults.fatal(None, "file_empty")
    return text


def _characters(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # Both formats begin with an ASCII character, of which UTF-16 makes one byte zero.
    match data[:2].find(0):
        case 0:
            return ["utf-16-be"]
        case 1:
            return ["utf-16-le"]
        case _:
            return ["utf-8", "cp1252"]
