"""Plays many games between bots, and says what they show. It knows no game."""

from paddlestar.lab.api import ablate, compare, duel, run, tune
from paddlestar.lab.result import Result
from paddlestar.lab.study import LabError

__all__ = ["LabError", "Result", "ablate", "compare", "duel", "run", "tune"]
