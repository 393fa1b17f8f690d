"""Computer players, and the coach. Each serves any game, under any rules."""

from paddlestar.bots.bot import Bot, play_out
from paddlestar.bots.coach import chances, hint
from paddlestar.bots.hard import TABLE_SECONDS
from paddlestar.bots.reviews import review
from paddlestar.bots.roster import bot_names, check_bot, is_quick, new_bot

__all__ = [
    "TABLE_SECONDS",
    "Bot",
    "bot_names",
    "chances",
    "check_bot",
    "hint",
    "is_quick",
    "new_bot",
    "play_out",
    "review",
]
