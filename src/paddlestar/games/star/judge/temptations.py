"""What looks like more fun to a child than it is worth, in turns."""

from typing import Final

from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.game import Star
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player

FUN: Final[dict[str, float]] = {
    "fly": 2.5,  # an aeroplane is the best thing that money can buy
    "hijack": 2.5,
    "train": 2.5,
    "sail": 1.0,
    "bet": 1.0,
    "bomb": 1.5,
    "milou": 1.0,
    "morph": 1.0,
}
CURIOSITY: Final = 3.0  # a token, even with the star in one's pocket
EACH_STEP: Final = 0.7  # a big roll should be used to the full, past the city if need be
FORGETFULNESS: Final = 1.5  # a pilgrim's praise


def temptation(game: Star, player: Player, move: StarMove) -> float:
    if move.verb == "go" and isinstance(game.step, Going):
        if player.is_homeward() and game.has_token(move.target):
            return CURIOSITY
        return EACH_STEP * game.book.routes.distance(player.at, move.target)
    if move.verb == "buy":
        return CURIOSITY
    if move.verb == "praise":
        return -FORGETFULNESS
    return FUN.get(move.verb, 0.0)
