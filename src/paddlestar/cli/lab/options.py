"""The options that the lab's commands share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from paddlestar.bots.guests import names_a_file

Players = Annotated[int, typer.Option(metavar="N", help="How many seats.")]
Bots = Annotated[
    str, typer.Option(metavar="BOT,...", help="One bot for all, or one for each seat.")
]
Pick = Annotated[
    bool, typer.Option("--pick", help="Let the bots pick their characters, instead of dealing.")
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same results.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes play. All cores by default.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster.")]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Write report.html, games.csv and summary.json there."),
]
Records = Annotated[
    list[str] | None,
    typer.Option(
        "--record",
        metavar="GAME",
        help="Write a game's record: longest, shortest or its number. May be repeated.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print every figure, as JSON.")]


@dataclass(frozen=True)
class Job:
    """Where a question is worked on, and what becomes of its answer."""

    question: str
    games: int  # the most in any one of its studies
    workers: int | None
    scheduler: str | None
    out: Path | None
    records: list[str]
    as_json: bool


def names_in(text: str) -> list[str]:
    """Between commas or spaces. A file's path may hold spaces."""
    parts = [part.strip() for part in text.split(",")]
    return [name for part in parts for name in ([part] if names_a_file(part) else part.split())]
