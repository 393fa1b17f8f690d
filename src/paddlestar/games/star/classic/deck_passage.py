"""Working the passage: slow travel by sea for those who cannot pay the fare."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.rule import Earlier
from paddlestar.engine.settings import setting
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.paths import SEA, Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.verb import Verb

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal

DECK: Final = move("deck")
JUST_DECK: Final[Moves] = (DECK,)


@dataclass
class DeckPassage(StarRule):
    steps: int = setting(2, between=(1, 6))

    def comes_after(self) -> Earlier:
        """Whoever is held must get free before working on."""
        return (Captors,)

    def all_moves(self) -> Moves:
        return JUST_DECK

    def opening_moves(self, game: Star, player: Player) -> Moves:
        if player.on_deck:
            return NONE if player.held else JUST_DECK
        if game.map.is_city(player.space):
            for passage in self.book.routes.passages[player.space]:
                if self.book.travel.fare_for(game, player, passage, player.money) > player.money:
                    return JUST_DECK
        return NONE

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        return "on_deck" if player.on_deck and not player.held and move.verb == "roll" else ""

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        player.on_deck = True
        game.begin(self.going(player))

    def uses_up_roll(self, game: Star, player: Player, roll: StarMove) -> bool:
        if player.on_deck:
            game.begin(self.going(player))
        return player.on_deck

    def arrived(self, game: Star, player: Player) -> None:
        if game.map.is_stop(player.space):
            player.on_deck = False

    def going(self, player: Player) -> Going:
        return Going(self.key, Stride(player.space, SEA, self.steps), pays_fares=False)

    def frees_the_stranded(self) -> bool:
        return True

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.rolling(appraisal.player.money).best(self.going(appraisal.player))

    def verbs(self) -> list[Verb]:
        return [Verb("deck", "mop", rank=6)]

    def pictures(self) -> list[str]:
        return ["mop"]
