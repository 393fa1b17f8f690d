"""Roll as often as you dare, and hold to score the sum. A 1 loses it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from paddlestar.engine.box import Box
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.listing import Listing
from paddlestar.engine.memory import Note
from paddlestar.engine.move import Move, named_move
from paddlestar.engine.questions import First
from paddlestar.engine.rule import Rule
from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.settings import setting

ROLL: Final = named_move("roll")
HOLD: Final = named_move("hold")
FACES: Final = {named_move(f"die {face}"): face for face in range(1, 7)}


@dataclass
class Rolled(Event):
    seat: int
    face: int


@dataclass
class Scored(Event):
    seat: int
    points: int


@dataclass
class Spared(Event):
    seat: int


class PigRule(Rule):
    def spares(self, game: Pig, seat: int) -> bool:
        """Whether the seat plays on after a 1."""
        return False


@dataclass
class Scoring(PigRule):
    goal: int = setting(50, between=(10, 200))


@dataclass
class SecondChance(PigRule):
    """The house rule: each player's first 1s do no harm."""

    lives: int = setting(1, between=(1, 5))

    def prepare(self, book: PigRulebook) -> None:
        self.used = Note(book)

    def spares(self, game: Pig, seat: int) -> bool:
        used = self.used.of(game, seat)
        if used < self.lives:
            self.used.write(game, seat, used + 1)
            game.tell(Spared(self.key, seat))
        return used < self.lives


class PigRulebook(Rulebook):
    def __init__(self, box: Box, players: int, settings: Settings) -> None:
        super().__init__(box, players, settings)
        self.spares = First(self.rules, PigRule.spares)
        self.scoring = self.need(Scoring)
        self.moves = {move.text: move for move in (ROLL, HOLD)}
        self.outcomes = {move.text: move for move in FACES}
        self.prepare_rules()

    def new_game(self) -> Pig:
        return Pig(self)


class Pig(Game):
    def __init__(self, book: PigRulebook) -> None:
        super().__init__(book)
        self.book = book
        self.scores = [0] * book.players
        self.mover = 0
        self.at_stake = 0
        self.lay_out_notes()

    def to_move(self) -> tuple[int, ...]:
        return () if self.is_over or self.is_chance else (self.mover,)

    def moves_of(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.to_move():
            return ()
        return (ROLL, HOLD) if self.at_stake else (ROLL,)

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        return [(move, 1 / 6) for move in FACES] if self.is_chance else []

    def apply(self, seat: int, move: Move) -> None:
        self.is_chance = move is ROLL
        if move is HOLD:
            self._end_turn(self.at_stake)
        elif move in FACES:
            self.tell(Rolled("scoring", self.mover, FACES[move]))
            if FACES[move] > 1:
                self.at_stake += FACES[move]
            elif not self.book.spares.ask(self, self.mover):
                self._end_turn(0)

    def _end_turn(self, points: int) -> None:
        self.tell(Scored("scoring", self.mover, points))
        self.scores[self.mover] += points
        self.at_stake = 0
        if self.scores[self.mover] >= self.book.scoring.goal:
            self.is_over, self.winners = True, (self.mover,)
        else:
            self.mover = (self.mover + 1) % self.players
            self.round += self.mover == 0

    def seen_by(self, seat: int | None) -> Json:
        players = [{"score": score} for score in self.scores]
        return {"round": self.round, "at_stake": self.at_stake, "players": players}

    def standings(self) -> list[int]:
        return list(self.scores)


class PigBox(Box):
    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        return PigRulebook(self, players, settings)


CONTENTS: Final = [Listing(Scoring, "basics"), Listing(SecondChance, "house", switch=False)]
BOX: Final = PigBox("pig", 2, 6, CONTENTS, {"plain": {}})
