"""A search in Niagara goes over the others' secret cards, to the end of the round."""

from random import Random

from paddlestar.engine.game import Game
from paddlestar.engine.judge import Effort, Forecaster
from paddlestar.engine.move import Move
from paddlestar.engine.network import networks_in
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.guessing import Guesser
from paddlestar.games.niagara.judge.inputs import features
from paddlestar.games.niagara.judge.voyages import VoyageTables
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.moves import NOBODY, Buy, ChooseCard, Trip
from paddlestar.games.niagara.turn import may_paddle


class NiagaraForecaster(Forecaster):
    def __init__(self, weights: Weights, voyage_tables: VoyageTables) -> None:
        effort = Effort(
            moves=7,
            follow_ups=2,
            margin=2.0,
            guesses=8,
            work=6_000,
            trust=0.14,
            hopeless=0.1,
            whim=0.1,
        )
        super().__init__(effort, networks_in("paddlestar.games.niagara.judge"))
        self.weights = weights
        self.voyage_tables = voyage_tables
        self.guesser = Guesser(weights, voyage_tables)

    def is_at_rest(self, game: Game) -> bool:
        assert isinstance(game, Niagara)
        return game.turn == NOBODY

    def stage(self, game: Game) -> str:
        assert isinstance(game, Niagara)
        return "split_points" if game.book.trips.split_points else "whole_points"

    def features(self, game: Game) -> list[list[float]]:
        assert isinstance(game, Niagara)
        return features(game, self.weights, self.voyage_tables)

    def guesses(self, game: Game, viewer: int | None, rng: Random) -> list[tuple[Game, float]]:
        assert isinstance(game, Niagara)
        seat = NOBODY if viewer is None else viewer
        guesses = self.guesser.guesses(game, seat, rng, self.effort.guesses)
        return [(guess, odds) for guess, odds in guesses]

    def may_try(self, game: Game, move: Move, favourite: Move) -> bool:
        """A payment leaves the game at rest, where the networks take it for granted."""
        assert isinstance(game, Niagara)
        if isinstance(move, Trip) and move.letter == 1 and may_paddle(game, 0):
            a, b = 2 * game.turn, 2 * game.turn + 1  # if they are alike, canoe a will do
            return game.at[a] != game.at[b] or game.cargo[a] != game.cargo[b]
        return not isinstance(move, Buy) and not isinstance(favourite, Buy)

    def is_secret(self, move: Move) -> bool:
        return isinstance(move, ChooseCard)

    def author(self, after: Game, seat: int, move: Move) -> int:
        """A move that ends a turn shows the next player's card, unless all are shown at once."""
        assert isinstance(after, Niagara)
        shows_none = after.turn == NOBODY or after.book.settings["cards_at_once"]
        return seat if shows_none else after.turn
