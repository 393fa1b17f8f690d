"""The rules of one table, worked out once: games and their copies share them."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final, TypeVar

from paddlestar.engine.budget import MB
from paddlestar.engine.data import Settings
from paddlestar.engine.move import Move
from paddlestar.engine.rule import Rule, in_order
from paddlestar.errors import RulesError

if TYPE_CHECKING:
    from paddlestar.engine.box import Box
    from paddlestar.engine.game import Game
    from paddlestar.engine.judge import Judge

R = TypeVar("R")

RULEBOOK_BYTES: Final = MB  # about the most that one grows to in play, without its judge
KEPT_BYTES: Final = 24 * MB  # of rulebooks, for games that have yet to begin


class Rulebook:
    """A game's subclass declares its questions, calls `prepare_rules`, and lists the moves."""

    def __init__(self, box: Box, players: int, settings: Settings) -> None:
        self.box = box
        self.players = players
        self.settings = settings
        self.rules: list[Any] = in_order(box.rules_in_force(settings))
        self.moves: dict[str, Move] = {}  # every player's move, by its notation
        self.outcomes: dict[str, Move] = {}  # every move of chance
        self.note_count = 0
        self._judge: Judge | None = None
        _check_needs(box.name, self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return shared_rulebook, (self.box, self.players, json.dumps(self.settings))

    def new_game(self) -> Game:
        raise NotImplementedError

    def prepare_rules(self) -> None:
        for rule in self.rules:
            rule.part_of = rule.book = self
        for rule in self.rules:
            rule.prepare(self)

    def reserve_notes(self, count: int) -> int:
        """Makes room in `game.notes`, and gives the index of the first."""
        self.note_count += count
        return self.note_count - count

    def find(self, kind: type[R]) -> R | None:
        """That rule, if it is on."""
        for rule in self.rules:
            if isinstance(rule, kind):
                return rule
        return None

    def need(self, kind: type[R]) -> R:
        """A rule that is always on."""
        rule = self.find(kind)
        assert rule is not None
        return rule

    def rule(self, key: str) -> Any:
        return next(rule for rule in self.rules if rule.key == key)

    def judge(self) -> Judge:
        if self._judge is None:
            self._judge = self.box.judge(self)
        return self._judge


@lru_cache(maxsize=KEPT_BYTES // RULEBOOK_BYTES)
def shared_rulebook(box: Box, players: int, settings_json: str) -> Rulebook:
    settings = json.loads(settings_json)
    for key, each in box.settings.items():
        if each.seats_needed(settings[key]) > players:
            raise RulesError("no_such_seats", setting=key, last=players - 1)
    return box.rulebook(players, settings)


def rulebooks_made() -> int:
    """Its rules refer back to it, so only a full garbage collection frees a rulebook."""
    return shared_rulebook.cache_info().misses


def _check_needs(game: str, rules: list[Rule]) -> None:
    keys = [rule.key for rule in rules]
    for rule in rules:
        for needed in rule.needs():
            if needed not in keys:
                raise RulesError("rule_needs", game=game, rule=rule.key, needed=needed)
