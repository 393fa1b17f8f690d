"""Before and after a game: choosing it, seating people, and saying how it ended or goes on."""

import os
import sys
from pathlib import Path
from random import Random

from paddlestar.cli.arguments import preset_names
from paddlestar.cli.play.host import Host
from paddlestar.cli.play.prompts import option_line
from paddlestar.cli.play.saved_game import SavedGame, latest_unfinished, new_file
from paddlestar.cli.play.screen import Screen
from paddlestar.cli.play.scroll import Scroll
from paddlestar.cli.terminal import Terminal
from paddlestar.engine.data import Json
from paddlestar.engine.text_board import Menu, Option
from paddlestar.errors import PaddlestarError
from paddlestar.files import RuleSet, load_record
from paddlestar.games.shelf import new_game
from paddlestar.tables.names import distinct
from paddlestar.tables.seat import BOT_NAMES, checked_name
from paddlestar.texts import Voice

COMPANY = ["normal", "normal"]  # for one who comes alone and names no bots


def ask_for_rules(voice: Voice) -> str:
    """A preset, as RULES would name it."""
    options = []
    for name in preset_names():
        game, preset = name.split(":")
        title = f"{voice.say(f'{game}.name')}: {voice.say(f'{game}.preset.{preset}.name')}"
        options.append(Option(title, name))
    menu, scroll = Menu(voice.say("play.which_game"), options), Scroll(Terminal())
    scroll.write([[(menu.prompt, "bold")], *map(option_line, options)])
    names = {str(option.number): option.move for option in options}
    while (typed := scroll.ask()) not in names:
        if typed.lower() == "q":
            raise EOFError
        scroll.tell(voice.say("play.not_a_game"))
    return names[typed]


def new_saved_game(
    rules: RuleSet, people: list[str], bots: list[str], file: Path | None
) -> SavedGame:
    names: list[str] = []
    for name in people:
        names.append(distinct(checked_name(name), names))
    seats: list[Json] = [{"name": name} for name in names] or [{}]
    free_names = [name for name in BOT_NAMES if distinct(name, names) == name]
    bots = bots or (COMPANY if len(seats) == 1 else [])
    game = new_game(rules.game, len(seats) + len(bots), settings=rules.settings)
    seats += [{"name": name, "bot": bot} for name, bot in zip(free_names, bots, strict=False)]
    return SavedGame(game.record() | {"seats": seats}, file or new_file(rules.game))


def open_saved_game(source: str | None, file: Path | None) -> SavedGame:
    found = source or latest_unfinished()
    if found is None:
        raise PaddlestarError("nothing_to_continue")
    return SavedGame(load_record(found), file or Path(found))


def sit_through(
    saved: SavedGame, language: str, seed: int | None, pause: float, plain: bool
) -> None:
    terminal = Terminal()
    screen = Scroll(terminal, has_pictures=not plain and sys.stdout.isatty())
    if not plain and Screen.suits(terminal):
        screen = Screen(terminal, pause, Voice(language).say("play.more"))
    host = Host(saved, screen, language, Random(seed))
    if not os.path.lexists(saved.file):
        saved.save()
    try:
        with screen.opened():
            host.run()
    except (EOFError, KeyboardInterrupt):
        terminal.line()
    finally:
        saved.save_changes()
    _take_leave(host, terminal)


def _take_leave(host: Host, terminal: Terminal) -> None:
    game, file = host.saved.game, host.saved.file
    if game.is_over:
        host.screen.position(host.text_board, host.scene())
        result = "cli.won" if game.winners else "cli.nobody_won"
        terminal.line(host.voice.say(result, {"winners": game.winners}), "bold")
        for sentence in host.text_board.epilogue(game.view()):
            terminal.line(sentence)
    path = f'"{file}"' if " " in str(file) else file
    terminal.line(host.say("recorded" if game.is_over else "saved", {"file": path}))
