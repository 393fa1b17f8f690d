"""A search in Star of Africa goes over the dice and the tokens, to the end of the turn."""

from paddlestar.engine.game import Game
from paddlestar.engine.judge import Effort, Forecaster
from paddlestar.engine.move import Move
from paddlestar.engine.network import networks_in
from paddlestar.games.star.classic.tokens import BUY, TRY
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.inputs import features
from paddlestar.games.star.judge.traveller import Travellers
from paddlestar.games.star.moves import END, StarMove
from paddlestar.games.star.steps import Roll, TravelRoll


class StarForecaster(Forecaster):
    def __init__(self, travellers: Travellers, is_light: bool = True) -> None:
        """A position is not light to judge if inventions must be tried out on every space."""
        effort = Effort(
            moves=6,
            follow_ups=3,
            margin=1.2,
            guesses=1,
            work=12_000 if is_light else 600,
            trust=0.003,
            hopeless=0.0,
            whim=0.0,
        )
        super().__init__(effort, networks_in("paddlestar.games.star.judge"))
        self.travellers = travellers
        self.throws = travellers.throws

    def is_at_rest(self, game: Game) -> bool:
        assert isinstance(game, Star)
        return not game.order or (game.is_fresh and game.step is None)

    def stage(self, game: Game) -> str:
        assert isinstance(game, Star)
        return "" if not game.order else "race" if game.star_found else "hunt"

    def features(self, game: Game) -> list[list[float]]:
        assert isinstance(game, Star)
        return features(game, self.travellers)

    def outcomes(self, game: Game) -> list[tuple[Move, float]]:
        assert isinstance(game, Star)
        step = game.step
        if not isinstance(step, Roll):
            return list(game.chance_outcomes())
        is_to_move = isinstance(step, TravelRoll)
        bonus = game.book.travel.bonus(game, game.seats[game.mover]) if is_to_move else 0
        return [(roll, odds) for roll, odds in self.throws.with_bonus(bonus)]

    def may_try(self, game: Game, move: Move, favourite: Move) -> bool:
        """Whether a free move with no roll does any good is not for the networks to say."""
        assert isinstance(game, Star)
        assert isinstance(move, StarMove)
        if not game.order:
            return False
        is_extra = game.step is None and (move.aside or game.is_closing)
        return not is_extra or move is BUY or move is TRY or move is END or _is_gamble(game, move)

    def may_follow(self, game: Game, move: Move) -> bool:
        assert isinstance(game, Star)
        assert isinstance(move, StarMove)
        return not _is_gamble(game, move)

    def fingerprint(self, game: Game) -> object:
        """Many rolls lead to the same place."""
        assert isinstance(game, Star)
        if game.step is not None:
            return None
        marks = [game.mover, game.round, game.face_down, len(game.winners)]
        marks.append(game.is_fresh + 2 * game.is_closing + 4 * game.may_buy + 8 * game.may_try)
        for player in game.seats:
            plight = 8 * player.skip + 4 * player.goes_again + 2 * player.held + player.on_deck
            plight = 2 * plight + player.has_star
            marks += [player.space, player.money, plight, player.horseshoes]
        characters = tuple([player.answers for player in game.seats])
        return tuple(marks + game.notes), game.tokens_left, characters


def _is_gamble(game: Star, move: StarMove) -> bool:
    return game.book.verb_of(move).is_gamble
