"""Finds a bot by its name: one of ours, or a guest."""

from typing import Any, Final

from paddlestar.bots import guests
from paddlestar.bots.bot import Bot
from paddlestar.bots.guests import BotFile
from paddlestar.bots.hard import HardBot
from paddlestar.bots.levels import EasyBot, NormalBot, RandomBot
from paddlestar.errors import RulesError, brief

QUICK: Final[dict[str, type[Bot]]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot}
OURS: Final[list[str]] = [*QUICK, "hard"]


def bot_names() -> list[str]:
    """Ours from the weakest to the strongest, and then the guests. No guest is imported."""
    return OURS + sorted(_guests())


def unfit_for(game: str) -> list[str]:
    """The invited bots that do not play it. An installed one is not imported to find out."""
    return [name for name, file in guests.invited().items() if not guests.plays(name, file, game)]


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
        if (source := _guests().get(name)) is not None:
            return guests.new_guest(name, source, seed)
    raise RulesError("unknown_bot", bot=brief(name), known=bot_names())


def check_bot(name: Any, game: str, source: Any = None) -> None:
    """Refuses a bot that cannot be made, or does not play the game. A `source` is not looked up."""
    if source is None:
        new_bot(name)
        source = _guests().get(name)
    else:
        guests.new_guest(name, source, None)
    if source is not None and not guests.plays(name, source, game):
        raise RulesError("bot_plays_other_games", bot=name, game=game)


def invite(place: str) -> None:
    """From now on the class at `file.py:Class` goes by its name, here and in new processes."""
    if not guests.names_a_file(place):
        raise RulesError("not_a_bot_file", place=brief(place))
    file = BotFile(place)
    if file.name in bot_names():
        raise RulesError("bot_name_taken", bot=file.name)
    guests.new_guest(file.name, file, None)
    guests.add_invited(file)


def _guests() -> dict[str, Any]:
    found: dict[str, Any] = {**guests.installed(), **guests.invited()}
    return {name: source for name, source in found.items() if name not in OURS}
