"""What one home-made rule does to whoever arrives on its space."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from paddlestar.engine.data import Json
from paddlestar.games.star.dice import Die
from paddlestar.games.star.map import Map
from paddlestar.games.star.money import pay, receive
from paddlestar.games.star.pawns import arrive, carry, set_free
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import NOWHERE

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@mypyc_attr(serializable=True)
class Happening:
    def __init__(self, key: str, number: int, rule: Json, on: Map) -> None:
        self.key = key
        self.number = number
        self.name: str = rule["name"]
        self.at = on.numbers[rule["at"]]
        self.gift: int = rule.get("receive", 0)
        self.fee: int = rule.get("pay", 0)
        self.payee: str = rule.get("pay_to", "")
        self.turns: int = rule.get("lose_turns", 0)
        self.to = on.numbers[rule["carry_to"]] if "carry_to" in rule else NOWHERE
        self.faces: list[int] = rule.get("faces", [])  # none means always, with no roll
        self.characters: list[str] = rule.get("characters", [])  # none means everyone

    def concerns(self, character: str) -> bool:
        """Nobody pays themselves."""
        if self.payee and character == self.payee:
            return False
        return not self.characters or character in self.characters

    def odds(self, die: Die) -> float:
        if not self.faces:
            return 1.0
        return sum([die.odds(face) - die.odds(face + 1) for face in self.faces])

    def befall(self, game: Star, player: Player) -> bool:
        """True if the player is still there afterwards."""
        receive(game, player, self.gift, self.key)
        pay(game, player, min(self.fee, player.money), self.key, self._payee(game))
        game.delay(player, self.turns, self.key)
        if self.to == NOWHERE:
            return True
        set_free(player)
        carry(game, player, self.to, "custom", self.key)
        arrive(game, player)
        return False

    def _payee(self, game: Star) -> Player | None:
        """The bank stands in for a character that nobody plays."""
        for other in game.seats:
            if self.payee and character_of(other) == self.payee:
                return other
        return None


def character_of(player: Player) -> str:
    character = player.answers.character
    return "" if character is None else character.key
