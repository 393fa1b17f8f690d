"""All of the judge's opinions. The unit is one of the player's own turns."""

from dataclasses import dataclass


@dataclass
class Weights:
    # Travel.
    halt: float = 0.6  # the pips that are wasted by stopping in a city
    hazard: float = 0.4  # a route that leads past the camp or the pirates
    open_road: float = 0.1  # choosing where to go only when the die has been seen
    close_call: float = 0.25  # between two moves, so that the die's faces are gone through
    haste: float = 0.3  # being home, beyond the turns that it saves
    stagger: float = 0.8  # leaving a city by whichever way the die says

    # Money.
    riches: float = 5.0  # all the money in the world
    comfort: float = 1.5  # half of that, counted in outlays: a token, a fare and a ticket
    marooned: float = 10.0  # being on an island without the money to leave it
    thrift: float = 0.02  # how much of its worth spare money keeps on the way home

    # A face-down token.
    next_token: float = 0.2  # of the way on from it to the nearest other one
    later_tokens: float = 0.1  # of the way to each of the two after that
    way_home: float = 4.0  # of the way home from it, times the chance that it is the star
    race_home: float = 2.0  # the same once the star is out, and a horseshoe will do
    gem: float = 0.7  # of what its gems pay beyond those of other cities
    windfall: float = 0.5  # of what its city pays to whoever arrives
    contested: float = 0.6  # a rival is standing on it

    # The other players.
    crowding: float = 0.3  # each rival who starts in the same city
    spite: float = 0.6  # a turn that all the rivals lose
    alarm: float = 1.5  # a turn that a rival loses on the way home
    caution: float = 0.6  # the chance that the Bandit robs when he can

    # What a character has besides its speed, which the judge works out.
    bandit: float = 0.8
    sailor: float = 0.5
    livingstone: float = 0.4
    baron: float = 0.0
    local: float = 0.9
    tintti: float = 0.6
