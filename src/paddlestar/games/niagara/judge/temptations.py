"""What looks like more fun to a child than it is worth, in gems."""

from typing import Final

from paddlestar.engine.move import Move
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.moves import STEAL, WEATHER_UP, Buy, ChooseCard, Trip
from paddlestar.games.niagara.reach import destination
from paddlestar.games.niagara.river import DEPTH, DOCK, NO_GEM

EACH_PIP: Final = 0.12  # big cards first, with no thought for what is left
EACH_DEPTH: Final = 0.15  # an empty canoe goes for the far gems, near the fall
ANY_GEM: Final = 0.6  # grabbing one now, whatever its colour and the current
THEFT: Final = 1.0
STORM: Final = 0.4
NEW_CANOE: Final = 0.5


def temptation(game: Niagara, seat: int, move: Move) -> float:
    if isinstance(move, ChooseCard):
        return EACH_PIP * move.card
    if isinstance(move, Buy):
        return NEW_CANOE
    if isinstance(move, Trip):
        return _of_trip(game, 2 * seat + move.letter, move)
    return STORM if move is WEATHER_UP else 0.0


def _of_trip(game: Niagara, canoe: int, move: Trip) -> float:
    if move.last == STEAL:
        return THEFT
    if game.cargo[canoe] != NO_GEM or move.to == DOCK:
        return 0.0
    depth = DEPTH[destination(game.at[canoe], move)]
    return EACH_DEPTH * depth + (0.0 if move.gem == NO_GEM else ANY_GEM)
