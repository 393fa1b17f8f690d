"""A few times in a game, a player paddles as if their card were one higher."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.memory import Note
from paddlestar.engine.move import Move, named_move
from paddlestar.engine.settings import setting
from paddlestar.games.niagara.judge.scoring import gain_by
from paddlestar.games.niagara.rule import NiagaraRule

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara
    from paddlestar.games.niagara.judge.appraisal import Appraisal
    from paddlestar.games.niagara.rulebook import NiagaraRulebook

WIND: Final = named_move("wind")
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

    def all_moves(self) -> Sequence[Move]:
        return (WIND,)

    def aside_moves(self, game: Niagara, seat: int) -> Sequence[Move]:
        is_about_to_paddle = game.may_paddle and game.latest_trip is None
        return (WIND,) if is_about_to_paddle and self._left(game, seat) else ()

    def obstacle(self, game: Niagara, player: int, move: Move) -> str:
        if game.points > game.cards[player]:
            return "wind_used"
        return "wind_highest" if game.points == self.book.round.highest_card else ""

    def play(self, game: Niagara, player: int, move: Move) -> None:
        self.used.write(game, player, self.used.of(game, player) + 1)
        game.points += 1
        game.tell(PointAdded(self.key, player, self._left(game, player)))

    def shown_numbers(self, game: Niagara, seat: int) -> dict[str, int]:
        return {"left": self._left(game, seat)}

    def move_worth(self, appraisal: Appraisal, move: Move) -> float:
        return gain_by(appraisal, move) - WORTH_KEEPING

    def _left(self, game: Niagara, seat: int) -> int:
        return self.uses - self.used.of(game, seat)
