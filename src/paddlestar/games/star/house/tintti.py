"""Tintti has all the luck, and a dog."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import EventJson
from paddlestar.engine.event import Event
from paddlestar.engine.features import Blocks, counted
from paddlestar.engine.settings import percent, pounds, setting, switch
from paddlestar.games.star.cooldown import Cooldown
from paddlestar.games.star.dice import ONE, face
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.house.trails import LONGEST, Trail, best_trails, trails_from
from paddlestar.games.star.money import price, share_up
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.offers import preview
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.steps import Choice, Roll, TravelRoll
from paddlestar.games.star.verb import HINDERING, Verb
from paddlestar.games.star.wire import Cue, PlayerView, StarOffer, StarView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook

KEEP: Final[Moves] = (move("keep", "first", 0), move("keep", "second", 1))


@dataclass
class Kept(Event):
    seat: int
    face: int
    value: float


@dataclass
class MilouRan(Event):
    seat: int
    through: str
    covers: list[str]  # the spaces that he reached, nearest first
    outcome: str  # "hit" or "missed"
    hit: list[int]


@dataclass
class Tintti(Character):
    robber_percent: int = percent(50)
    milou_price: int = pounds(100)
    milou_every: int = setting(2, between=(1, 20))
    lost_turns: int = setting(1, between=(1, 10))
    one_branch: bool = switch(False)

    def prepare(self, book: StarRulebook) -> None:
        super().prepare(book)
        self.resting = Cooldown(book, self.milou_every)
        self.sendings = [self._sendings(near) for near in book.routes.neighbours]
        self._runs: dict[tuple[Space, Space], list[int]] = {}
        self._trails: dict[tuple[Space, Space], list[Trail]] = {}

    def all_moves(self) -> Moves:
        sendings = self._sendings(self.book.routes.spaces)
        chases = [self.book.map.toward("chase", each.target) for each in sendings]
        return KEEP + sendings + (tuple(chases) if self.one_branch else NONE)

    def rolls_to_move(self, game: Star, player: Player, way: int) -> bool:
        game.begin(RollTwice(self.key, way, None))
        return True

    def rolls_twice(self) -> bool:
        return True

    def robber_takes(self, game: Star, player: Player, loss: int) -> int:
        return share_up(loss, self.robber_percent)

    # Milou.

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return self.sendings[player.space]

    def closing_moves(self, game: Star, player: Player) -> Moves:
        return self.sendings[player.space]

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        if why := self.special_obstacle(game, player):
            return why
        if self.resting.wait(game, player):
            return "too_soon"
        return "" if self.victims(game, player, move.target, 6) else "nobody_that_way"

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return price(game, self.milou_price)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        run = self.run(player.space, move.target)
        victims = self.victims(game, player, move.target, 6)
        self.describe_special(offer)
        offer.update(
            {
                "at": move.word,
                "covers": self.covers(player, move.target, 6),
                "targets": [
                    {"seat": v.seat, "odds": self.book.die.odds(run[v.space])} for v in victims
                ],
                "turns": self.resting.wait(game, player),
                "by_hand": True,
            }
        )

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.resting.start(game, player)
        game.begin(RollForMilou(self, move.target))

    def show_table(self, game: Star, view: StarView) -> None:
        if isinstance(game.step, Keep):
            view["rolls"] = [roll.target / ONE for roll in game.step.rolls]

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        if self.specials is not None:
            card["waits"]["milou"] = card["special"]["turns"] = self.resting.wait(game, player)

    def run(self, start: Space, through: Space) -> list[int]:
        """How many steps Milou needs to reach each space."""
        if (start, through) not in self._runs:
            near = self.book.routes.neighbours
            beyond = self.book.map.distances(
                through,
                lambda at: [
                    to for to in near[at] if to != start and not self.book.map.is_start(to)
                ],
            )
            self._runs[start, through] = [steps + 1 for steps in beyond]
        return self._runs[start, through]

    def victims(self, game: Star, player: Player, through: Space, steps: int) -> list[Player]:
        run = self.run(player.space, through)
        return [other for other in game.seats if run[other.space] <= steps]

    def covers(self, player: Player, through: Space, steps: int) -> list[str]:
        run = self.run(player.space, through)
        return [
            self.book.map.ids[space]
            for _, space in sorted((n, s) for s, n in enumerate(run) if n <= steps)
        ]

    def trails(self, start: Space, through: Space) -> list[Trail]:
        if (start, through) not in self._trails:
            self._trails[start, through] = trails_from(self.book.routes, start, through)
        return self._trails[start, through]

    def chases(self, game: Star, player: Player, through: Space, steps: int) -> dict[Space, Trail]:
        pawns = [other.space for other in game.seats]
        return best_trails(self.trails(player.space, through), pawns, steps)

    def send_along(self, game: Star, player: Player, trail: Trail) -> None:
        covers = [game.map.ids[space] for space in trail]
        self.send(game, player, trail[0], _along(game, trail), covers)

    def send(
        self, game: Star, player: Player, through: Space, victims: list[Player], covers: list[str]
    ) -> None:
        if game.events is not None:
            outcome, seats = "hit" if victims else "missed", [victim.seat for victim in victims]
            game.tell(
                MilouRan(self.key, player.seat, game.map.ids[through], covers, outcome, seats)
            )
        for victim in victims:
            game.delay(victim, self.lost_turns, self.key)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        game, player, die = appraisal.game, appraisal.player, self.book.die
        harm = 0.0
        if self.one_branch:
            for rolled in range(1, LONGEST + 1):
                trails = self.chases(game, player, move.target, rolled).values()
                best = max([self.harm(appraisal, trail) for trail in trails], default=0.0)
                harm += (die.odds(rolled) - die.odds(rolled + 1)) * best
        else:
            steps = self.run(player.space, move.target)
            for other in game.seats:
                harm += die.odds(steps[other.space]) * appraisal.delaying([other], self.lost_turns)
        return appraisal.gain(harm, self.cost(game, player, move))

    def harm(self, appraisal: Appraisal, trail: Trail) -> float:
        return appraisal.delaying(_along(appraisal.game, trail), self.lost_turns)

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["waits"][2] = counted(card["waits"].get("milou", 0))

    def verbs(self) -> list[Verb]:
        return [
            Verb("keep", "die", rank=0, reason="star.coach.keep"),
            Verb("keep second", "die", badge="swap", rank=0, reason="star.coach.keep"),
            Verb("milou", "tintti", "direction", reason=HINDERING, lure=1.0, is_gamble=True),
            *([Verb("chase", "tintti", "point", reason=HINDERING)] if self.one_branch else []),
        ]

    def cues(self) -> dict[str, Cue]:
        return {"milou_ran": {"act": "chase", "picture": "tintti"}}

    def pictures(self) -> list[str]:
        return ["tintti"]

    def _sendings(self, near: list[Space]) -> Moves:
        if self.specials is None:
            return NONE
        return tuple(
            self.book.map.toward("milou", space, aside=True)
            for space in near
            if not self.book.map.is_start(space)
        )


class RollTwice(TravelRoll):
    def __init__(self, key: str, way: int, first: StarMove | None) -> None:
        super().__init__(key, "first" if first is None else "second", way)
        self.first = first

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if self.first is None:
            game.begin(RollTwice(self.key, self.way, move))
        else:
            game.begin(Keep(self.key, self.way, [self.first, move]))


class Keep(Choice):
    def __init__(self, key: str, way: int, rolls: list[StarMove]) -> None:
        super().__init__(key, "keep")
        self.way = way
        self.rolls = rolls

    def choices(self, game: Star, player: Player) -> Moves:
        return KEEP

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        roll, other = self.rolls[move.target], KEEP[1 - move.target]
        reaches, events = _outcome(game, player, move)
        offer.update({"face": face(roll), "value": roll.target / ONE})
        offer.update({"reaches": reaches, "preview": events})
        # An outcome previews every path, so the other's is worked out only if it could match.
        same_face = face(self.rolls[0]) == face(self.rolls[1])
        offer["alike"] = same_face and _gist((reaches, events)) == _gist(
            _outcome(game, player, other)
        )

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        roll = self.rolls[move.target]
        if game.events is not None:
            game.tell(Kept(self.key, player.seat, face(roll), roll.target / ONE))
        game.book.travel.move_by(game, player, roll, self.way, NOWHERE)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.rolling(appraisal.player.money).keeping(self.rolls[move.target], self.way)


def _outcome(game: Star, player: Player, keep: StarMove) -> tuple[list[str], list[EventJson]]:
    """Where the player could then go, and what would happen at once."""
    after = game.copy()
    after.play(player.seat, keep)
    reaches = [offer["to"] for offer in after.offers(player.seat) if "preview" in offer]
    return reaches, preview(game, keep)


def _gist(outcome: tuple[list[str], list[EventJson]]) -> object:
    """What keeping a roll comes to, apart from its decimals."""
    return outcome[0], [event | {"value": None} for event in outcome[1]]


class RollForMilou(Roll):
    def __init__(self, rule: Tintti, through: Space) -> None:
        super().__init__(rule.key, "milou")
        self.rule = rule
        self.through = through

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        rule, through, steps = self.rule, self.through, face(move)
        if not rule.one_branch:
            covers = rule.covers(player, through, steps) if game.events is not None else []
            rule.send(game, player, through, rule.victims(game, player, through, steps), covers)
            return
        chases = rule.chases(game, player, through, steps)
        if len(chases) > 1:
            game.begin(ChooseBranch(rule, chases))
        else:
            in_vain = [trail for trail in rule.trails(player.space, through) if len(trail) <= steps]
            rule.send_along(game, player, next(iter(chases.values()), in_vain[-1]))


class ChooseBranch(Choice):
    """Milou can reach different players by different branches."""

    def __init__(self, rule: Tintti, trails: dict[Space, Trail]) -> None:
        super().__init__(rule.key, "chase")
        self.rule = rule
        self.trails = trails

    def choices(self, game: Star, player: Player) -> Moves:
        return tuple([game.map.toward("chase", end) for end in self.trails])

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        trail = self.trails[move.target]
        offer["at"] = move.word
        offer["path"] = [game.map.ids[space] for space in (player.space, *trail)]
        offer["hits"] = [other.seat for other in _along(game, trail)]

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.rule.send_along(game, player, self.trails[move.target])

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return self.rule.harm(appraisal, self.trails[move.target])


def _along(game: Star, trail: Trail) -> list[Player]:
    return [other for other in game.seats if other.space in trail]
