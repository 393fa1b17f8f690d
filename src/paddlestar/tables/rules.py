"""The rules that a table is asked to play by: a preset with changes, or a record's."""

from dataclasses import dataclass, replace
from typing import Any

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.games.shelf import new_game
from paddlestar.tables import limits
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.table import Table


@dataclass(frozen=True)
class Rules:
    """Rules as somebody asks for them. What is left out stays as it was, or is the default."""

    game: str | None = None
    preset: str | None = None
    settings: Json | None = None

    def new_game(self, players: int) -> tuple[Game, str]:
        """The game, and the name of its preset."""
        game = new_game(self.game, players, self.preset, self.settings)
        return game, self.preset or game.rulebook.box.default_preset

    def change(self, table: Table, settings: Json, players: int) -> tuple[Game, str]:
        """Naming another game, or a preset, starts afresh; settings alone change `settings`."""
        name = table.game.name
        if self.game not in (None, name) or self.preset is not None:
            return replace(self, game=self.game or name).new_game(players)
        box = table.game.rulebook.box
        return box.new_game(players, box.settle(None, settings, self.settings)), table.preset


def check_length(record: Any) -> None:
    moves = record.get("moves") if isinstance(record, dict) else None
    if isinstance(moves, list) and len(moves) > limits.MOVES:
        raise BadRequestError("too_many_moves", most=limits.MOVES)


def nearest_preset(game: Game) -> str:
    """A record names no preset, but people know their rules by one."""
    presets, settings = game.rulebook.box.presets, game.rulebook.settings
    return min(presets, key=lambda name: sum(settings[k] != v for k, v in presets[name].items()))
