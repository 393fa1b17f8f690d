"""Dr. Livingstone cuts across the wilds, and carries an elephant rifle."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.cooldown import Cooldown
from paddlestar.games.star.dice import face
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.money import price
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.paths import SEA
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import FREE_GAIN
from paddlestar.games.star.space import FAR, Space
from paddlestar.games.star.steps import Choice, Roll
from paddlestar.games.star.verb import ARRIVING, HINDERING, Verb
from paddlestar.games.star.wire import Cue, StarOffer, StarView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.judge.rolling import Rolling
    from paddlestar.games.star.rulebook import StarRulebook

SHOOT: Final = move("shoot")
FIRE: Final = move("fire")
FIRE_FAR: Final = move("fire", "far")
FIRE_SURE: Final = move("fire", "sure")


@dataclass
class Fired(Event):
    seat: int
    range: int
    outcome: str  # "hit", "missed" or "short"
    hit: list[int]


@dataclass
class Livingstone(Character):
    shortcut_factor: int = setting(2, between=(1, 5))
    shot_every: int = setting(1, between=(1, 20))
    hit_face: int = setting(4, between=(1, 6))
    extra_range: int = setting(1, between=(0, 6))
    sure_face: int = setting(3, between=(1, 6))
    far_price: int = pounds(100)
    sure_price: int = pounds(200)
    lost_turns: int = setting(1, between=(1, 10))

    def prepare(self, book: StarRulebook) -> None:
        super().prepare(book)
        self.wilds = [book.map.spaces(rim) for rim in book.map.data["wilds"]]
        self.reloading = Cooldown(book, self.shot_every)
        self.shots: Moves = (FIRE,) if self.specials is None else (FIRE, FIRE_FAR, FIRE_SURE)
        self._shortcuts: dict[Space, list[tuple[StarMove, int]]] = {}

    def all_moves(self) -> Moves:
        cities = [
            city
            for city in range(self.book.map.first_town, self.book.map.cities)
            if any(city in rim for rim in self.wilds)
        ]
        return (*[self.book.map.toward("shortcut", city) for city in cities], SHOOT, *self.shots)

    # The shortcut.

    def detours(self, game: Star, player: Player, going: Going) -> Moves:
        if going.stride.way == SEA:
            return NONE
        longest = self.shortcut_factor * going.stride.allowance
        return tuple([cut for cut, length in self.shortcuts(player.space) if length <= longest])

    def take_detour(self, game: Star, player: Player, move: StarMove, going: Going) -> None:
        carry(game, player, move.target, "shortcut", self.key)
        arrive(game, player)

    def leaves_the_routes(self) -> bool:
        return True

    def detour_worth(self, rolling: Rolling, move: StarMove, going: Going) -> float:
        return rolling.appraisal.arriving(move.target, rolling.money)

    def shortcuts(self, start: Space) -> list[tuple[StarMove, int]]:
        """Each one from that space, with the length of the way round by land."""
        if start not in self._shortcuts:
            by_land = self.book.routes.by_land
            way_round = self.book.map.distances(start, by_land.__getitem__)
            next_to = self.book.map.distances(
                start, lambda at: [] if at != start and self.book.map.is_city(at) else by_land[at]
            )
            self._shortcuts[start] = [
                (self.book.map.toward("shortcut", city), way_round[city])
                for city in range(self.book.map.first_town, self.book.map.cities)
                if next_to[city] == FAR and any(start in rim and city in rim for rim in self.wilds)
            ]
        return self._shortcuts[start]

    # The rifle.

    def closing_moves(self, game: Star, player: Player) -> Moves:
        return NONE if self.reloading.wait(game, player) else (SHOOT,)

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "" if self.targets(game, player, 6 + self.extra_range) else "no_target"

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        die = self.book.die
        offer["targets"] = [
            {
                "seat": target.seat,
                "odds": die.odds(self.hit_face) * die.odds(self._far(player, target)),
            }
            for target in self.targets(game, player, 6 + self.extra_range)
        ]
        offer["by_hand"] = True
        self.describe_range(player, 6 + self.extra_range, offer)

    def show_table(self, game: Star, view: StarView) -> None:
        if isinstance(game.step, Fire):
            view["rolls"] = [game.step.range_face, game.step.aim_face]

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.reloading.start(game, player)
        game.begin(RollForShot(self, 0))

    def targets(self, game: Star, player: Player, reach: int) -> list[Player]:
        return [
            other
            for other in game.seats
            if other is not player
            and not game.map.is_start(other.space)
            and self._far(player, other) <= reach
        ]

    def describe_range(self, player: Player, reach: int, offer: StarOffer) -> None:
        routes = self.book.routes
        within = [space for space in routes.spaces if routes.distance(player.space, space) <= reach]
        offer["range"] = reach
        offer["covers"] = [
            self.book.map.ids[space] for space in within if not self.book.map.is_start(space)
        ]

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return FREE_GAIN

    def verbs(self) -> list[Verb]:
        return [
            Verb("shortcut", "livingstone", "point", reason=ARRIVING),
            Verb("shoot", "sights", reason=HINDERING, is_gamble=True),
            Verb("fire", "sights", rank=1, reason="star.coach.save_money"),
            Verb("fire far", "sights", badge="plus", rank=1, reason=HINDERING),
            Verb("fire sure", "sights", badge="coin", rank=1, reason=HINDERING),
        ]

    def cues(self) -> dict[str, Cue]:
        return {"fired": {"act": "shoot", "picture": "sights"}}

    def pictures(self) -> list[str]:
        return ["livingstone"]

    def _far(self, player: Player, other: Player) -> int:
        return self.book.routes.distance(player.space, other.space)


class RollForShot(Roll):
    """For range first, and then for aim."""

    def __init__(self, rule: Livingstone, range_face: int) -> None:
        super().__init__(rule.key, "aim" if range_face else "range")
        self.rule = rule
        self.range_face = range_face

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if self.range_face:
            game.begin(Fire(self.rule, self.range_face, face(move)))
        else:
            game.begin(RollForShot(self.rule, face(move)))


class Fire(Choice):
    def __init__(self, rule: Livingstone, range_face: int, aim_face: int) -> None:
        super().__init__(rule.key, "fire")
        self.rule = rule
        self.range_face = range_face
        self.aim_face = aim_face

    def choices(self, game: Star, player: Player) -> Moves:
        return self.rule.shots

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "" if move is FIRE else self.rule.special_obstacle(game, player)

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        if move is FIRE:
            return 0
        return price(game, self.rule.far_price if move is FIRE_FAR else self.rule.sure_price)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["hits"] = [other.seat for other in self.victims(game, player, move)]
        self.rule.describe_range(player, self._reach(move), offer)
        self.rule.describe_special(offer)

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        victims = self.victims(game, player, move)
        if game.events is not None:
            outcome = "hit" if victims else "short" if self._is_true(move) else "missed"
            seats = [victim.seat for victim in victims]
            game.tell(Fired(self.key, player.seat, self._reach(move), outcome, seats))
        for victim in victims:
            game.delay(victim, self.rule.lost_turns, self.key)

    def victims(self, game: Star, player: Player, shot: StarMove) -> list[Player]:
        return self.rule.targets(game, player, self._reach(shot)) if self._is_true(shot) else []

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        game, player = appraisal.game, appraisal.player
        harm = appraisal.delaying(self.victims(game, player, move), self.rule.lost_turns)
        cost = self.cost(game, player, move)
        return appraisal.gain(harm, cost) if cost else harm

    def _reach(self, shot: StarMove) -> int:
        return self.range_face + (0 if shot is FIRE else self.rule.extra_range)

    def _is_true(self, shot: StarMove) -> bool:
        is_sure = shot is FIRE_SURE and self.aim_face >= self.rule.sure_face
        return is_sure or self.aim_face >= self.rule.hit_face
