"""Before and after a game: choosing it, seating people, and saying how it ended or goes on."""

import os
import sys
from pathlib import Path
from random import Random

from paddlestar.cli.arguments import preset_names
from paddlestar.cli.play.asking import option_line
from paddlestar.cli.play.host import Host
from paddlestar.cli.play.screen import Screen
from paddlestar.cli.play.scroll import Scroll
from paddlestar.cli.play.sitting import Sitting, latest_unfinished, new_file
from paddlestar.cli.terminal import Terminal
from paddlestar.engine.data import Json
from paddlestar.engine.sketch import Menu, Option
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


def new_sitting(rules: RuleSet, people: list[str], bots: list[str], file: Path | None) -> Sitting:
    names: list[str] = []
    for name in people:
        names.append(distinct(checked_name(name), names))
    seats: list[Json] = [{"name": name} for name in names] or [{}]
    free_names = [name for name in BOT_NAMES if distinct(name, names) == name]
    bots = bots or (COMPANY if len(seats) == 1 else [])
    game = new_game(rules.game, len(seats) + len(bots), settings=rules.settings)
    seats += [{"name": name, "bot": bot} for name, bot in zip(free_names, bots, strict=False)]
    return Sitting(game.record() | {"seats": seats}, file or new_file(rules.game))


def saved_sitting(source: str | None, file: Path | None) -> Sitting:
    found = source or latest_unfinished()
    if found is None:
        raise PaddlestarError("nothing_to_continue")
    return Sitting(load_record(found), file or Path(found))


def sit_through(
    sitting: Sitting, language: str, seed: int | None, pause: float, plain: bool
) -> None:
    terminal = Terminal()
    screen = Scroll(terminal, has_pictures=not plain and sys.stdout.isatty())
    if not plain and Screen.suits(terminal):
        screen = Screen(terminal, pause, Voice(language).say("play.more"))
    host = Host(sitting, screen, language, Random(seed))
    if not os.path.lexists(sitting.file):
        sitting.save()
    try:
        with screen.opened():
            host.run()
    except (EOFError, KeyboardInterrupt):
        terminal.line()
    finally:
        sitting.save_changes()
    _take_leave(host, terminal)


def _take_leave(host: Host, terminal: Terminal) -> None:
    game, file = host.sitting.game, host.sitting.file
    if game.is_over:
        host.screen.position(host.sketch, host.scene())
        result = "cli.won" if game.winners else "cli.nobody_won"
        terminal.line(host.voice.say(result, {"winners": game.winners}), "bold")
        for sentence in host.sketch.epilogue(game.view()):
            terminal.line(sentence)
    path = f'"{file}"' if " " in str(file) else file
    terminal.line(host.say("recorded" if game.is_over else "saved", {"file": path}))
