"""How a game's bots weigh their moves."""

from paddlestar.engine.game import Game


class Judge:
    """Made once for a rulebook, so it can build tables. It keeps nothing about any one game."""

    def scores(self, game: Game, seat: int) -> list[float]:
        """How good each of the seat's legal moves is, from what that seat may see."""
        raise NotImplementedError
