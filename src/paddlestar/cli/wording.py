"""What several commands say of a game."""

from collections.abc import Iterator

from paddlestar.engine.box import Box
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.game import Game
from paddlestar.texts import Voice


def table_voice(language: str, seats: list[Json], game: Game) -> Voice:
    """Speaks of a record's seats by name, and in the words of the game's own rule set."""
    names = [
        seat.get("name") or Voice(language).say("common.player", {"number": number})
        for number, seat in enumerate(seats, 1)
    ]
    return Voice(language, names, game.rulebook.box.texts(game.settings))


def chapters(box: Box, settings: Settings, voice: Voice) -> Iterator[tuple[str, list[str]]]:
    """The heading and the paragraphs of each rule in force."""
    for chapter in box.chapters(settings):
        key, values = f"{box.name}.{chapter['rule']}", chapter["values"]
        paragraphs = voice.say(f"{key}.text", values).strip().split("\n\n")
        yield voice.say(f"{key}.name", values), [each.replace("\n", " ") for each in paragraphs]
