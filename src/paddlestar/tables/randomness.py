"""Where a table's chance, and its bots' whims, come from."""

from collections import deque
from collections.abc import Iterable
from random import Random, SystemRandom

from paddlestar.bots import new_bot
from paddlestar.engine.game import Game


class Randomness:
    """The operating system's generator, unless a test gives a seed or a script.

    `script` holds the next outcomes of chance, in notation; more can be appended at any time.
    """

    def __init__(self, seed: int | None = None, script: Iterable[str] = ()) -> None:
        self.rng = SystemRandom() if seed is None else Random(seed)
        self.script = deque(script)

    def chance(self, game: Game) -> str:
        return self.script.popleft() if self.script else game.sample_chance(self.rng).text

    def bot_move(self, level: str, game: Game, seat: int) -> str:
        """A new bot for each move: it remembers nothing, so a restart cannot change its play."""
        imagined, _, seed = self.question(game, seat)
        return str(new_bot(level, seed=seed).choose(imagined, seat))

    def question(self, game: Game, seat: int) -> tuple[Game, int, int]:
        """All that a bot or the coach is given: an imagined game, the seat and a seed."""
        seed = self.rng.getrandbits(64)
        return game.imagine(seat, self.rng), seat, seed
