"""Plays one game between bots, with somebody taking notes. It lies here to be compiled."""

from random import Random
from typing import Any, Final

from paddlestar.bots.levels import EasyBot, NormalBot, RandomBot
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.observer import GameStats
from paddlestar.errors import IllegalMove

TRUSTED: Final = (RandomBot, EasyBot, NormalBot)  # tested to look at no secret


def play_match(
    game: Game, bots: list[Any], rng: Random, dealt: list[Move], stats: GameStats
) -> Game | None:
    """Plays to the end, and gives the position at half time: after half of the rounds.

    `dealt` is empty, or has for each seat an opening move that its bot is not asked about.
    """
    after_rounds: list[Game] = []  # from half time on
    round_in_play = 1
    undealt = len(dealt)
    while not game.is_over:
        if game.is_chance:
            outcome = game.sample_chance(rng)
            game.play(None, outcome, stats.before(game, outcome))
        else:
            seat = game.to_move()[0]
            moves = game.moves_of(seat)
            if undealt and dealt[seat] in moves:
                move = dealt[seat]
                undealt -= 1
            elif len(moves) == 1:
                move = moves[0]
            else:
                move = _ask(bots[seat], game, seat, moves, rng)
            game.play(seat, move, stats.before(game, move))
        while round_in_play < game.round:
            round_in_play += 1
            after_rounds.append(game.copy())
            if len(after_rounds) > round_in_play - round_in_play // 2:
                del after_rounds[0]
    stats.close(game)
    return after_rounds[0] if after_rounds else None


def _ask(bot: Any, game: Game, seat: int, moves: tuple[Move, ...], rng: Random) -> Move:
    """Another package's bot sees only an imagined game, and may answer in notation."""
    if type(bot) in TRUSTED:
        move: Move = bot.pick(game, seat, moves)
        return move
    choice: object = bot.choose(game.imagine(seat, rng), seat)
    if isinstance(choice, Move):
        return choice
    written = game.rulebook.moves.get(str(choice))
    if written is None:
        raise IllegalMove("unknown_move", move=ascii(choice)[:60])
    return written
