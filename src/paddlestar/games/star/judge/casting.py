"""Which character to play."""

from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.timetable import halted
from paddlestar.games.star.judge.traveller import Travellers
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule


def merit(game: Star, seat: int, character: StarRule | None, travellers: Travellers) -> float:
    """Its flair, less the turns that it needs to get home from an average city."""
    traveller = travellers.like(game, Player(seat, game.book.answers_for(character)))
    purse = game.book.tokens.emerald_value
    turns = 0.0
    for city in range(game.map.first_town, game.map.cities):
        turns += min(traveller.paying.home[halted(city)].turns_with(purse), float(game.map.cities))
    flair: float = 0.0 if character is None else getattr(travellers.weights, character.key, 0.0)
    return flair - turns / (game.map.cities - game.map.first_town)
