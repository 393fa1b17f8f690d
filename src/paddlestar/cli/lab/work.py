"""Sees one of the lab's questions through: the progress bar, Ctrl-C, the summary and the files."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from platformdirs import user_cache_path
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from paddlestar.bots.guests import BotFile, names_a_file
from paddlestar.cli.lab.options import Job, names_in
from paddlestar.cli.lab.summary import print_sheet
from paddlestar.cli.terminal import Terminal, users_language
from paddlestar.engine.data import Json
from paddlestar.errors import brief
from paddlestar.extras import MissingExtra
from paddlestar.files import RuleSet
from paddlestar.lab import result as files
from paddlestar.lab.disk import unwritable
from paddlestar.lab.report.layout import lay_out
from paddlestar.lab.result import Result
from paddlestar.lab.study import MOST_UNASKED, Guests, LabError, Study, new_study, within
from paddlestar.lab.workers import MOST_WORKERS, all_cores, open_workers
from paddlestar.lab.workspace import PROGRESS_FOLDER, Workspace
from paddlestar.texts import Voice

CRASHED = 1
INTERRUPTED = 130
RECORD = re.compile(r"(?:(?P<study>.+)/)?(?P<game>longest|shortest|\d{1,10})")

Wanted = tuple[int | str, str | None]  # a game, and its study


def study_of(
    rules: RuleSet, players: int, bots: str, games: int | None, seed: int, deals: bool
) -> Study:
    """With no number of games, it grows."""
    names, most = names_in(bots), MOST_UNASKED if games is None else games
    study = new_study(rules, players, names, most, seed, deals, guests_among(names))
    return replace(study, grows=games is None)


def guests_among(names: list[str]) -> Guests:
    return {name: BotFile(name) for name in names if names_a_file(name)}


def work(job: Job, answer: Callable[[Workspace], Json]) -> int:
    """Gives the exit status."""
    voice, notes = Voice(users_language()), Terminal(stderr=True)
    records = [_wanted_record(wish, job.games) for wish in job.records]
    workers = within(
        "workers", all_cores() if job.workers is None else job.workers, 1, MOST_WORKERS
    )
    home = files.make_folder(job.out or user_cache_path("paddlestar", appauthor=False) / "lab")
    try:
        with open_workers(job.scheduler or workers) as hired, _progress_bar(notes) as show:
            workspace = Workspace(hired, home / PROGRESS_FOLDER, job.out is not None, show)
            result = Result(job.question, answer(workspace), workspace)
        # The files come first, since a reader such as `head` may not wait for the whole summary.
        remarks = _keep(job, workspace, result, records, home, voice)
        if job.as_json:
            Terminal().json(result.summary)
        else:
            print_sheet(lay_out(job.question, result.summary, voice.language), Terminal())
        for remark in remarks:
            notes.line(remark)
    except KeyboardInterrupt:
        notes.line(voice.say("lab.interrupted"))
        return INTERRUPTED
    except OSError as error:
        if error.filename is None:
            raise
        raise unwritable(error, home) from error
    return CRASHED if result.summary["crashed"] else 0


def _wanted_record(wish: str, games: int) -> Wanted:
    if not (parts := RECORD.fullmatch(wish.strip())):
        raise LabError("which_record", wish=brief(wish))
    game = parts["game"]
    return within("game", int(game), 0, games - 1) if game.isdigit() else game, parts["study"]


@contextmanager
def _progress_bar(terminal: Terminal) -> Iterator[Callable[[int, int], None]]:
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    console = terminal.console
    with Progress(
        *columns,
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda played, planned: bar.update(task, completed=played, total=planned or None)


def _keep(
    job: Job, workspace: Workspace, result: Result, records: list[Wanted], home: Path, voice: Voice
) -> list[str]:
    """Writes the files, and gives what the user should be told of them."""
    remarks = [voice.say("lab.resumed", {"games": workspace.resumed})] if workspace.resumed else []
    written = [*_save(job, result, records), *files.save_crashes(result, home)]
    try:
        if job.out is not None:
            written.append(files.save_report(result, job.out, voice.language))
    except MissingExtra as error:  # the games are kept, so the same command can then write it
        remarks.append(" ".join([voice.say("lab.no_report"), *error.lines(voice)]))
    else:
        workspace.clear()
    return remarks + [voice.say("lab.wrote", {"file": file}) for file in written]


def _save(job: Job, result: Result, records: list[Wanted]) -> Iterator[Path]:
    if job.out is not None:
        yield from files.save_data(result, job.out)
    elif "rule_set" in result.summary:
        yield files.save_rule_set(result, _place_for(job, files.TUNED))
    for game, study in records:
        file = _place_for(job, files.record_name("game", study, game))
        yield files.write_json(file, result.record(game, study))


def _place_for(job: Job, name: str) -> Path:
    """Outside the folder that was asked for, nothing is written over."""
    file = Path(name)
    if job.out is not None:
        return job.out / file
    others = (file.with_stem(f"{file.stem}-{number}") for number in count(2))
    return next(each for each in others if not each.exists()) if file.exists() else file
