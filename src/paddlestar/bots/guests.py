"""Other people's bots: from an installed package, or from a file that the owner has named."""

import json
import os
import sys
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, Final

from paddlestar.bots.bot import Bot
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.errors import RulesError, brief

ENTRY_POINTS: Final = "paddlestar.bots"
INVITED: Final = "PADDLESTAR_BOT_FILES"  # in the environment, which a server's workers inherit


class Guest(Bot):
    """Stands in for a bot that is no `Bot`, and need only have `choose`."""

    def __init__(self, guest: Any = None) -> None:
        super().__init__(0)
        self.guest = guest

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> object:
        return self.guest.choose(game, seat)


class BotFile:
    """A class in a file, as `file.py:Class`. Only a command line may name one: it runs the file."""

    def __init__(self, place: str) -> None:
        path, _, name = place.rpartition(":")
        self.path = str(Path(path).resolve())
        self.name = name

    def __reduce__(self) -> tuple[Any, ...]:
        return BotFile, (str(self),)

    def __str__(self) -> str:
        return f"{self.path}:{self.name}"

    def load(self) -> Any:
        found = getattr(_imported(self.path), self.name, None)
        if not isinstance(found, type):
            raise RulesError("no_bot_class", file=self.path, name=brief(self.name))
        return found


def names_a_file(text: str) -> bool:
    return text.rpartition(":")[0].endswith(".py")


def class_of(name: str, source: Any) -> Any:
    """`source` is a class, a `BotFile` or an entry point."""
    try:
        return source if isinstance(source, type) else source.load()
    except RulesError:
        raise
    except Exception as error:
        raise _broken(name, error) from error


def new_guest(name: str, source: Any, seed: Any) -> Bot:
    maker = class_of(name, source)
    try:
        guest = maker(seed)
    except Exception as error:
        raise _broken(name, error) from error
    return guest if isinstance(guest, Bot) else Guest(guest)


def plays(name: str, source: Any, game: str) -> bool:
    """A class may list the games that it plays in `games`."""
    games = getattr(class_of(name, source), "games", None)
    return games is None or game in ([games] if isinstance(games, str) else games)


@cache
def installed() -> dict[str, EntryPoint]:
    return {each.name: each for each in entry_points(group=ENTRY_POINTS)}


def invited() -> dict[str, BotFile]:
    files = [BotFile(place) for place in json.loads(os.environ.get(INVITED, "[]"))]
    return {file.name: file for file in files}


def add_invited(file: BotFile) -> None:
    os.environ[INVITED] = json.dumps([str(each) for each in [*invited().values(), file]])


@cache
def _imported(path: str) -> object:
    sys.path.append(str(Path(path).parent))  # so that it finds the modules beside it
    spec = spec_from_file_location(f"paddlestar_bot_{Path(path).stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _broken(name: str, error: Exception) -> RulesError:
    return RulesError("broken_bot", bot=name, cause=f"{type(error).__name__}: {error}")
