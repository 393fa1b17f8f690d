"""Another package's bots, which misbehave on demand. `conftest` installs them."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

MADE = count(1)


class Plain:
    def __init__(self, seed=None):
        self.seed = seed
        self.rng = Random(seed)

    def choose(self, game, seat):
        assert game.history is None, "a bot is handed only an imagined game"
        return str(self.rng.choice(game.legal_moves(seat)))


class Trapped(Plain):
    """While the trap is set, one worker stops for good in mid-run, and says who it is."""

    def __init__(self, seed=None):
        super().__init__(seed)
        if next(MADE) % 200 == 0:
            trap = Path(os.environ["TRAP"])
            with suppress(FileNotFoundError):
                trap.rename(trap.with_name(f"caught-{os.getpid()}"))
                time.sleep(120)


class Faulty(Plain):
    def choose(self, game, seat):
        if self.seed % 10 == 0 and game.round == 2:
            raise ZeroDivisionError("<b>no luck</b>")
        return super().choose(game, seat)


class Deadly(Plain):
    """Takes its worker with it, in the same one game every time."""

    def choose(self, game, seat):
        if str(self.seed) == os.environ["FATAL_SEED"]:
            os._exit(9)
        return super().choose(game, seat)
