"""The choice of where a path ends, and the fares along it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paddlestar.games.star.events import Excepted, Stayed
from paddlestar.games.star.money import pay, price
from paddlestar.games.star.moves import STAY, Moves, StarMove
from paddlestar.games.star.paths import End, Path, Reach, Stride
from paddlestar.games.star.pawns import arrive, walk
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.steps import Choice
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal


class PathLimit(StarRule):
    """A rule that bars paths by more than a stride can say, such as who pays which fare."""

    def allows(self, game: Star, player: Player, path: Path) -> bool:
        raise NotImplementedError

    def setting_off(self, game: Star, player: Player, path: Path) -> None:
        """The player has chosen the path, and has yet to pay its fares."""


class Going(Choice):
    def __init__(self, key: str, stride: Stride, pays_fares: bool = True) -> None:
        super().__init__(key, "go")
        self.stride = stride
        self.pays_fares = pays_fares
        self._reach: Reach | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Going, (self.key, self.stride, self.pays_fares), {"then": self.then}

    def reach(self, game: Star) -> Reach:
        if self._reach is None:
            reach = game.book.travel.pathfinder.reach(self.stride)
            for limit in game.book.travel.limits:
                reach = _within(limit, game, reach)
            self._reach = reach
        return self._reach

    def choices(self, game: Star, player: Player) -> Moves:
        ends = self.reach(game).moves
        return ends + tuple(move for move in self.legal(game, player) if move.verb != "go")

    def legal(self, game: Star, player: Player) -> Moves:
        moves = self._affordable(game, player)
        if not moves or self.stride.allowance == 0:
            moves += (STAY,)
        for rule in player.answers.detours.rules:
            moves += rule.detours(game, player, self)
        return moves

    def end_at(self, game: Star, space: Space) -> End | None:
        return self.reach(game).end_at(space)

    def fares(self, game: Star, player: Player, end: End) -> int:
        if not self.pays_fares or not end.fewest_fares:
            return 0
        travel = game.book.travel
        return travel.fares(game, player, travel.cheapest(game, player, end))

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        if self._fare(game, player, move) > player.money:
            return "fare" if player.money else "fare_penniless"
        return ""

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        if move is STAY:
            return
        if move.aside:
            rule = player.answers.owners[move]
            offer["rule"], offer["price"] = rule.key, rule.cost(game, player, move)
            rule.describe(game, player, move, offer)
            return
        offer["to"] = move.word
        if move.verb != "go":
            offer["rule"] = player.answers.owners[move].key
            return
        fare = self._fare(game, player, move)
        path = [game.map.ids[space] for space in self._path_of(game, player, move).spaces]
        stop = game.book.routes.nearest_stop(move.target)
        offer.update(
            {"path": path, "allowance": self.stride.allowance, "price": fare, "fare": fare}
        )
        offer.update(
            {"where": "at" if stop == move.target else "near", "place": game.map.ids[stop]}
        )

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if move is STAY:
            game.tell(Stayed(self.key, player.seat))
        elif move.verb == "go":
            path = self._path_of(game, player, move)
            for limit in game.book.travel.limits:
                limit.setting_off(game, player, path)
            if self.pays_fares:
                self._pay_fares(game, player, path)
            self.follow(game, player, path)
            arrive(game, player)
        else:
            player.answers.owners[move].take_detour(game, player, move, self)

    def follow(self, game: Star, player: Player, path: Path) -> None:
        """Walks the path, and says which rule lengthened it if one did."""
        allowance, steps = self.stride.allowance, path.steps
        if steps > allowance and game.events is not None:
            for rule in player.answers.adjust_stride.rules:
                plain = Stride(self.stride.start, self.stride.way, allowance)
                rule.adjust_stride(game, player, plain)
                if plain.land_bonus or plain.sea_bonus:
                    game.adjusted(player, "steps", allowance, steps, rule.key)
        walk(game, player, path, self.key)
        for rule in player.answers.walked.rules:
            rule.walked(game, player, path)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.rolling(appraisal.player.money).choice(self, move)

    def _affordable(self, game: Star, player: Player) -> Moves:
        reach = self.reach(game)
        most_fares = reach.most_fares if self.pays_fares else 0
        if not most_fares or most_fares * price(game, game.book.travel.fare) <= player.money:
            return reach.moves
        if all(self.fares(game, player, end) > player.money for end in reach.charged):
            return reach.free_moves
        ends = reach.ends
        return tuple([end.move for end in ends if self.fares(game, player, end) <= player.money])

    def _fare(self, game: Star, player: Player, move: StarMove) -> int:
        end = self.end_at(game, move.target) if move.verb == "go" else None
        return 0 if end is None else self.fares(game, player, end)

    def _path_of(self, game: Star, player: Player, move: StarMove) -> Path:
        end = self.end_at(game, move.target)
        assert end is not None
        return game.book.travel.cheapest(game, player, end)

    def _pay_fares(self, game: Star, player: Player, path: Path) -> None:
        travel = game.book.travel
        told = None
        for passage in path.passages:
            waiver = travel.waiver(game, player, passage, player.money)
            if waiver is None:
                pay(game, player, price(game, travel.fare), travel.key)
            elif waiver is not told and game.events is not None:
                game.tell(Excepted(waiver.key, player.seat, "free_fare"))
                told = waiver


def _within(limit: PathLimit, game: Star, reach: Reach) -> Reach:
    player, ends = game.seats[game.mover], []
    for end in reach.ends:
        paths = tuple([path for path in end.paths if limit.allows(game, player, path)])
        if paths:
            ends.append(End(end.move, paths, end.roomiest, end.spare))
    return Reach(ends)
