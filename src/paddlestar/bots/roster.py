"""Finds a bot by its name: one of ours, or a guest from another package."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Final

from paddlestar.bots.bot import Bot
from paddlestar.bots.hard import HardBot
from paddlestar.bots.levels import EasyBot, NormalBot, RandomBot
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.errors import RulesError, brief

QUICK: Final[dict[str, type[Bot]]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot}
OURS: Final[list[str]] = [*QUICK, "hard"]
ENTRY_POINTS: Final = "paddlestar.bots"


def bot_names() -> list[str]:
    """Ours from the weakest to the strongest, and then the guests. No guest is imported."""
    return OURS + sorted(_guests())


def is_quick(name: str) -> bool:
    """Whether a move of that bot can be trusted to take no time worth waiting for."""
    return name in QUICK


def new_bot(name: Any, seed: Any = None, *, seconds: float | None = None) -> Bot:
    """With the same seed, it makes the same choices, unless `seconds` cut `hard` short."""
    if isinstance(name, str):
        if name in QUICK:
            return QUICK[name](seed)
        if name == "hard":
            return HardBot(seed, seconds)
        if name in _guests():
            return _invite(_guests()[name], seed)
    raise RulesError("unknown_bot", bot=brief(name), known=bot_names())


class Guest(Bot):
    """Stands in for another package's bot, which need only have `choose`."""

    def __init__(self, guest: Any = None) -> None:
        super().__init__(0)
        self.guest = guest

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> object:
        return self.guest.choose(game, seat)


@cache
def _guests() -> dict[str, EntryPoint]:
    return {each.name: each for each in entry_points(group=ENTRY_POINTS) if each.name not in OURS}


def _invite(entry: EntryPoint, seed: Any) -> Bot:
    try:
        guest = entry.load()(seed)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise RulesError("broken_bot", bot=entry.name, cause=cause) from error
    return guest if isinstance(guest, Bot) else Guest(guest)
