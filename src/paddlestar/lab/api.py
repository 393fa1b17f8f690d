"""The lab's questions, asked from Python. docs/lab.md describes the arguments."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypedDict, Unpack

from paddlestar.engine.data import Json
from paddlestar.errors import RulesError
from paddlestar.extras import MissingExtra, needs_extra
from paddlestar.files import RuleSet, load_rules, named_rules
from paddlestar.games.shelf import find_box
from paddlestar.lab import ablation, comparison, duels, fairness
from paddlestar.lab.result import Result, make_folder, save_crashes, save_data, save_report
from paddlestar.lab.study import MOST_UNASKED, Guests, Study, new_study
from paddlestar.lab.workers import open_workers
from paddlestar.lab.workspace import PROGRESS_FOLDER, Workspace

Rules = RuleSet | str | os.PathLike[str]
Bots = str | type | Sequence[str | type]


class Options(TypedDict, total=False):
    settings: dict[str, Any]
    seed: int
    pick: bool
    workers: int | str | Executor
    out: str | os.PathLike[str]


def run(
    rules: Rules,
    players: int,
    games: int | None = None,
    bots: Bots = "normal",
    **options: Unpack[Options],
) -> Result:
    """Is it fair? With no number of `games`, it plays until the answer is clear."""
    study = _study(rules, players, MOST_UNASKED if games is None else games, bots, options)
    study = replace(study, grows=games is None)
    return _ask("run", lambda workspace: fairness.run(workspace, study), options)


def compare(
    a: Rules,
    b: Rules,
    players: int,
    games: int,
    bots: Bots = "normal",
    **options: Unpack[Options],
) -> Result:
    """What differs between two rule sets? Each is played `games` times."""
    study, other = _study(a, players, games, bots, options), _rule_set(b, options)
    return _ask("compare", lambda workspace: comparison.compare(workspace, study, other), options)


def ablate(
    rules: Rules,
    players: int,
    games: int,
    bots: Bots = "normal",
    *,
    only: Sequence[str] = (),
    **options: Unpack[Options],
) -> Result:
    """What does each rule do? The game is played `games` times without each."""
    study = _study(rules, players, games, bots, options)
    return _ask(
        "ablate", lambda workspace: ablation.ablate(workspace, study, _names(only)), options
    )


def tune(
    rules: Rules,
    players: int,
    games: int,
    bots: Bots = "normal",
    *,
    even: bool = False,
    rounds: float | None = None,
    vary: Sequence[str] = (),
    trials: int = 40,
    confirm: int = 10_000,
    **options: Unpack[Options],
) -> Result:
    """Which settings give even shares, or a length? Each trial is played `games` times."""
    with needs_extra("lab"):
        from paddlestar.lab.tuning.tune import Wish, tune

    study = _study(rules, players, games, bots, options)
    wish = Wish(even, rounds, _names(vary), trials, confirm)
    return _ask("tune", lambda workspace: tune(workspace, study, wish), options)


def duel(rules: Rules, players: int, games: int, bots: Bots, **options: Unpack[Options]) -> Result:
    """Which bot is best? Each pair plays `games` times."""
    study = replace(_study(rules, players, games, "random", options), guests=_guests(bots))
    return _ask("duel", lambda workspace: duels.duel(workspace, study, _names(bots)), options)


def _listed(given: Bots) -> list[str | type]:
    return [given] if isinstance(given, str | type) else list(given)


def _names(given: Bots) -> list[str]:
    return [each.__name__ if isinstance(each, type) else each for each in _listed(given)]


def _guests(bots: Bots) -> Guests:
    guests: Guests = {}
    for bot in _listed(bots):
        if isinstance(bot, type) and guests.setdefault(bot.__name__, bot) is not bot:
            raise RulesError("bot_name_taken", bot=bot.__name__)
    return guests


def _rule_set(rules: Rules, options: Options) -> RuleSet:
    if isinstance(rules, str):
        rules = named_rules(rules)
    elif not isinstance(rules, RuleSet):
        rules = load_rules(rules)
    settings = find_box(rules.game).settle(rules.preset, rules.settings, options.get("settings"))
    return replace(rules, settings=settings)


def _study(rules: Rules, players: int, games: int, bots: Bots, options: Options) -> Study:
    for name in options.keys() - Options.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {name!r}")
    seed, deals = options.get("seed", 1), not options.get("pick", False)
    rule_set = _rule_set(rules, options)
    return new_study(rule_set, players, _names(bots), games, seed, deals, _guests(bots))


def _ask(question: str, answer: Callable[[Workspace], Json], options: Options) -> Result:
    with TemporaryDirectory() as scratch, open_workers(options.get("workers", 0)) as workers:
        folder = make_folder(options.get("out", scratch))
        workspace = Workspace(workers, folder / PROGRESS_FOLDER, with_rows=True)
        result = Result(question, answer(workspace), workspace)
        result.games = list(result.games)
        if folder != Path(scratch):
            save_data(result, folder)
            save_crashes(result, folder)
            with suppress(MissingExtra):
                save_report(result, folder, "en")
        workspace.clear()
        return result
