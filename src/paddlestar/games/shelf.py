"""Finds the games: each folder beside this file is one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, SupportsIndex

from paddlestar.engine.box import Box
from paddlestar.engine.game import Game
from paddlestar.engine.record import opening, replay
from paddlestar.errors import RulesError, brief
from paddlestar.texts import catalogue


@cache
def game_names() -> tuple[str, ...]:
    folders = iter_modules(import_module("paddlestar.games").__path__)
    return tuple(sorted(folder.name for folder in folders if folder.ispkg))


def find_box(name: object) -> Box:
    if name not in game_names():
        raise RulesError("unknown_game", game=brief(name), known=list(game_names()))
    return _open_box(str(name))


@cache
def _open_box(name: str) -> Box:
    box: Box = import_module(f"paddlestar.games.{name}.box").BOX
    return box


def new_game(name: Any, players: SupportsIndex, preset: Any = None, settings: Any = None) -> Game:
    """A game of `"niagara"` or `"star"`. `settings` override the preset."""
    box = find_box(name)
    return box.new_game(players, box.settle(preset, settings))


def from_record(data: Any) -> Game:
    """The game that `Game.record` wrote down."""
    game = opening(data, find_box)
    for _events in replay(game, data["moves"]):
        pass
    return game


def every_text(language: str) -> dict[str, str]:
    """The catalogue with the texts of plug-ins, which join it when the boxes are first opened."""
    for name in game_names():
        find_box(name)
    return catalogue(language)
