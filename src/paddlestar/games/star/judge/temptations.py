"""What looks like more fun to a child than it is worth, in turns."""

from typing import Final

from paddlestar.games.star.board import is_start
from paddlestar.games.star.classic.tokens import BUY
from paddlestar.games.star.game import Star
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player

LURES: Final[dict[str, float]] = {
    "step": 1.2,  # each: a big roll should be used to the full, past the city if need be
    "curiosity": 3.0,  # a token, even with the star in one's pocket
    "last_note": 2.0,  # keeping it, since the die may turn the token over for nothing
    "fly": 2.5,  # an aeroplane is the best thing that money can buy
    "hijack": 2.5,
    "train": 2.5,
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
    if move is BUY:
        if player.is_homeward():
            return LURES["curiosity"]
        is_last = player.money < 2 * game.book.tokens.cost(game, player, move)
        return -LURES["last_note"] if is_last else 0.0
    return LURES.get(move.verb, 0.0)
