"""A home-made character. The rules that are `of` it are inventions of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.data import Settings
from paddlestar.engine.inventions.sentences import Invention
from paddlestar.engine.listing import Listing
from paddlestar.games.star.contents import HOUSE_RULES
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import CHARACTERS, StarRule
from paddlestar.games.star.wire import PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


class OwnCharacter(Character):
    def __init__(self, has_special: bool) -> None:
        self.has_special = has_special

    def is_silent(self) -> bool:
        return True

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        if not self.has_special:
            card.pop("special", None)


def model_of(character: Invention) -> Listing | None:
    """The one of the six that it is `like`."""
    like = character.named.get("like")
    return next((each for each in HOUSE_RULES if like and each.key == like.key), None)


def character_rule(
    character: Invention, inventions: list[Invention], settings: Settings
) -> StarRule:
    """One that is like another has all its abilities, with this table's numbers for them."""
    model = model_of(character)
    has_special = any(each.is_special and each.owner == character.key for each in inventions)
    rule = OwnCharacter(has_special) if model is None else model.rule(settings)
    assert isinstance(rule, StarRule)
    rule.key, rule.listed_under = character.key, CHARACTERS
    return rule
