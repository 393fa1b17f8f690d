"""Finds the command, and turns any refusal into a message and exit status 2."""

import errno
import sys
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Annotated, NoReturn

import typer

from paddlestar import __version__
from paddlestar.cli.backup import backup
from paddlestar.cli.copy import copy
from paddlestar.cli.lab.commands import lab
from paddlestar.cli.play.command import play
from paddlestar.cli.replay import replay
from paddlestar.cli.rules import rules
from paddlestar.cli.schema import schema
from paddlestar.cli.serve import serve
from paddlestar.cli.terminal import Terminal, forgive_encodings, users_language
from paddlestar.engine import game as engine
from paddlestar.errors import PaddlestarError
from paddlestar.texts import Voice

BAD_INPUT = 2
WRITE_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
OWN_OPTIONS = ("-h", "--help", "--version", "--install-completion", "--show-completion")

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (serve, play, rules, schema, replay, backup, copy):
    app.command()(command)
app.add_typer(lab, name="lab")


def _print_version(asked: bool) -> None:
    if asked:
        build = "compiled" if engine.__file__.endswith(tuple(EXTENSION_SUFFIXES)) else "plain"
        Terminal().line(f"paddlestar {__version__} ({build})")
        raise typer.Exit


@app.callback()
def paddlestar(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Print the version and build."),
    ] = False,
) -> None:
    """A table for Niagara and Star of Africa. With no command, it serves the table."""


def main(arguments: list[str] | None = None) -> NoReturn:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
        arguments = ["serve", *arguments]
    forgive_encodings()
    voice = Voice(users_language())
    try:
        sys.exit(_run(arguments))
    except PaddlestarError as error:
        message = error.lines(voice)
    except typer.TyperException as error:
        message = [error.format_message(), voice.say("cli.see_help")]
    errors = Terminal(stderr=True)
    with suppress(OSError):  # it may go to the same full disk
        for line in message:
            errors.line(line)
    sys.exit(BAD_INPUT)


def _run(arguments: list[str]) -> int:
    try:
        return app(arguments, prog_name="paddlestar", standalone_mode=False) or 0
    except OSError as error:
        # Whoever writes a file words its failure, so this is the standard output's.
        if error.errno not in WRITE_FAILURES or error.filename is not None:
            raise
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the rest again as it exits
        raise PaddlestarError("output_failed", reason=error.strerror) from error
