"""The rules that are on at one table, ready to be asked."""

from __future__ import annotations

from typing import TypeVar

from paddlestar.engine.box import Box, Rulebook
from paddlestar.engine.data import Settings
from paddlestar.errors import RulesError
from paddlestar.games.star.answers import Answers, answering
from paddlestar.games.star.board import IDS
from paddlestar.games.star.classic.setting_out import SettingOut
from paddlestar.games.star.classic.slave_coast import SlaveCoast
from paddlestar.games.star.classic.tokens import TOKENS, Tokens
from paddlestar.games.star.classic.travel import Travel
from paddlestar.games.star.classic.turns import Turns
from paddlestar.games.star.dice import PLAIN_DIE
from paddlestar.games.star.game import Star
from paddlestar.games.star.routes import open_routes
from paddlestar.games.star.rule import Rule

R = TypeVar("R", bound=Rule)


class StarRulebook(Rulebook):
    def __init__(self, box: Box, players: int, settings: Settings, rules: list[Rule]) -> None:
        super().__init__(box, players, settings)
        self.rules = rules
        self.characters = [rule for rule in rules if rule.is_character()]
        self.routes = open_routes([rule.key for rule in rules])
        self.die = next((die for die in [rule.die() for rule in rules] if die), PLAIN_DIE)
        self.start_rules = answering(rules, Rule.start_for)
        self.finishes_round = any(rule.finishes_round() for rule in rules)
        self.note_count = 0
        self.turns = self.need(Turns)
        self.travel = self.need(Travel)
        self.tokens = self.need(Tokens)
        self.slave_coast = self.need(SlaveCoast)
        for rule in rules:
            rule.book = self
            rule.prepare(self)
        self.idle_on = [
            frozenset([rule.key for rule in rules if not rule.acts_on(space)])
            for space in range(len(IDS))
        ]
        self.answers = Answers(self, None)
        self._answers = {rule.key: Answers(self, rule) for rule in self.characters}
        self.moves = {move.text: move for rule in rules for move in rule.all_moves()}
        self.outcomes = {move.text: move for move in [*self.die.rolls, *TOKENS]}

    def new_game(self) -> Star:
        game = Star(self)
        self.need(SettingOut).lay_out(game)
        return game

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

    def rule(self, key: str) -> Rule:
        return next(rule for rule in self.rules if rule.key == key)

    def answers_for(self, character: Rule | None) -> Answers:
        return self.answers if character is None else self._answers[character.key]

    def reserve_notes(self, count: int) -> int:
        """Makes room in `game.notes`, and gives the index of the first."""
        self.note_count += count
        return self.note_count - count


def check_needs(rules: list[Rule]) -> None:
    keys = [rule.key for rule in rules]
    for rule in rules:
        for needed in rule.needs():
            if needed not in keys:
                raise RulesError("rule_needs", game="star", rule=rule.key, needed=needed)
