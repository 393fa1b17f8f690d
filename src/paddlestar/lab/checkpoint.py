"""Keeps a study's progress on disk, so that the same command can go on from there."""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from pathlib import Path

import paddlestar
from paddlestar.engine.data import Json
from paddlestar.lab.disk import writing
from paddlestar.lab.playing import Batch
from paddlestar.lab.study import Study
from paddlestar.lab.tally import Tally

SAVE_SECONDS = 2.0  # as much as a power cut can lose


@dataclass(frozen=True)
class Progress:
    played: int = 0
    row_bytes: int = 0  # rows past this are from games that the tally lacks
    tally: Tally = field(default_factory=Tally)


class Checkpoint:
    """Two files, named for all that decides the games: the tally so far, and a line a game."""

    def __init__(self, folder: Path, study: Study, with_rows: bool) -> None:
        terms = asdict(replace(study, guests={}))
        identity = json.dumps([paddlestar.__version__, terms, with_rows], sort_keys=True)
        name = hashlib.sha256(identity.encode()).hexdigest()[:24]
        self.study = study
        self.progress_file = folder / f"{name}.json"
        self.rows_file = folder / f"{name}.rows"
        self.progress = self._load()
        self._saved_at = time.monotonic()

    def add(self, batch: Batch) -> None:
        before = self.progress
        lines = "".join(json.dumps(row) + "\n" for row in batch.rows).encode()
        if lines:
            with writing(self.rows_file):
                self.rows_file.touch()
                with self.rows_file.open("r+b") as rows:
                    rows.seek(before.row_bytes)
                    rows.write(lines)
        tally = before.tally.then(batch.tally)
        self.progress = Progress(batch.numbers.stop, before.row_bytes + len(lines), tally)
        if time.monotonic() - self._saved_at > SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        draft = self.progress_file.with_suffix(f".{os.getpid()}.tmp")
        with writing(self.progress_file):
            self.progress_file.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_text(json.dumps(self.progress, default=vars), "utf-8")
                draft.replace(self.progress_file)
            finally:
                draft.unlink(missing_ok=True)
        self._saved_at = time.monotonic()

    def rows(self) -> Iterator[Json]:
        if self.progress.row_bytes:
            with self.rows_file.open("rb") as rows:
                yield from map(json.loads, islice(rows, self.progress.played))

    def discard(self) -> None:
        self.progress_file.unlink(missing_ok=True)
        self.rows_file.unlink(missing_ok=True)

    def _load(self) -> Progress:
        """Whatever is missing or damaged is played again."""
        try:
            saved = json.loads(self.progress_file.read_bytes())
            progress = Progress(saved["played"], saved["row_bytes"], Tally(**saved["tally"]))
            if not progress.row_bytes or progress.row_bytes <= self.rows_file.stat().st_size:
                return progress
        except (OSError, ValueError, KeyError, TypeError):
            pass
        return Progress()
