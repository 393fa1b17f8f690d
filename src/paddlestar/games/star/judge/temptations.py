"""What looks like more fun to a child than it is worth, in turns."""

from typing import Final

from paddlestar.games.star.classic.tokens import BUY
from paddlestar.games.star.game import Star
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player

STEP: Final = 1.8  # each: a big roll should be used to the full, past the city if need be
CURIOSITY: Final = 5.0  # a token, even with the star in one's pocket
WINNING: Final = 100.0


def temptation(game: Star, player: Player, move: StarMove) -> float:
    if move.verb == "go":
        if player.is_homeward() and game.map.is_goal(move.target):
            return WINNING
        steps = STEP * game.book.routes.distance(player.space, move.target)
        is_curious = player.is_homeward() and game.has_token(move.target)
        return steps + (CURIOSITY if is_curious else 0.0)
    if move is BUY and player.is_homeward():
        return CURIOSITY
    return game.book.verb_of(move).lure
