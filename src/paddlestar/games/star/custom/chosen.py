"""An invention that the player may choose to use, around the main move or in place of its roll."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.inventions.sentences import NOBODY, Invention, Scene
from paddlestar.engine.inventions.words import KEY
from paddlestar.engine.rule import NEVER_PLAYED
from paddlestar.engine.settings import MOST_SEATS
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.custom import foresight
from paddlestar.games.star.custom.agenda import StarAgenda, special_obstacle
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.judge.rolling import Rolling
from paddlestar.games.star.money import pay, price
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import NEEDLESS, StarRule
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.steps import TravelRoll
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

WORTH_KEEPING: Final = 0.4  # turns: a smaller gain is not worth one of a few uses
A_WIN: Final = 200.0


class Chosen(StarRule):
    def __init__(self, agenda: StarAgenda, invention: Invention) -> None:
        self.key, self.listed_under = invention.key, KEY
        self.agenda = agenda
        self.invention = invention
        self.is_reroll = bool(invention.effects_of("reroll"))

    def has_answer(self, question: str) -> bool:
        return question != "detours" or self.is_reroll

    def prepare(self, book: StarRulebook) -> None:
        ways = self.invention.ways(book.players)
        self.ways = {move(way.verb, way.word, way.other, aside=True): way for way in ways}
        self.uses: Moves = tuple(self.ways)

    def acts_on(self, space: Space) -> bool:
        where = self.invention.where()
        return where is None or space in where.chosen

    def all_moves(self) -> Moves:
        return self.uses

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return NONE if self.is_reroll else self._on_offer(game, player)

    def closing_moves(self, game: Star, player: Player) -> Moves:
        return self.opening_moves(game, player)

    def detours(self, game: Star, player: Player, going: Going) -> Moves:
        """Only in place of a plain roll to move."""
        if going.key != game.book.travel.key or going.stride.first_step != NOWHERE:
            return NONE
        return tuple(
            [it for it in self._on_offer(game, player) if not game.why_not(self, player, it)]
        )

    def take_detour(self, game: Star, player: Player, move: StarMove, going: Going) -> None:
        pay(game, player, self.cost(game, player, move), self.key)
        scene = Scene(player.seat, move.target, NOWHERE, going.stride.way)
        self.agenda.choose(game, self.invention, scene, self.ways[move])

    def detour_worth(self, rolling: Rolling, move: StarMove, going: Going) -> float:
        """A roll that is only supposed is kept, or there would be no end to the supposing."""
        if going is not rolling.game.step:
            return NEVER_PLAYED
        poorer = rolling.appraisal.rolling(rolling.appraisal.money_after(self, move))
        return poorer.average(going.stride.way, NOWHERE) - WORTH_KEEPING / 2

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        why = special_obstacle(game, self.invention, player)
        return why or ("too_soon" if self.agenda.wait(game, self.invention, player.seat) else "")

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return price(game, self.invention.price)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["turns"] = self.agenda.wait(game, self.invention, player.seat)
        offer["victim"], offer["by_hand"] = move.target, True
        if self.ways[move].effect >= 0:
            offer["way"] = f"star.{self.key}.way_{self.ways[move].effect + 1}"
        if self.invention.faces is not None:
            offer["odds"] = self.agenda.odds(self.invention.faces)
        if isinstance(character := player.answers.character, Character):
            character.describe_special(offer)

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.agenda.choose(game, self.invention, Scene(player.seat, move.target), self.ways[move])

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        game, player, trial = appraisal.game, appraisal.player, appraisal.game.copy()
        trial.seats[player.seat].money = appraisal.money_after(self, move)
        self.play(trial, trial.seats[player.seat], move)
        worth = NEEDLESS - appraisal.staying(player.money)
        for odds, after in self.agenda.futures(trial):
            others = foresight.time_gained(self.agenda, game, after, player)
            others += foresight.harm_done(game, after, player)
            worth += odds * (_standing(appraisal, after) + others)
        return worth - (WORTH_KEEPING if self.invention.uses else 0.0)

    def verbs(self) -> list[Verb]:
        picture, reason = self.invention.given.get("picture", "bolt"), "star.coach.invention"
        is_gamble = self.is_reroll or self.invention.faces is not None
        return [
            Verb(f"{way.verb} {way.word}", picture, reason=reason, lure=1.0, is_gamble=is_gamble)
            for way in self.invention.ways(MOST_SEATS)
        ]

    def _on_offer(self, game: Star, player: Player) -> Moves:
        return tuple([use for use in self.uses if self._may_aim(game, player, use.target)])

    def _may_aim(self, game: Star, player: Player, other: int) -> bool:
        if other == player.seat or (other != NOBODY and game.seats[other].has_won):
            return False
        return self.agenda.applies(game, self.invention, Scene(player.seat, other))


def _standing(earlier: Appraisal, game: Star) -> float:
    """With any move that the player has just been given."""
    player, step = game.seats[earlier.player.seat], game.step
    if player.has_won:
        return A_WIN
    now = Appraisal(game, player, earlier.traveller.owner.like(game, player), earlier.weights)
    if isinstance(step, Going):
        return now.rolling(player.money).best(step)
    if isinstance(step, TravelRoll):
        return now.rolling(player.money).expected(step.way)
    return now.staying(player.money) - (1.0 if player.held and not earlier.player.held else 0.0)
