"""The search: Optuna explores, and is handed the model's best guess for ever more trials."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import optuna

from paddlestar.errors import RulesError
from paddlestar.files import RuleSet
from paddlestar.lab.study import Study
from paddlestar.lab.tally import Tally
from paddlestar.lab.tuning.dials import Dial
from paddlestar.lab.tuning.goal import Floats, Goal
from paddlestar.lab.tuning.model import Model, Point
from paddlestar.lab.workspace import Workspace

COST_OF_A_STEP = 0.02  # from the original, beside the mean squared miss
EXPLORING = 0.35  # of the trials, at the start; after that, one in four


class Search:
    def __init__(self, workspace: Workspace, study: Study, goal: Goal, dials: list[Dial]) -> None:
        self.workspace = workspace
        self.study = study
        self.goal = goal
        self.dials = dials
        self.tried: list[tuple[Point, Tally]] = []
        self.refused: set[Point] = set()

    def best(self, trials: int) -> Point | None:
        """Of those tried, by the model: the best single trial would mostly be the luckiest."""
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        exploring = round(EXPLORING * trials)
        sampler = optuna.samplers.TPESampler(
            seed=self.study.seed % 2**32, n_startup_trials=exploring
        )
        search = optuna.create_study(sampler=sampler)
        for number in range(trials):
            if number == 0:
                search.enqueue_trial({dial.key: 0 for dial in self.dials})
            elif number >= exploring and (number - exploring) % 4 != 3 and self.tried:
                keys = [dial.key for dial in self.dials]
                search.enqueue_trial(dict(zip(keys, self._best_guess(), strict=True)))
            self._try(search)
        if not self.tried:
            return None
        return self._best_of([point for point, _ in self.tried], self._model())

    def rules_at(self, point: Point) -> RuleSet:
        changes = {
            dial.key: dial.values[dial.home + steps]
            for dial, steps in zip(self.dials, point, strict=True)
        }
        return replace(self.study.rules, settings=self.study.rules.settings | changes)

    def _try(self, search: optuna.Study) -> None:
        trial = search.ask()
        point = tuple(
            trial.suggest_int(dial.key, -dial.home, len(dial.values) - 1 - dial.home)
            for dial in self.dials
        )
        study = replace(self.study, rules=self.rules_at(point), label=f"trial {trial.number}")
        try:
            study.rulebook()
        except RulesError:
            self.refused.add(point)
            self.workspace.planned -= study.games
            search.tell(trial, state=optuna.trial.TrialState.PRUNED)
            return
        tally = self.workspace.play(study)
        self.tried.append((point, tally))
        search.tell(trial, float(_losses([point], self.goal.misses(tally)[None, :])[0]))

    def _model(self) -> Model:
        points, tallies = [point for point, _ in self.tried], [tally for _, tally in self.tried]
        return Model(points, [*map(self.goal.misses, tallies)], [*map(self.goal.noise, tallies)])

    def _best_guess(self) -> Point:
        """The lowest point that a walk downhill on the model reaches from the latest trials."""
        model = self._model()
        bottoms = []
        for point in dict.fromkeys(point for point, _ in self.tried[-10:]):
            here = point
            while (lower := self._best_of([here, *self._neighbours(here)], model)) != here:
                here = lower
            bottoms.append(here)
        return self._best_of(bottoms, model)

    def _best_of(self, points: list[Point], model: Model) -> Point:
        return points[int(_losses(points, model.misses(points)).round(9).argmin())]

    def _neighbours(self, point: Point) -> Iterator[Point]:
        """A step on one dial, or on two: helping one character often means checking another."""
        indexes = range(len(point))
        for turned in [*combinations(indexes, 1), *combinations(indexes, 2)]:
            for ways in product((-1, 1), repeat=len(turned)):
                moved = list(point)
                for index, way in zip(turned, ways, strict=True):
                    moved[index] += way
                if self._is_allowed(tuple(moved)):
                    yield tuple(moved)

    def _is_allowed(self, point: Point) -> bool:
        pairs = zip(self.dials, point, strict=True)
        on_the_dials = all(0 <= dial.home + steps < len(dial.values) for dial, steps in pairs)
        return on_the_dials and point not in self.refused


def _losses(points: list[Point], misses: Floats) -> Floats:
    losses: Floats = (misses**2).mean(axis=1) + COST_OF_A_STEP * abs(np.array(points)).sum(axis=1)
    return losses
