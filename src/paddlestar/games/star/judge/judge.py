"""Scores each move by the turns that the seat still needs after it: the fewer, the better."""

from typing import Final

from paddlestar.engine.game import Game
from paddlestar.engine.judge import Judge, Reason
from paddlestar.engine.move import Move
from paddlestar.games.star.classic.setting_out import Pick
from paddlestar.games.star.classic.travel import ROLL, SAIL
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.judge.casting import merit
from paddlestar.games.star.judge.forecaster import StarForecaster
from paddlestar.games.star.judge.reasons import reason_for
from paddlestar.games.star.judge.temptations import temptation
from paddlestar.games.star.judge.timetable import NEVER
from paddlestar.games.star.judge.traveller import travellers_for
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.moves import Moves, StarMove
from paddlestar.games.star.rulebook import StarRulebook

ON_THE_WAY: Final = ("arrives", "passes")
LONG_SHOT: Final = 0.7  # turns: about the most that a boost or a short cut gains on average


class StarJudge(Judge):
    """Each rule says what its own moves are worth."""

    def __init__(self, book: StarRulebook, weights: Weights) -> None:
        self.weights = weights
        self.travellers = travellers_for(book, weights)
        inventions = [] if book.agenda is None else book.agenda.inventions
        is_light = not any(each.when in ON_THE_WAY and not each.where() for each in inventions)
        super().__init__(StarForecaster(self.travellers, is_light))

    def scores(self, game: Game, seat: int) -> list[float]:
        assert isinstance(game, Star)
        moves = game.legal(game.seats[seat])
        step = game.step
        if isinstance(step, Pick):
            return [merit(game, seat, game.book.rule(move.word), self.travellers) for move in moves]
        appraisal = self.appraise(game, seat)
        if step is not None:
            return [step.move_worth(appraisal, move) for move in moves]
        if game.is_closing:
            return [_worth(appraisal, move) for move in moves]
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
        mains = [move for move in moves if not move.aside]
        scores = self._mains(appraisal, moves) if len(mains) > 1 else [0.0] * len(moves)
        best = max(scores)
        for index, move in enumerate(moves):
            if move.aside:
                scores[index] = best + _worth(appraisal, move)
        return scores

    def _mains(self, appraisal: Appraisal, moves: Moves) -> list[float]:
        """Rolls are gone through face by face only if a rough look leaves it a close call."""
        if not _is_plain(appraisal, moves):
            return self._unusual_mains(appraisal, moves)
        travel, player = appraisal.game.book.travel, appraisal.player
        scores = []
        first = second = -NEVER
        for move in moves:
            if move is ROLL or move is SAIL:
                score = appraisal.setting_off(travel.way_for(player, move), player.money).worth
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

    def _unusual_mains(self, appraisal: Appraisal, moves: Moves) -> list[float]:
        """The timetable does not know these rolls, so it can only rule out the hopeless ones."""
        player, travel = appraisal.player, appraisal.game.book.travel
        scores = [-NEVER if _is_roll(move) else self._main(appraisal, move) for move in moves]
        to_beat = -NEVER if player.held or player.on_deck else max(scores) - LONG_SHOT
        money = max(player.money, appraisal.traveller.fare)  # as if no fare were waived
        for index, move in enumerate(moves):
            if _is_roll(move):
                way = travel.way_for(player, SAIL if move.verb == "sail" else ROLL)
                rough = NEVER if to_beat <= -NEVER else appraisal.setting_off(way, money).worth
                scores[index] = self._main(appraisal, move) if rough > to_beat else rough
        return scores

    def _main(self, appraisal: Appraisal, move: StarMove) -> float:
        return -NEVER if move.aside else _worth(appraisal, move)


def _worth(appraisal: Appraisal, move: StarMove) -> float:
    return appraisal.player.answers.owners[move].move_worth(appraisal, move)


def _is_roll(move: StarMove) -> bool:
    return move.verb in ("roll", "sail") and not move.aside


def _is_plain(appraisal: Appraisal, moves: Moves) -> bool:
    """Whether the timetable knows every way in which the player could set off."""
    player = appraisal.player
    if player.held or player.on_deck:
        return False
    if player.answers.character is not None and (
        player.answers.leaves_the_routes.ask() or _has_other_roll(moves)
    ):
        return False
    return player.money >= appraisal.traveller.fare or not player.answers.waives_fare.rules


def _has_other_roll(moves: Moves) -> bool:
    return any(move.verb == "roll" and move is not ROLL for move in moves)
