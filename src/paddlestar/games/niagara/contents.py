"""The list of rules. Its order is that of the rules page, and of the moves' action numbers."""

from __future__ import annotations

from typing import Final

from paddlestar.engine.listing import Listing
from paddlestar.games.niagara.basics import (
    Flow,
    HeadStart,
    LostCanoes,
    River,
    Round,
    Trips,
    Weather,
    Winning,
)
from paddlestar.games.niagara.house.cards_at_once import CardsAtOnce
from paddlestar.games.niagara.house.richest_wins import RichestWins
from paddlestar.games.niagara.house.second_wind import SecondWind
from paddlestar.games.niagara.house.six_players import SixPlayers
from paddlestar.games.niagara.variants.endings import FirstHome, LastTurns
from paddlestar.games.niagara.variants.points import SharedPoints, WholePoints
from paddlestar.games.niagara.variants.returns import FreeCanoes, Mercy
from paddlestar.games.niagara.variants.stealing import Stealing
from paddlestar.games.niagara.variants.unloading import Unloading

AS_SOLD: Final[list[Listing]] = [
    Listing(River, "basics"),
    Listing(HeadStart, "basics"),
    Listing(Round, "basics"),
    Listing(Trips, "turn"),
    Listing(SharedPoints, "turn", when=lambda settings: settings["split_points"]),
    Listing(WholePoints, "turn", when=lambda settings: not settings["split_points"]),
    Listing(Stealing, "turn"),
    Listing(Unloading, "turn", when=lambda settings: settings["unload_at_sites"]),
    Listing(Weather, "turn"),
    Listing(Flow, "current"),
    Listing(LostCanoes, "current", when=lambda settings: settings["canoe_price"] > 0),
    Listing(Mercy, "current", when=lambda settings: settings["canoe_price"] > 0),
    Listing(FreeCanoes, "current", when=lambda settings: settings["canoe_price"] == 0),
    Listing(Winning, "ending"),
    Listing(FirstHome, "ending", when=lambda settings: not settings["finish_round"]),
    Listing(LastTurns, "ending", when=lambda settings: settings["finish_round"]),
]

# Each is `Listing(TheRule, "house", switch=False)`.
HOUSE_RULES: Final[list[Listing]] = [
    Listing(SecondWind, "house", switch=False),
    Listing(CardsAtOnce, "house", switch=False),
    Listing(RichestWins, "house", switch=False),
    Listing(SixPlayers, "house", switch=False),
]
