"""What looks like more fun to a child than it is worth, in turns."""

from typing import Final

from paddlestar.games.star.board import is_start
from paddlestar.games.star.classic.tokens import BUY
from paddlestar.games.star.game import Star
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player

LURES: Final[dict[str, float]] = {
    "step": 1.8,  # each: a big roll should be used to the full, past the city if need be
    "curiosity": 5.0,  # a token, even with the star in one's pocket
    "end": 2.0,  # without paying for a token: the die may turn it over for nothing next turn
    "try": 2.0,
    "fly": 4.0,  # an aeroplane is the best thing that money can buy
    "hijack": 4.0,
    "train": 4.0,
    "sail": 1.5,
    "bet": 1.0,
    "bomb": 1.5,
    "milou": 1.0,
    "morph": 1.0,
    "praise": -1.5,  # easily forgotten
}
WINNING: Final = 100.0


def temptation(game: Star, player: Player, move: StarMove) -> float:
    if move.verb == "go":
        if player.is_homeward() and is_start(move.target):
            return WINNING
        steps = LURES["step"] * game.book.routes.distance(player.at, move.target)
        is_curious = player.is_homeward() and game.has_token(move.target)
        return steps + (LURES["curiosity"] if is_curious else 0.0)
    if move is BUY and player.is_homeward():
        return LURES["curiosity"]
    return LURES.get(move.verb, 0.0)
