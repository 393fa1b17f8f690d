"""Characters, start cities and the order of play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.settings import pounds, seat_order, switch
from paddlestar.errors import RulesError
from paddlestar.games.star.events import OrderSettled, Picked, SetOut
from paddlestar.games.star.map import Map
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.steps import Choice, Roll
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook

KEY: Final = "setting_out"


@dataclass
class SettingOut(StarRule):
    start_money: int = pounds(300)
    pick_order: list[int] = seat_order()
    clockwise: bool = switch(False)

    def prepare(self, book: StarRulebook) -> None:
        if self.pick_order and len(self.pick_order) != book.players:
            raise RulesError("pick_order", last=book.players - 1)
        if book.box.seats_allowed(book.settings) < book.players:
            raise RulesError("few_characters", count=len(book.characters), players=book.players)

    def all_moves(self) -> Moves:
        picks = tuple(move("pick", character.key) for character in self.book.characters)
        return picks + (NONE if self.book.questions.start_for.rules else _starts(self.book.map))

    def lay_out(self, game: Star) -> None:
        book = game.book
        game.seats = [Player(seat, book.answers) for seat in range(book.players)]
        for player in game.seats:
            player.money = self.start_money
        game.lay_out_notes()
        book.tokens.lay_out(game)
        book.questions.laid_out.tell(game)
        pickers = self.pick_order or list(range(book.players))
        _pick(game, pickers)
        game.is_chance = isinstance(game.step, Roll)

    def verbs(self) -> list[Verb]:
        return [
            Verb("pick", "swap", reason="star.coach.character"),
            Verb("start", "home", rank=2, reason="star.coach.start"),
        ]

    def pictures(self) -> list[str]:
        return ["home"]


def free_characters(game: Star) -> list[StarRule]:
    played = [player.answers.character for player in game.seats]
    return [rule for rule in game.book.characters if all(rule is not each for each in played)]


class Pick(Choice):
    def __init__(self, waiting: list[int]) -> None:
        super().__init__(KEY, "pick")
        self.waiting = waiting

    def choices(self, game: Star, player: Player) -> Moves:
        return tuple(move("pick", character.key) for character in free_characters(game))

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["character"] = move.word

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        player.answers = game.book.answers_for(game.book.rule(move.word))
        if game.events is not None:
            game.tell(Picked(KEY, player.seat, move.word))
        _pick(game, self.waiting)


class ChooseStart(Choice):
    def choices(self, game: Star, player: Player) -> Moves:
        return _starts(game.map)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["to"] = move.word

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        _set_out(game, player, move.target, KEY)
        _choose_start(game, player.seat + 1)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.starting(move.target)


class RollForOrder(Roll):
    def __init__(self, rolls: list[list[int]], waiting: list[int]) -> None:
        super().__init__(KEY, "order")
        self.rolls = rolls  # each seat's values so far
        self.waiting = waiting

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if not self.rolls[player.seat]:
            for rule in game.book.questions.start_for.rules[:1]:
                _set_out(game, player, rule.start_for(move), rule.key)
        rolls = self.rolls.copy()
        rolls[player.seat] = [*rolls[player.seat], move.target]
        _roll_for_order(game, rolls, self.waiting)


def _starts(on: Map) -> Moves:
    """The map's last first, which is the order of their action numbers."""
    return tuple([on.toward("start", city) for city in reversed(range(on.starts))])


def _pick(game: Star, pickers: list[int]) -> None:
    if pickers and free_characters(game):
        game.mover = pickers[0]
        game.begin(Pick(pickers[1:]))
    else:
        _choose_start(game, 0)


def _choose_start(game: Star, seat: int) -> None:
    if seat < len(game.seats) and not game.book.questions.start_for.rules:
        game.mover = seat
        game.begin(ChooseStart(KEY, "start"))
    else:
        _roll_for_order(game, [[] for _ in game.seats], [])


def _roll_for_order(game: Star, rolls: list[list[int]], waiting: list[int]) -> None:
    """Those who have rolled exactly the same so far roll again. At first, that is everyone."""
    clockwise = game.book.need(SettingOut).clockwise
    if not waiting:
        tied = [seat for seat, values in enumerate(rolls) if rolls.count(values) > 1]
        waiting = [seat for seat in tied if rolls[seat] == max(rolls)] if clockwise else tied
    if waiting:
        game.mover = waiting[0]
        game.begin(RollForOrder(rolls, waiting[1:]))
        return
    if clockwise:
        first = rolls.index(max(rolls))
        game.order = tuple([(first + later) % len(rolls) for later in range(len(rolls))])
    else:
        game.order = tuple(rolls.index(values) for values in sorted(rolls, reverse=True))
    if game.events is not None:
        game.tell(OrderSettled(KEY, list(game.order)))
    game.is_turn_over = True


def _set_out(game: Star, player: Player, city: Space, rule: str) -> None:
    player.space = player.start = city
    if game.events is not None:
        game.tell(SetOut(rule, player.seat, game.map.ids[city]))
