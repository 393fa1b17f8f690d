"""Computer players. Each plays any game, under any rules."""

from paddlestar.bots.bot import Bot
from paddlestar.bots.roster import bot_names, new_bot

__all__ = ["Bot", "bot_names", "new_bot"]
