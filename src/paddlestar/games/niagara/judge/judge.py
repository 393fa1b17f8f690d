"""Niagara's judge."""

from paddlestar.engine.game import Game
from paddlestar.engine.judge import Judge, Reason
from paddlestar.engine.move import Move
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.appraisal import Appraisal
from paddlestar.games.niagara.judge.forecaster import NiagaraForecaster
from paddlestar.games.niagara.judge.reasons import reason_for
from paddlestar.games.niagara.judge.scoring import choice_scores, turn_scores
from paddlestar.games.niagara.judge.temptations import temptation
from paddlestar.games.niagara.judge.voyages import VoyageTables
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.moves import NOBODY
from paddlestar.games.niagara.rulebook import NiagaraRulebook


class NiagaraJudge(Judge):
    def __init__(self, book: NiagaraRulebook, weights: Weights) -> None:
        self.weights = weights
        self.voyage_tables = VoyageTables(book, weights)
        super().__init__(NiagaraForecaster(weights, self.voyage_tables))

    def scores(self, game: Game, seat: int) -> list[float]:
        assert isinstance(game, Niagara)
        appraisal = Appraisal(game, seat, self.weights, self.voyage_tables)
        moves = game.moves_of(seat)
        if game.turn == NOBODY:
            return choice_scores(appraisal, moves)
        return turn_scores(appraisal, moves)

    def temptations(self, game: Game, seat: int) -> list[float]:
        assert isinstance(game, Niagara)
        return [temptation(game, seat, move) for move in game.moves_of(seat)]

    def reason(self, game: Game, seat: int, move: Move) -> Reason:
        assert isinstance(game, Niagara)
        return reason_for(Appraisal(game, seat, self.weights, self.voyage_tables), move)
