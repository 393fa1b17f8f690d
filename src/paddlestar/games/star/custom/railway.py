"""A home-made railway between two cities. A ride is like a flight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.inventions.words import KEY, fault, rule_key
from paddlestar.games.star.custom.lexicon import StarLexicon
from paddlestar.games.star.custom.short_forms import RAILWAY
from paddlestar.games.star.map import Map
from paddlestar.games.star.money import ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.verb import TRAIN, Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal


class Railway(StarRule):
    def __init__(self, key: str, ends: list[Space], fare: int, on: Map) -> None:
        self.key, self.listed_under = key, KEY
        self.fare = fare
        self.one, self.other = ends
        self.there = _train(on, self.one, self.other)
        self.back = _train(on, self.other, self.one)

    def acts_on(self, space: Space) -> bool:
        return space in (self.one, self.other)

    def all_moves(self) -> Moves:
        return self.there + self.back

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return (
            self.there
            if player.space == self.one
            else self.back
            if player.space == self.other
            else NONE
        )

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return ticket(game, player, self.fare)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["to"] = game.map.ids[move.target]

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "rail", self.key)
        arrive(game, player)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.arriving(move.target, appraisal.money_after(self, move))

    def verbs(self) -> list[Verb]:
        return [TRAIN]


def railways(lexicon: StarLexicon) -> list[Railway]:
    on, found = lexicon.routes.map, []
    names: dict[frozenset[Space], str] = {}
    for place, each in lexicon.of_kind(RAILWAY):
        name, ends = each["name"], on.spaces(each["between"])
        if (earlier := names.setdefault(frozenset(ends), name)) != name:
            raise fault("custom_same_railway", place, names=[earlier, name])
        found.append(Railway(rule_key(place), ends, each["fare"], on))
    return found


def _train(on: Map, origin: Space, to: Space) -> Moves:
    """The notation names both ends, since several railways may lead to one city."""
    return (move("train", f"{on.ids[to]} from {on.ids[origin]}", to),)
