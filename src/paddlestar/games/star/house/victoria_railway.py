"""A train runs between Lake Victoria and Victoria Falls."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import pounds
from paddlestar.games.star.money import ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.verb import TRAIN, Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class VictoriaRailway(StarRule):
    fare: int = pounds(100)

    def prepare(self, book: StarRulebook) -> None:
        ends = book.map.marked(self.key)
        self.trains: dict[Space, Moves] = {
            at: (book.map.toward("train", to),) for at, to in zip(ends[::-1], ends, strict=True)
        }

    def acts_on(self, space: Space) -> bool:
        return space in self.trains

    def all_moves(self) -> Moves:
        return tuple([train for (train,) in self.trains.values()])

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return self.trains.get(player.space, NONE)

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return ticket(game, player, self.fare)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["to"] = move.word

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "rail", self.key)
        arrive(game, player)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.arriving(move.target, appraisal.money_after(self, move))

    def verbs(self) -> list[Verb]:
        return [TRAIN]

    def pictures(self) -> list[str]:
        return ["train"]
