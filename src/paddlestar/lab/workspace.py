"""Where one question's studies are played and kept, until it has its answer."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from paddlestar.engine.data import Json
from paddlestar.lab.checkpoint import Checkpoint
from paddlestar.lab.disk import writing
from paddlestar.lab.playing import columns
from paddlestar.lab.runner import Runner
from paddlestar.lab.series import Enough, Series, never, play_through, stops
from paddlestar.lab.study import Study
from paddlestar.lab.tally import MOST_CRASHES_KEPT, Tally
from paddlestar.lab.workers import Workers

PROGRESS_FOLDER = "progress"


class Workspace:
    """`show` is told how many games have been played, and of how many."""

    def __init__(
        self,
        workers: Workers,
        folder: Path,
        with_rows: bool,
        show: Callable[[int, int], None] = lambda _played, _planned: None,
    ) -> None:
        self.workers = workers
        self.folder = folder
        self.with_rows = with_rows
        self.show = show
        self.planned = 0  # a question says this before it begins
        self.resumed = 0  # games that were found already played
        self.checkpoints: list[Checkpoint] = []

    @property
    def played(self) -> int:
        return sum(checkpoint.progress.played for checkpoint in self.checkpoints)

    def play(self, study: Study, is_enough: Enough = never) -> Tally:
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        checkpoint = Checkpoint(self.folder, study, self.with_rows)
        self.checkpoints.append(checkpoint)
        self.resumed += checkpoint.progress.played
        runner = Runner(self.workers, study, self.with_rows, self._tick)
        try:
            with closing(runner.batches(checkpoint.progress.played)) as batches:
                while not stops(study, checkpoint.progress.tally, is_enough):
                    checkpoint.add(next(batches))
        finally:
            checkpoint.save()
        self._tick()
        return checkpoint.progress.tally

    def play_aside(self, series: Series) -> Tally:
        """A few games that have no rows, and are not kept."""
        play_through([series], self.workers, self._tick)
        return series.tally

    def played_studies(self) -> dict[str, tuple[Study, Tally]]:
        return {each.study.label: (each.study, each.progress.tally) for each in self.checkpoints}

    def crashes(self) -> Json:
        tallies = [checkpoint.progress.tally for checkpoint in self.checkpoints]
        kept = [crash for tally in tallies for crash in tally.crashes][:MOST_CRASHES_KEPT]
        return {"crashed": sum(tally.crashed for tally in tallies), "crashes": kept}

    def columns(self) -> list[str]:
        names = [name for checkpoint in self.checkpoints for name in columns(checkpoint.study)]
        return ["study", "rules", *dict.fromkeys(names)]

    def rows(self) -> Iterator[Json]:
        """One for each game, all with the same keys."""
        blank = dict.fromkeys(self.columns())
        for checkpoint in self.checkpoints:
            rules = checkpoint.study.rules
            name = rules.name or f"{rules.game}:{rules.preset}"
            heading = blank | {"study": checkpoint.study.label, "rules": name}
            yield from (heading | row for row in checkpoint.rows())

    def clear(self) -> None:
        """The answer is safe, so the next run begins afresh: a bot or a rule may have changed."""
        for checkpoint in self.checkpoints:
            checkpoint.discard()
        with suppress(OSError):  # it holds another question's progress
            self.folder.rmdir()

    def _tick(self) -> None:
        self.show(self.played, self.planned)
