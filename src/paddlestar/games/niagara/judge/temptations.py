"""What looks like more fun to a child than it is worth, in gems."""

from typing import Final

from paddlestar.engine.move import Move
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.moves import STEAL, WEATHER_UP, Buy, ChooseCard, Trip
from paddlestar.games.niagara.river import DEPTH, DOCK, NO_GEM
from paddlestar.games.niagara.trip_options import destination

LURES: Final[dict[str, float]] = {
    "pip": 0.2,  # each: big cards first, with no thought for what is left
    "depth": 0.2,  # each: an empty canoe goes for the far gems, near the fall
    "gem": 0.6,  # grabbing one now, whatever its colour and the current
    "theft": 1.0,
    "storm": 0.4,
    "canoe": 0.5,  # having both, whatever the price
}


def temptation(game: Niagara, seat: int, move: Move) -> float:
    if isinstance(move, ChooseCard):
        return LURES["pip"] * move.card
    if isinstance(move, Buy):
        return LURES["canoe"]
    if isinstance(move, Trip):
        return _of_trip(game, 2 * seat + move.letter, move)
    return LURES["storm"] if move is WEATHER_UP else 0.0


def _of_trip(game: Niagara, canoe: int, move: Trip) -> float:
    if move.last == STEAL:
        return LURES["theft"]
    if game.cargo[canoe] != NO_GEM or move.to == DOCK:
        return 0.0
    depth = DEPTH[destination(game.at[canoe], move)]
    return LURES["depth"] * depth + (0.0 if move.gem == NO_GEM else LURES["gem"])
