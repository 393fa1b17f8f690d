"""The arguments that commands share."""

import glob
from typing import Annotated

import typer

from paddlestar.errors import RulesError, brief
from paddlestar.files import RuleSet, named_rules
from paddlestar.games.shelf import find_box, game_names


def preset_names() -> list[str]:
    return [f"{game}:{preset}" for game in game_names() for preset in find_box(game).presets]


def complete_rules(incomplete: str) -> list[str]:
    """What a shell offers for RULES."""
    paths = glob.glob(glob.escape(incomplete) + "*")  # noqa: PTH207  (as it was typed)
    files = [path for path in paths if path.lower().endswith((".toml", ".json"))]
    return [*game_names(), *preset_names(), *sorted(files)]


Rules = Annotated[
    str,
    typer.Argument(
        metavar="RULES",
        help="A game (star), a game and preset (star:classic) or a rule-set file.",
        autocompletion=complete_rules,
    ),
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated."),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="PADDLESTAR_DB",
        help="A file's path or a database URL. By default, a file in your data folder.",
    ),
]


def chosen_rules(rules: str, changes: list[str] | None) -> RuleSet:
    """What RULES and `--set` come to."""
    return named_rules(rules).changed(map(_key_and_value, changes or []))


def _key_and_value(change: str) -> tuple[str, str]:
    key, equals, value = change.partition("=")
    if not equals:
        raise RulesError("set_without_value", change=brief(change))
    return key, value
