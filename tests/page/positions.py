"""Games played up to a position, for tests of the shell."""

import random

import paddlestar

BOT = {"bot": "normal", "name": "Otter"}
AINO = {"name": "Aino"}


def ready_to_roll():
    """Classic Star of Africa for two: seat 0 is in Cairo and begins."""
    game = paddlestar.new_game("star", 2, "classic")
    game.play(0, "start cairo")
    game.play(1, "start tangier")
    game.play(None, "die 6")
    game.play(None, "die 1")
    return game


def only_end_left():
    """Seat 0 has walked one step to a dot, and may still take it back."""
    game = ready_to_roll()
    game.play(0, "roll")
    game.play(None, "die 1")
    game.play(0, game.legal_moves(0)[0])
    assert [str(move) for move in game.legal_moves(0)] == ["end"]
    return game


def played_by_bots(name, players, moves=10_000):
    """After that many moves and any chance that follows, or at the end."""
    game, rng = paddlestar.new_game(name, players), random.Random(1)
    bot = paddlestar.new_bot("normal", seed=1)
    while not game.is_over and (moves > 0 or game.is_chance):
        seat = None if game.is_chance else game.to_move()[0]
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat))
        moves -= 1
    return game
