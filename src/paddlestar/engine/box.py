"""A game as it stands on the shelf, and its rules once a table has settled them."""

from __future__ import annotations

import json
from functools import lru_cache
from importlib import import_module, resources
from typing import TYPE_CHECKING, Any

from paddlestar.engine.data import Json, Settings
from paddlestar.engine.move import Move
from paddlestar.engine.settings import Setting, brief, check_seats, override, whole_number
from paddlestar.errors import RulesError

if TYPE_CHECKING:
    from paddlestar.engine.game import Game
    from paddlestar.engine.judge import Judge


class Box:
    """All that the rest of the program knows of a game. Each game's `box` module has one, `BOX`.

    `presets` give what differs from the settings' own defaults; the first is the default preset.
    """

    def __init__(
        self,
        name: str,
        fewest_players: int,
        most_players: int,
        settings: list[Setting],
        presets: dict[str, Settings],
    ) -> None:
        self.name = name
        self.fewest_players = fewest_players
        self.most_players = most_players
        self.settings = {each.key: each for each in settings}
        defaults = {each.key: each.default for each in settings}
        self.presets = {preset: defaults | changes for preset, changes in presets.items()}
        self.default_preset = next(iter(presets))

    def __reduce__(self) -> tuple[Any, ...]:
        return _box_in, (type(self).__module__,)

    def settle(self, preset: object = None, *sources: object) -> Settings:
        """Every setting: the preset's, changed by each source in turn."""
        name = self.default_preset if preset is None else preset
        if not isinstance(name, str) or name not in self.presets:
            raise RulesError("unknown_preset", preset=brief(name), known=list(self.presets))
        settings = dict(self.presets[name])
        for source in sources:
            if source is not None:
                settings = override(settings, source, self.settings)
        return settings

    def new_game(self, players: object, settings: Settings) -> Game:
        """A game with settled settings. Games with the same rules share one rulebook."""
        count = whole_number(players)
        if count is None or not self.fewest_players <= count <= self.most_players:
            raise RulesError(
                "player_count",
                game=self.name,
                players=brief(players),
                low=self.fewest_players,
                high=self.most_players,
            )
        return _rulebook(self, count, json.dumps(settings)).new_game()

    def first_release(self) -> Settings:
        """What a version 1 record means by each setting that it leaves out. Never changed.

        A new setting joins the file with the value that gives the game as it was without it.
        """
        package = type(self).__module__.rpartition(".")[0]
        frozen: Settings = json.loads((resources.files(package) / "record-1.json").read_bytes())
        return frozen

    # Each game answers the rest.

    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        """Raises `RulesError` if the settings cannot be played together."""
        raise NotImplementedError

    def chapters(self, settings: Settings) -> list[Json]:
        """The rules in force, in reading order: `{"rule", "group", "values"}`.

        The texts `<game>.<rule>.name` and `<game>.<rule>.text` take those values.
        """
        raise NotImplementedError

    def board(self, settings: Settings) -> Json:
        """What the page draws once, before any position."""
        raise NotImplementedError

    def judge(self, rulebook: Rulebook) -> Judge:
        raise NotImplementedError

    def warnings(self, settings: Settings) -> list[str]:
        """The keys of texts on what is legal in these settings but may spoil a game."""
        return []


class Rulebook:
    """The rules of one table, worked out once: games and their copies share it."""

    def __init__(self, box: Box, players: int, settings: Settings) -> None:
        self.box = box
        self.players = players
        self.settings = settings
        self.moves: dict[str, Move] = {}  # every player's move, by its notation
        self.outcomes: dict[str, Move] = {}  # every move of chance
        self._judge: Judge | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _rulebook, (self.box, self.players, json.dumps(self.settings))

    def judge(self) -> Judge:
        if self._judge is None:
            self._judge = self.box.judge(self)
        return self._judge

    def new_game(self) -> Game:
        raise NotImplementedError


@lru_cache(maxsize=256)
def _rulebook(box: Box, players: int, settings_json: str) -> Rulebook:
    settings = json.loads(settings_json)
    check_seats(settings, box.settings, players)
    return box.rulebook(players, settings)


def _box_in(module: str) -> Box:
    box: Box = import_module(module).BOX
    return box
