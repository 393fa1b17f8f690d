"""The options of `paddlestar play`."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from paddlestar.bots import bot_names
from paddlestar.cli.arguments import Changes, chosen_rules, complete_rules
from paddlestar.cli.terminal import users_language
from paddlestar.errors import PaddlestarError
from paddlestar.texts import Voice


def play(
    rules: Annotated[
        str | None,
        typer.Argument(
            metavar="[RULES]",
            help="A game (star), a game and preset (star:classic) or a rule-set file. "
            "With --continue, a saved game.",
            autocompletion=complete_rules,
        ),
    ] = None,
    changes: Changes = None,
    people: Annotated[
        list[str] | None,
        typer.Option("--player", "-p", metavar="NAME", help="Seat a person. May be repeated."),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            "-b",
            metavar="LEVEL",
            help="Seat a bot: random, easy, normal or hard. May be repeated.",
            autocompletion=bot_names,
        ),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--continue", "-c", help="Go on with a game: by default, the latest.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this new file.")
    ] = None,
    language: Annotated[
        Literal["en", "fi", "sv"] | None, typer.Option(help="By default, your system's.")
    ] = None,
    pause: Annotated[
        float, typer.Option(min=0, max=10, metavar="SECONDS", help="The wait at each bot's move.")
    ] = 0.7,
    plain: Annotated[
        bool, typer.Option("--plain", help="Only add lines of text, as in a pipe.")
    ] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the dice and bots.")] = None,
) -> None:
    """Play in the terminal."""
    from paddlestar.cli.play import evening  # only here, so that other commands start sooner

    voice = Voice(language or users_language())
    if save and os.path.lexists(save):
        raise PaddlestarError("save_exists", file=save)
    if resume and (changes or people or bots):
        raise PaddlestarError("continued_as_it_was")
    if resume:
        saved = evening.open_saved_game(rules, save)
    else:
        try:
            rule_set = chosen_rules(rules or evening.ask_for_rules(voice), changes)
        except EOFError:
            return
        saved = evening.new_saved_game(rule_set, people or [], bots or [], save)
    evening.sit_through(saved, voice.language, seed, pause, plain)
