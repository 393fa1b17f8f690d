"""A few times in a game, a player adds a point to what they have left to paddle with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.game import NO_MOVES
from paddlestar.engine.memory import Note
from paddlestar.engine.move import Move, named_move
from paddlestar.engine.settings import setting
from paddlestar.games.niagara.cards import CLOUD
from paddlestar.games.niagara.judge.scoring import turn_scores
from paddlestar.games.niagara.moves import Trip
from paddlestar.games.niagara.river import DOCK, LOST
from paddlestar.games.niagara.rule import NiagaraRule
from paddlestar.games.niagara.turn import play_aside

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara
    from paddlestar.games.niagara.judge.appraisal import Appraisal
    from paddlestar.games.niagara.rulebook import NiagaraRulebook

WIND: Final = named_move("wind")
BOTH_CANOES: Final = 0b11
WORTH_KEEPING: Final = 0.2  # in gems: a smaller gain is not worth one of so few uses


@dataclass
class PointAdded(Event):
    seat: int
    left: int


@dataclass
class SecondWind(NiagaraRule):
    uses: int = setting(2, between=(1, 9))

    def prepare(self, book: NiagaraRulebook) -> None:
        self.used = Note(book)
        self.used_in_round = Note(book)
        # The bit of the canoe that may follow the turn's first trip. The game
        # forgets it when shared points run out.
        self.follower = Note(book)
        self.has_paddled = Note(book)

    def all_moves(self) -> Sequence[Move]:
        return (WIND,)

    def aside_moves(self, game: Niagara, seat: int) -> Sequence[Move]:
        return (WIND,)

    def obstacle(self, game: Niagara, player: int, move: Move) -> str:
        if self.used_in_round.of(game, player) == game.round:
            return "wind_used"
        if self._left(game, player) == 0:
            return "wind_none_left"
        if game.cards[player] == CLOUD:
            return "wind_cloud"
        if not game.may_paddle and not self.follower.of(game, player):
            return "wind_no_trip"
        # The rulebook has no trip that costs more than the highest card.
        if game.points >= self.book.round.highest_card:
            return "wind_most_points"
        # Unshared points go whole to each trip, so the one point would count twice.
        if not self.book.trips.split_points and game.must_paddle == BOTH_CANOES:
            return "wind_last_trip"
        return ""

    def play(self, game: Niagara, player: int, move: Move) -> None:
        self.used.write(game, player, self.used.of(game, player) + 1)
        self.used_in_round.write(game, player, game.round)
        if game.points == 0:
            self._reopen_turn(game, player)
        elif game.must_paddle and not self.book.trips.split_points:
            game.may_paddle = game.must_paddle  # or a launch would get the point too
        game.points += 1
        game.tell(PointAdded(self.key, player, self._left(game, player)))

    def trip_made(self, game: Niagara, origin: int, trip: Trip) -> None:
        seat, other = game.turn, 1 - trip.letter
        place = game.at[2 * seat + other]
        is_last = self.has_paddled.of(game, seat) == 1 or place == LOST or origin == place == DOCK
        self.follower.write(game, seat, 0 if is_last else 1 << other)
        self.has_paddled.write(game, seat, 1)

    def turn_ended(self, game: Niagara, seat: int) -> None:
        self.follower.write(game, seat, 0)
        self.has_paddled.write(game, seat, 0)

    def shown_numbers(self, game: Niagara, seat: int) -> dict[str, int]:
        return {"left": self._left(game, seat)}

    def move_worth(self, appraisal: Appraisal, move: Move) -> float:
        game = appraisal.game
        after = game.copy()
        play_aside(after, move)
        without = max(turn_scores(appraisal, game.turn_moves))
        # Only the points differ, so the same appraisal serves for the copy.
        appraisal.game = after
        with_point = max(turn_scores(appraisal, after.turn_moves))
        appraisal.game = game
        return with_point - without - WORTH_KEEPING

    def _left(self, game: Niagara, seat: int) -> int:
        return self.uses - self.used.of(game, seat)

    def _reopen_turn(self, game: Niagara, seat: int) -> None:
        game.may_paddle = self.follower.of(game, seat)
        canoe = 2 * seat + (0 if game.may_paddle == 1 else 1)
        if game.at[canoe] != DOCK:
            game.must_paddle = game.may_paddle
        has_landed = game.at[canoe ^ 1] == DOCK
        if game.must_paddle or not has_landed:
            game.turn_moves = NO_MOVES  # or `end` would stay legal with the point unspent
