"""Scores each move by the turns that the seat still needs after it: the fewer, the better."""

from typing import Final

from paddlestar.engine.game import Game
from paddlestar.engine.judge import Judge, Reason
from paddlestar.engine.move import Move
from paddlestar.games.star.classic.deck_passage import DeckPassage
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.classic.setting_out import ChooseStart, Pick
from paddlestar.games.star.classic.tokens import BUY, TRY
from paddlestar.games.star.classic.travel import ROLL, SAIL
from paddlestar.games.star.game import Star
from paddlestar.games.star.house.character import ROLL_BOOST, Booster, unboosted
from paddlestar.games.star.house.livingstone import Fire, Livingstone
from paddlestar.games.star.house.sailor import ChooseExit
from paddlestar.games.star.house.tintti import Keep
from paddlestar.games.star.judge import sidelines
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.judge.casting import merit
from paddlestar.games.star.judge.lookout import StarLookout
from paddlestar.games.star.judge.reasons import reason_for
from paddlestar.games.star.judge.rolling import Rolling
from paddlestar.games.star.judge.temptations import temptation
from paddlestar.games.star.judge.throws import Throws
from paddlestar.games.star.judge.timetable import NEVER
from paddlestar.games.star.judge.traveller import travellers_for
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.moves import END, STAY, Moves, StarMove
from paddlestar.games.star.rulebook import StarRulebook
from paddlestar.games.star.steps import Step

TICKETS: Final = ("fly", "train", "hijack")


class StarJudge(Judge):
    """A move that it does not know scores too low to be made while a known one will do."""

    def __init__(self, book: StarRulebook, weights: Weights) -> None:
        self.weights = weights
        self.travellers = travellers_for(book, weights)
        self.throws = Throws(book)
        super().__init__(StarLookout(self.travellers, self.throws))

    def scores(self, game: Game, seat: int) -> list[float]:
        assert isinstance(game, Star)
        moves = game.legal(game.seats[seat])
        step = game.step
        if isinstance(step, Pick):
            return [self._playing(game, seat, move) for move in moves]
        appraisal = self.appraise(game, seat)
        if step is not None:
            return [self._midway(appraisal, step, move) for move in moves]
        if game.is_closing:
            return [self._closing(appraisal, move) for move in moves]
        return self._opening(appraisal, moves)

    def temptations(self, game: Game, seat: int) -> list[float]:
        assert isinstance(game, Star)
        player = game.seats[seat]
        return [temptation(game, player, move) for move in game.legal(player)]

    def reason(self, game: Game, seat: int, move: Move) -> Reason:
        assert isinstance(game, Star)
        assert isinstance(move, StarMove)
        return reason_for(self.appraise(game, seat), move)

    def appraise(self, game: Star, seat: int) -> Appraisal:
        player = game.seats[seat]
        return Appraisal(game, player, self.travellers.like(game, player), self.weights)

    def _opening(self, appraisal: Appraisal, moves: Moves) -> list[float]:
        """A move aside comes before the best main move if it gains anything."""
        scores = self._mains(appraisal, moves)
        best = max(scores)
        for index, move in enumerate(moves):
            if move.aside:
                scores[index] = best + sidelines.gain(appraisal, move)
        return scores

    def _mains(self, appraisal: Appraisal, moves: Moves) -> list[float]:
        """Rolls are gone through face by face only if a rough look leaves it a close call."""
        if not _is_plain(appraisal, moves):
            return [self._main(appraisal, move) for move in moves]
        travel, player = appraisal.game.book.travel, appraisal.player
        scores = []
        first = second = -NEVER
        for move in moves:
            if move is ROLL or move is SAIL:
                score = appraisal.setting_off(travel.way_for(player, move), player.money)
                score += self.weights.open_road
            else:
                score = self._main(appraisal, move)
            scores.append(score)
            first, second = max(first, score), max(second, min(first, score))
        close = first - self.weights.close_call
        if second > close:
            for index, move in enumerate(moves):
                if (move is ROLL or move is SAIL) and scores[index] > close:
                    scores[index] = self._main(appraisal, move)
        return scores

    def _main(self, appraisal: Appraisal, move: StarMove) -> float:
        if move.aside:
            return -NEVER
        game, player = appraisal.game, appraisal.player
        rule = player.answers.owners[move]
        money = player.money - rule.cost(game, player, move)
        if move.verb in TICKETS:
            return appraisal.arriving(move.target, money)
        if move is BUY:
            return appraisal.turning_over(money)
        if move is TRY:
            return appraisal.turning_over(money) - (appraisal.turns_to_try() - 1)
        if move is STAY:
            return appraisal.staying(money)
        rolling = Rolling(appraisal, self.throws, money)
        if isinstance(rule, DeckPassage):
            return rolling.best(rule.going(player))
        if isinstance(rule, Booster):
            rolling.booster, move = rule, unboosted(move)
        if move is ROLL or move is SAIL:
            return rolling.expected(game.book.travel.way_for(player, move))
        return -NEVER

    def _midway(self, appraisal: Appraisal, step: Step, move: StarMove) -> float:
        money = appraisal.player.money
        rolling = Rolling(appraisal, self.throws, money)
        if isinstance(step, Going):
            return rolling.choice(step, move)
        if isinstance(step, Keep):
            return rolling.keeping(step, step.rolls[move.target])
        if isinstance(step, ChooseExit):
            return rolling.leaving_congo(move.target, step.spare)
        if isinstance(step, Fire):
            return sidelines.firing(appraisal, step, move)
        if isinstance(step, ChooseStart):
            return appraisal.starting(move.target)
        return -float(step.cost(appraisal.game, appraisal.player, move))

    def _closing(self, appraisal: Appraisal, move: StarMove) -> float:
        """What the move gains over ending the turn."""
        game, player = appraisal.game, appraisal.player
        if move is END:
            return 0.0
        if move is BUY or move is TRY:
            return appraisal.turning_over_now(move)
        if move.verb == "morph":
            as_now = merit(game, player.seat, player.answers.character, self.travellers)
            return self._playing(game, player.seat, move) - as_now
        return sidelines.gain(appraisal, move)

    def _playing(self, game: Star, seat: int, move: StarMove) -> float:
        return merit(game, seat, game.book.rule(move.word), self.travellers)


def _is_plain(appraisal: Appraisal, moves: Moves) -> bool:
    """Whether the timetable knows every way in which the player could set off."""
    player = appraisal.player
    if player.held or player.on_deck or isinstance(player.answers.character, Livingstone):
        return False
    if player.money < appraisal.traveller.fare and player.answers.waives_fare:
        return False
    return player.answers.character is None or ROLL_BOOST not in moves
