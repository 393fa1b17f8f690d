"""All that another package imports to add a house rule or a bot. See docs/plugins.md."""

from paddlestar.bots.bot import Bot
from paddlestar.engine.event import Event
from paddlestar.engine.memory import Note
from paddlestar.engine.settings import pounds, setting, switch
from paddlestar.games.niagara.gifts import award_gem, forfeit_gem
from paddlestar.games.niagara.rule import NiagaraRule
from paddlestar.games.star.dice import face
from paddlestar.games.star.maps.africa import SPACE
from paddlestar.games.star.money import pay, receive
from paddlestar.games.star.rule import StarRule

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
