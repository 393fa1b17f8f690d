"""All cards are shown as soon as the last is chosen, and not each in its owner's turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.event import Event
from paddlestar.games.niagara.cards import card_name
from paddlestar.games.niagara.rule import NiagaraRule

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


@dataclass
class CardsShown(Event):
    cards: list[str]  # by seat


@dataclass
class CardsAtOnce(NiagaraRule):
    def cards_chosen(self, game: Niagara) -> None:
        for seat in range(game.players):
            game.show_card(seat)
        if game.events is not None:
            game.tell(CardsShown(self.key, [card_name(card) for card in game.cards]))

    def is_silent(self) -> bool:
        """The lab reads no events while cards are chosen."""
        return True
