"""Sets up positions. A canoe is written as its place and any gem: "5", "6L blue", "lost"."""

import paddlestar
from paddlestar.games.niagara.river import COLOURS, GEM_NAMES, PLACE_NAMES


def choosing(
    a="dock", b="dock", *, rival=("dock", "dock"), gems="", rival_gems="", players=2, **settings
):
    """Round 1, with the canoes and the collections of seats 0 and 1 as given."""
    game = paddlestar.new_game("niagara", players, settings=settings)
    for canoe, words in enumerate([a, b, *rival]):
        place, *cargo = words.split()
        game.at[canoe] = PLACE_NAMES.index(place)
        for gem in map(GEM_NAMES.index, cargo):
            game.take_gem(gem, gem)
            game.cargo[canoe] = gem
    for seat, names in enumerate([gems, rival_gems]):
        for gem in map(GEM_NAMES.index, names.split()):
            game.take_gem(gem, gem)
            game.gems[seat * COLOURS + gem] += 1
    return game


def paddling(card, *canoes, rival_card=1, **rest):
    """Seat 0's turn, with this card shown."""
    game = choosing(*canoes, **rest)
    choose(game, card, rival_card)
    return game


def choose(game, *cards):
    for seat, card in enumerate(cards):
        game.play(seat, f"card {card}")


def play(game, *moves):
    """Plays each move for the first seat that may move, and gives the events."""
    events = []
    for move in moves:
        game.play(game.to_move()[0], move, events)
    return [event.to_json() for event in events]


def idle_round(game):
    """Plays a round in which all choose their first card and nobody takes a gem."""
    start = game.round
    while game.round == start and not game.is_over:
        harmless = [move for move in legal(game, game.to_move()[0]) if len(move.split()) < 3]
        play(game, "end" if "end" in harmless else harmless[0])


def legal(game, seat=0):
    return [str(move) for move in game.legal_moves(seat)]


def offer(game, move, seat=0):
    return next(each for each in game.offers(seat) if each["move"] == move)


def canoes(game, seat=0):
    both = game.view()["players"][seat]["canoes"].values()
    return tuple(f"{each['at']} {each['gem'] or ''}".strip() for each in both)


def gems(game, seat=0):
    return game.view()["players"][seat]["gems"]


def site(game, name):
    return game.view()["sites"][name]
