"""The lab's five questions. The lab itself is loaded only once a command runs."""

from dataclasses import replace
from typing import Annotated

import typer

from paddlestar.cli.arguments import Changes, Rules, chosen_rules
from paddlestar.cli.lab.options import (
    AsJson,
    Bots,
    Job,
    Out,
    Pick,
    Players,
    Records,
    Scheduler,
    Seed,
    Workers,
    names_in,
)

lab = typer.Typer(help="Play many games between bots, to see what the rules do.")


@lab.command()
def run(
    rules: Rules,
    changes: Changes = None,
    players: Players = 4,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many games. By default, until it is clear.")
    ] = None,
    bots: Bots = "normal",
    pick: Pick = False,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    records: Records = None,
    as_json: AsJson = False,
) -> int:
    """Say whether a rule set is fair."""
    from paddlestar.cli.lab.work import study_of, work
    from paddlestar.lab import fairness

    study = study_of(chosen_rules(rules, changes), players, bots, games, seed, not pick)
    job = Job("run", study.games, workers, scheduler, out, records or [], as_json)
    return work(job, lambda workspace: fairness.run(workspace, study))


@lab.command()
def compare(
    a: Annotated[
        str, typer.Argument(metavar="A", help="A game, a game:preset or a rule-set file.")
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="The rules to hold against them.")],
    changes: Changes = None,
    changes_in_b: Annotated[
        list[str] | None,
        typer.Option("--set-b", metavar="KEY=VALUE", help="Change a setting in B alone."),
    ] = None,
    players: Players = 4,
    games: Annotated[int, typer.Option(metavar="N", help="How many games of each.")] = 2000,
    bots: Bots = "normal",
    pick: Pick = False,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    records: Records = None,
    as_json: AsJson = False,
) -> int:
    """Say how two rule sets differ, beyond noise."""
    from paddlestar.cli.lab.work import study_of, work
    from paddlestar.lab import comparison

    study = study_of(chosen_rules(a, changes), players, bots, games, seed, not pick)
    other = chosen_rules(b, [*(changes or []), *(changes_in_b or [])])
    job = Job("compare", games, workers, scheduler, out, records or [], as_json)
    return work(job, lambda workspace: comparison.compare(workspace, study, other))


@lab.command()
def ablate(
    rules: Rules,
    changes: Changes = None,
    only: Annotated[
        str, typer.Option(metavar="RULE,...", help="Try only these rules.", show_default=False)
    ] = "",
    players: Players = 4,
    games: Annotated[int, typer.Option(metavar="N", help="How many games for each rule.")] = 1000,
    bots: Bots = "normal",
    pick: Pick = False,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    records: Records = None,
    as_json: AsJson = False,
) -> int:
    """Switch each rule off in turn, and rank them by what changes."""
    from paddlestar.cli.lab.work import study_of, work
    from paddlestar.lab import ablation

    study = study_of(chosen_rules(rules, changes), players, bots, games, seed, not pick)
    job = Job("ablate", games, workers, scheduler, out, records or [], as_json)
    return work(job, lambda workspace: ablation.ablate(workspace, study, names_in(only)))


@lab.command()
def tune(
    rules: Rules,
    changes: Changes = None,
    even: Annotated[
        bool, typer.Option("--even", help="Aim at even win shares, as is done without --rounds.")
    ] = False,
    rounds: Annotated[float | None, typer.Option(metavar="N", help="Aim at this length.")] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY[=LOW..HIGH]", help="A setting to search. May be repeated."),
    ] = None,
    trials: Annotated[int, typer.Option(metavar="N", help="How many rule sets to try.")] = 40,
    games: Annotated[int, typer.Option(metavar="N", help="How many games in a trial.")] = 1000,
    confirm: Annotated[
        int, typer.Option(metavar="N", help="How many fresh games confirm the best.")
    ] = 10_000,
    players: Players = 4,
    bots: Bots = "normal",
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    records: Records = None,
    as_json: AsJson = False,
) -> int:
    """Search settings for a goal, and write the rule set."""
    from paddlestar.cli.lab.work import study_of, work
    from paddlestar.extras import needs_extra

    with needs_extra("lab"):
        from paddlestar.lab.tuning.tune import Wish, tune

    study = study_of(chosen_rules(rules, changes), players, bots, games, seed, True)
    wish = Wish(even, rounds, vary or [], trials, confirm)
    job = Job("tune", max(games, confirm), workers, scheduler, out, records or [], as_json)
    return work(job, lambda workspace: tune(workspace, study, wish))


@lab.command()
def duel(
    rules: Rules,
    rivals: Annotated[
        list[str] | None,
        typer.Argument(metavar="[BOT]...", help="Two or more: names, or FILE.py:CLASS."),
    ] = None,
    changes: Changes = None,
    bots: Annotated[
        str, typer.Option(metavar="BOT,...", help="The same, as a list.", show_default=False)
    ] = "",
    players: Players = 2,
    games: Annotated[int, typer.Option(metavar="N", help="How many games for each pair.")] = 400,
    pick: Pick = False,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    records: Records = None,
    as_json: AsJson = False,
) -> int:
    """Play bots against each other, and rate them."""
    from paddlestar.cli.lab.work import guests_among, study_of, work
    from paddlestar.lab import duels

    names = names_in(",".join([*(rivals or []), bots]))
    study = study_of(chosen_rules(rules, changes), players, "random", games, seed, not pick)
    study = replace(study, guests=guests_among(names))
    job = Job("duel", games, workers, scheduler, out, records or [], as_json)
    return work(job, lambda workspace: duels.duel(workspace, study, names))
