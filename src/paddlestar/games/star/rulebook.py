"""The rules that are on at one table, and their map, ready to be asked."""

from __future__ import annotations

from paddlestar.engine.box import Box
from paddlestar.engine.data import Settings
from paddlestar.engine.inventions.agenda import Agenda
from paddlestar.engine.rulebook import Rulebook
from paddlestar.games.star.answers import Answers
from paddlestar.games.star.classic.setting_out import SettingOut
from paddlestar.games.star.classic.slave_coast import SlaveCoast
from paddlestar.games.star.classic.tokens import Tokens
from paddlestar.games.star.classic.travel import Travel
from paddlestar.games.star.classic.turns import Turns
from paddlestar.games.star.dice import PLAIN_DIE
from paddlestar.games.star.game import Star
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import public_numbers
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.questions import TableQuestions
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.verb import UNKNOWN, Verb


class StarRulebook(Rulebook):
    def __init__(self, box: Box, players: int, settings: Settings, played_on: Map) -> None:
        super().__init__(box, players, settings)
        rules: list[StarRule] = self.rules
        self.map = played_on
        self.public_numbers = public_numbers(played_on)
        self.routes = played_on.routes([rule.key for rule in rules])
        self.characters = [rule for rule in rules if rule.is_character()]
        self.questions = TableQuestions(rules)
        self.die = self.questions.die.ask() or PLAIN_DIE
        self.finishes_round = bool(self.questions.finishes_round.ask())
        self.verbs = {verb.name: verb for rule in rules for verb in rule.verbs()}
        self.turns = self.need(Turns)
        self.travel = self.need(Travel)
        self.tokens = self.need(Tokens)
        self.slave_coast = self.need(SlaveCoast)
        self.agenda: Agenda | None = None  # of the home-made rules, if there are any
        self.prepare_rules()

        self.moves_by_rule = {rule.key: rule.all_moves() for rule in rules}
        self.idle_on = [
            frozenset([rule.key for rule in rules if not rule.acts_on(space)])
            for space in range(len(played_on.ids))
        ]
        self.answers = Answers(self, None)
        self._answers = {rule.key: Answers(self, rule) for rule in self.characters}
        self.moves = {move.text: move for moves in self.moves_by_rule.values() for move in moves}
        outcomes = [*self.die.rolls, *self.tokens.kinds, *self.questions.more_outcomes.ask()]
        self.outcomes = {move.text: move for move in outcomes}

    def new_game(self) -> Star:
        game = Star(self)
        self.need(SettingOut).lay_out(game)
        return game

    def answers_for(self, character: StarRule | None) -> Answers:
        return self.answers if character is None else self._answers[character.key]

    def verb_of(self, move: StarMove) -> Verb:
        return self.verbs.get(move.text) or self.verbs.get(move.verb, UNKNOWN)
