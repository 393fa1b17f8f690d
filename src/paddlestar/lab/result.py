"""The answer to a question, and the files that it can be saved as."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from paddlestar.engine.data import Json
from paddlestar.errors import brief
from paddlestar.files.spreadsheet import csv_bytes
from paddlestar.lab.disk import writing
from paddlestar.lab.playing import record_of
from paddlestar.lab.report.layout import lay_out
from paddlestar.lab.report.page import page
from paddlestar.lab.report.sheet import Sheet
from paddlestar.lab.report.wording import Wording
from paddlestar.lab.study import LabError, within
from paddlestar.lab.workspace import Workspace

EXTREMES = {"longest": max, "shortest": min}
TUNED = "tuned.toml"


class Result:
    """`summary` is what `--json` prints, and `games` has a row for each game."""

    def __init__(self, question: str, summary: Json, workspace: Workspace) -> None:
        self.summary = summary | workspace.crashes()
        self.games: Iterable[Json] = workspace.rows()
        self._question = question
        self._columns = workspace.columns()
        self._studies = workspace.played_studies()

    def __str__(self) -> str:
        sheet = self._sheet("en")
        return "\n".join([sheet.verdict[0], *(text for text, _ in sheet.findings), sheet.basis])

    def record(self, game: int | str, study: str | None = None) -> Json:
        """Of a game by its number, or of the `"longest"` or `"shortest"`. `study` is as in the
        rows, and by default the first.
        """
        label = next(iter(self._studies)) if study is None else study
        if label not in self._studies:
            raise LabError("no_such_label", study=brief(label), known=list(self._studies))
        played, tally = self._studies[label]
        if isinstance(game, str) and game in EXTREMES:
            lengths = tally.first_of_length
            return record_of(played, lengths[EXTREMES[game](lengths, key=int)] if lengths else 0)
        return record_of(played, within("game", game, 0, tally.played - 1))

    def html(self, language: str = "en") -> str:
        """The report. It needs the `lab` extra."""
        return page(self._sheet(language), Wording(self.summary, language))

    def _sheet(self, language: str) -> Sheet:
        return lay_out(self._question, self.summary, language)


def save_data(result: Result, folder: Path) -> list[Path]:
    written = [write_json(folder / "summary.json", result.summary), folder / "games.csv"]
    with writing(folder / "games.csv"):
        (folder / "games.csv").write_bytes(csv_bytes(result._columns, result.games))
    if "rule_set" in result.summary:
        written.append(save_rule_set(result, folder / TUNED))
    return written


def save_rule_set(result: Result, file: Path) -> Path:
    with writing(file):
        file.write_text(result.summary["rule_set"], "utf-8")
    return file


def save_report(result: Result, folder: Path, language: str) -> Path:
    file = folder / "report.html"
    with writing(file):
        file.write_text(result.html(language), "utf-8", "replace")
    return file


def save_crashes(result: Result, folder: Path) -> list[Path]:
    return [
        write_json(folder / record_name("crash", crash["study"], crash["game"]), crash["record"])
        for crash in result.summary["crashes"]
    ]


def record_name(*parts: object) -> str:
    return re.sub(r"\W+", "-", " ".join(str(part) for part in parts if part is not None)) + ".json"


def write_json(file: Path, data: Json) -> Path:
    with writing(file):
        file.write_text(json.dumps(data, indent=2) + "\n", "utf-8")
    return file


def make_folder(out: str | os.PathLike[str]) -> Path:
    with writing(out):
        Path(out).mkdir(parents=True, exist_ok=True)
    return Path(out)
