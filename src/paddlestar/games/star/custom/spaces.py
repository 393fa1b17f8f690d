"""The home-made rules on the spaces, which happen in their order after all else on arriving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.rule import Earlier
from paddlestar.games.star.custom.happening import Happening, character_of
from paddlestar.games.star.custom.setting import KEY, fault
from paddlestar.games.star.dice import face
from paddlestar.games.star.events import Excepted
from paddlestar.games.star.map import Map
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.steps import Roll

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


class Spaces(StarRule):
    def __init__(self, happenings: list[Happening], on: Map) -> None:
        self.key = self.listed_under = KEY
        self.happenings = happenings
        self.on = [
            [each for each in happenings if each.at == space] for space in range(len(on.ids))
        ]

    def comes_after(self) -> Earlier:
        """Every other rule, since it may carry the player on to another arrival."""
        return (StarRule,)

    def prepare(self, book: StarRulebook) -> None:
        for each in self.happenings:
            for space in (each.at, each.to):
                if space != NOWHERE and space not in book.routes.spaces:
                    raise fault(
                        "custom_closed", each.number, name=each.name, space=book.map.ids[space]
                    )
        for character in [rule.key for rule in book.characters] or [""]:
            safe: set[Space] = set()
            for each in self.happenings:
                self._refuse_circles(each.at, character, [], safe)

    def acts_on(self, space: Space) -> bool:
        return bool(self.on[space])

    def arrived(self, game: Star, player: Player) -> None:
        if not player.has_won:
            _go_through(game, player, self._for(character_of(player), player.space))

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        gain = 0.0
        for each, odds in self._prospects(player, space):
            gain += odds * (each.gift - min(each.fee, money + gain))
        return int(gain)

    def delay_at(self, game: Star, player: Player, space: Space, money: int) -> float:
        delays = [odds * each.turns for each, odds in self._prospects(player, space)]
        return sum(delays) if self.book.turns.lost_turns_add_up else max(delays, default=0.0)

    def carries(self, player: Player, space: Space) -> list[tuple[Space, float]]:
        prospects = self._prospects(player, space)
        return [(each.to, odds) for each, odds in prospects if each.to != NOWHERE]

    def _for(self, character: str, space: Space) -> list[Happening]:
        """Up to the first that is sure to carry the player away."""
        found = []
        for each in self.on[space]:
            if each.concerns(character):
                found.append(each)
                if each.to != NOWHERE and len(each.faces) in (0, 6):
                    break
        return found

    def _prospects(self, player: Player, space: Space) -> list[tuple[Happening, float]]:
        """What may happen there, with the odds that it does."""
        prospects = []
        still_there = 1.0
        for each in self._for(character_of(player), space):
            odds = still_there * each.odds(self.book.die)
            prospects.append((each, odds))
            if each.to != NOWHERE:
                still_there -= odds
        return prospects

    def _refuse_circles(
        self, space: Space, character: str, trail: list[Happening], safe: set[Space]
    ) -> None:
        """Follows every way of being carried on from the space, to which `trail` has led."""
        passed = [each.at for each in trail]
        if space in passed:
            circle = trail[passed.index(space) :]
            raise fault("circle", circle[-1].number, names=[each.name for each in circle])
        if space not in safe:
            for each in self._for(character, space):
                if each.to != NOWHERE:
                    self._refuse_circles(self._landing(each.to), character, [*trail, each], safe)
            safe.add(space)

    def _landing(self, space: Space) -> Space:
        rules: list[StarRule] = self.book.rules
        for rule in rules:
            if rule.diversion(space) != space:
                return rule.diversion(space)
        return space


def _go_through(game: Star, player: Player, happenings: list[Happening]) -> None:
    for index, each in enumerate(happenings):
        if each.faces:
            game.begin(RollForHappening(each, happenings[index + 1 :]))
            return
        if not each.befall(game, player):
            return


class RollForHappening(Roll):
    def __init__(self, happening: Happening, rest: list[Happening]) -> None:
        super().__init__(happening.key, "custom")
        self.happening = happening
        self.rest = rest

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if face(move) not in self.happening.faces:
            game.tell(Excepted(self.key, player.seat, "spared"))
        elif not self.happening.befall(game, player):
            return
        _go_through(game, player, self.rest)
