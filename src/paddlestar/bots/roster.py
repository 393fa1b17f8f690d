"""Finds a bot by its name."""

from typing import Any, Final

from paddlestar.bots.bot import Bot
from paddlestar.bots.levels import NormalBot, RandomBot
from paddlestar.engine.settings import brief
from paddlestar.errors import RulesError

BOTS: Final[dict[str, type[Bot]]] = {"random": RandomBot, "normal": NormalBot}


def bot_names() -> list[str]:
    """From the weakest to the strongest."""
    return list(BOTS)


def new_bot(name: Any, seed: Any = None) -> Bot:
    """With the same seed, it makes the same choices."""
    if not isinstance(name, str) or name not in BOTS:
        raise RulesError("unknown_bot", bot=brief(name), known=bot_names())
    return BOTS[name](seed)
