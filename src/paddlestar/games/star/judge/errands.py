"""Stops that are worth going to for something other than a token."""

from mypy_extensions import mypyc_attr

from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.traveller import Traveller
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import Space


@mypyc_attr(acyclic=True)
class Errand:
    def __init__(self, stop: Space, pounds: int, turns: float) -> None:
        self.stop = stop
        self.pounds = pounds  # that arriving pays
        self.turns = turns  # that a rule's move there gains


def errands(game: Star, player: Player, traveller: Traveller) -> list[Errand]:
    """None for a player who is going home."""
    found: list[Errand] = []
    if player.is_homeward():
        return found
    for rule in player.answers.attractions.rules:
        for stop, turns in rule.attractions(game, player, traveller):
            found.append(Errand(stop, 0, turns))
    for stop, most in traveller.gifts:
        if not game.has_token(stop):  # the way to a token counts its town's gift
            # What a rival has there now will have gone by the time that the player arrives.
            pounds = min(most, player.answers.windfall(game, player, stop, player.money))
            if pounds > 0:
                found.append(Errand(stop, pounds, 0.0))
    return found
