"""An invention that changes a roll, a price, a prize or a loss, for as long as it holds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.inventions.sentences import PLAIN_SCENES, Clause, Invention
from paddlestar.engine.inventions.words import KEY
from paddlestar.engine.listing import PLUGINS
from paddlestar.engine.rule import Earlier
from paddlestar.games.star.custom.agenda import StarAgenda
from paddlestar.games.star.dice import ONE
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.rule import CHARACTERS, StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

MOST_STEPS: Final = 12  # that all such rules together may add; the paths multiply with each
MOST_AMOUNT: Final = 1_000_000
# The word with which it answers each question.
WORDS: Final[dict[str, str]] = {
    "roll_bonus": "steps",
    "airfare": "flight_price",
    "ticket_surcharge": "ticket_price",
    "token_cost": "token_price",
    "waives_fare": "free_passage",
    "try_bonus": "try_lower",
    "gem_value": "gem_value",
    "robber_takes": "robber_takes",
    "turns_to_lose": "turns_lost",
    "escapes": "never_held",
    "forbids": "never_flies",
}


class Lasting(StarRule):
    def __init__(self, agenda: StarAgenda, invention: Invention) -> None:
        self.key, self.listed_under = invention.key, KEY
        self.agenda = agenda
        self.invention = invention
        self.changes = {word: invention.effects_of(word) for word in WORDS.values()}
        self.steps = sum([each.signed() for each in self.changes["steps"]])

    def has_answer(self, question: str) -> bool:
        return bool(self.changes[WORDS[question]])

    def comes_after(self) -> Earlier:
        """It changes what the others have come to."""
        return (CHARACTERS, PLUGINS)

    def is_silent(self) -> bool:
        return True

    def frees_the_stranded(self) -> bool:
        return bool(self.changes["free_passage"]) and not self.invention.owner

    def roll_bonus(self, game: Star, player: Player) -> int:
        return self.steps * ONE if self._holds(game, player) else 0

    def airfare(self, game: Star, player: Player, fare: int) -> int:
        return self._changed(game, player, self.changes["flight_price"], fare)

    def ticket_surcharge(self, game: Star, player: Player) -> int:
        return self._changed(game, player, self.changes["ticket_price"], 0)

    def token_cost(self, game: Star, player: Player, price: int) -> int:
        return self._changed(game, player, self.changes["token_price"], price)

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        return self._holds(game, player)

    def try_bonus(self, game: Star, player: Player) -> int:
        lower = sum([each.number for each in self.changes["try_lower"]])
        return lower if self._holds(game, player) else 0

    def gem_value(self, game: Star, player: Player, gem: StarMove, value: int) -> int:
        return self._changed(game, player, self.changes["gem_value"], value)

    def robber_takes(self, game: Star, player: Player, loss: int) -> int:
        return min(loss, self._changed(game, player, self.changes["robber_takes"], loss))

    def turns_to_lose(self, game: Star, player: Player, turns: int) -> int:
        return self._changed(game, player, self.changes["turns_lost"], turns)

    def escapes(self, game: Star, player: Player, captor: str) -> bool:
        return self._holds(game, player)

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        return "grounded" if move.verb == "fly" and self._holds(game, player) else ""

    def _holds(self, game: Star, player: Player) -> bool:
        return self.agenda.applies(game, self.invention, PLAIN_SCENES[player.seat])

    def _changed(self, game: Star, player: Player, changes: list[Clause], amount: int) -> int:
        if self._holds(game, player):
            for each in changes:
                amount = min(each.changed(amount), MOST_AMOUNT)
        return amount
