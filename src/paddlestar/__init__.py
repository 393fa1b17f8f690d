"""Niagara and Star of Africa: the games, their bots, and a table to play them at."""

from paddlestar.bots import new_bot
from paddlestar.errors import IllegalMove, PaddlestarError, RecordError, RulesError
from paddlestar.files import load_rules
from paddlestar.games.shelf import from_record, new_game

__version__ = "0.1.0"

__all__ = [
    "IllegalMove",
    "PaddlestarError",
    "RecordError",
    "RulesError",
    "from_record",
    "load_rules",
    "new_bot",
    "new_game",
]
