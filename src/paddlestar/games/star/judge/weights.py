"""All of the judge's opinions. The unit is one of the player's own turns."""

import json
from dataclasses import dataclass
from importlib import resources


@dataclass
class Weights:
    # Travel.
    halt: float  # the pips that are wasted by stopping in a city
    hazard: float  # a route that leads past the camp or the pirates
    open_road: float  # choosing where to go only when the die has been seen
    close_call: float  # between two moves, so that the die's faces are gone through
    haste: float  # being home, beyond the turns that it saves
    stagger: float  # leaving a city by whichever way the die says

    # Money.
    riches: float  # all the money in the world
    comfort: float  # half of that, counted in outlays: a token, a fare and a ticket
    marooned: float  # being on an island without the money to leave it
    thrift: float  # how much of its worth spare money keeps on the way home

    # A face-down token.
    next_token: float  # of the way on from it to the nearest other one
    later_tokens: float  # of the way to each of the two after that
    way_home: float  # of the way home from it, times the chance that it is the star
    race_home: float  # the same once the star is out, and a horseshoe will do
    gem: float  # of what its gems pay beyond those of other cities
    windfall: float  # of what its city pays to whoever arrives
    contested: float  # a rival is standing on it

    # The other players.
    crowding: float  # each rival who starts in the same city
    spite: float  # a turn that all the rivals lose
    alarm: float  # a turn that a rival loses on the way home
    caution: float  # the chance that the Bandit robs when he can

    # What a character has besides its speed, which the judge works out.
    bandit: float
    sailor: float
    livingstone: float
    baron: float
    local: float
    tintti: float


def tuned() -> Weights:
    """As `scripts/tune_weights.py` left them."""
    file = resources.files("paddlestar.games.star.judge") / "weights.json"
    return Weights(**json.loads(file.read_bytes()))
