"""Other people's bots, good and bad. The tests install them through entry points."""

import os
import time

from paddlestar.bots import Bot


class Last(Bot):
    def pick(self, game, seat, moves):
        assert game.history is None, "Only an imagined game may be handed over."
        assert not hasattr(os, "nice") or os.nice(0) > int(os.environ["SERVERS_NICENESS"])
        return moves[-1]


class Raises(Bot):
    def pick(self, game, seat, moves):
        raise ZeroDivisionError


class Exits(Bot):
    def pick(self, game, seat, moves):
        os._exit(1)


class Stalls(Bot):
    def pick(self, game, seat, moves):
        time.sleep(600)


class Cheats(Bot):
    def pick(self, game, seat, moves):
        return "card 9"


class Muddles(Bot):
    def pick(self, game, seat, moves):
        return next(move for move in game.all_moves() if move not in moves)
