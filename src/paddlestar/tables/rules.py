"""The rules that a table is asked to play by: a preset with changes, or a record's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from paddlestar.engine.box import Box
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.game import Game
from paddlestar.engine.settings import BY_SEAT
from paddlestar.files.rule_sets import RuleSet
from paddlestar.games.shelf import find_box, from_record, new_game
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

    def rule_set(self, name: str | None = None) -> RuleSet:
        box = find_box(self.game)
        settings = box.settle(self.preset, self.settings)
        return RuleSet(box.name, settings, self.preset or box.default_preset, name)

    def change(self, table: Table, settings: Json, players: int) -> tuple[Game, str]:
        box, settled, preset = self.settle(table, settings)
        return box.new_game(players, settled), preset

    def settle(self, table: Table, settings: Json) -> tuple[Box, Settings, str]:
        """Naming another game, or a preset, starts afresh; settings alone change `settings`."""
        box = table.game.rulebook.box
        if self.game in (None, box.name) and self.preset is None:
            return box, box.settle(None, settings, self.settings), table.preset
        box = find_box(self.game or box.name)
        return box, box.settle(self.preset, self.settings), self.preset or box.default_preset


def reseated(box: Box, settings: Settings, kept: Sequence[int | None]) -> Settings:
    """The settings that name seats follow their people. For each new seat, `kept` has its old
    number, or None for a newcomer. Newcomers go first in an order, as a winner goes last.
    """
    settings, moved = dict(settings), {old: new for new, old in enumerate(kept)}
    for key, each in box.settings.items():
        before = settings[key]
        if each.kind == "seats":
            seats = [moved[seat] for seat in before if seat in moved]
            unlisted = [seat for seat in range(len(kept)) if seat not in seats]
            settings[key] = unlisted + seats if each.is_order and before else seats
        elif each.kind in BY_SEAT:
            amounts = dict(enumerate(before))
            settings[key] = each.checked([0 if n is None else amounts.get(n, 0) for n in kept])
    return settings


def check_length(record: Any) -> None:
    moves = record.get("moves") if isinstance(record, dict) else None
    if isinstance(moves, list) and len(moves) > limits.MOVES:
        raise BadRequestError("too_many_moves", most=limits.MOVES)


def nearest_preset(game: Game) -> str:
    """A record names no preset, but people know their rules by one."""
    presets, settings = game.rulebook.box.presets, game.rulebook.settings
    return min(presets, key=lambda name: sum(settings[k] != v for k, v in presets[name].items()))


def first_game(rules: Rules, record: Json | None, players: int) -> tuple[Game, str]:
    """A new table's game, and the name of its preset."""
    if record is None:
        return rules.new_game(players)
    if rules != Rules():
        raise BadRequestError("record_and_rules")
    check_length(record)
    game = from_record(record)
    return game, nearest_preset(game)
