"""All that another package imports to add a house rule or a bot. See docs/plugins.md."""

from paddlestar.bots.bot import Bot
from paddlestar.engine.event import Event
from paddlestar.engine.settings import pounds, setting, switch
from paddlestar.games.niagara.house_rule import HouseRule as NiagaraRule
from paddlestar.games.niagara.house_rule import award_gem, forfeit_gem
from paddlestar.games.star.board import SPACE
from paddlestar.games.star.dice import face
from paddlestar.games.star.memory import Note
from paddlestar.games.star.money import pay, receive
from paddlestar.games.star.rule import Rule as StarRule

__all__ = [
    "SPACE",
    "Bot",
    "Event",
    "NiagaraRule",
    "Note",
    "StarRule",
    "award_gem",
    "face",
    "forfeit_gem",
    "pay",
    "pounds",
    "receive",
    "setting",
    "switch",
]
