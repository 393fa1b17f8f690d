"""A game as it stands on the shelf, and its rules once a table has settled them."""

from __future__ import annotations

import json
from functools import lru_cache
from importlib import import_module, resources
from typing import TYPE_CHECKING, Any, Final

from paddlestar.engine.budget import MB
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.move import Move
from paddlestar.engine.plugins import plugins_of
from paddlestar.engine.settings import LONGEST_NAME, Setting, whole_number
from paddlestar.engine.sources import override
from paddlestar.errors import RulesError, brief
from paddlestar.texts import LANGUAGES
from paddlestar.texts.doubtful_names import name_warnings
from paddlestar.texts.renaming import renamed

if TYPE_CHECKING:
    from paddlestar.engine.features import Features
    from paddlestar.engine.game import Game
    from paddlestar.engine.judge import Judge
    from paddlestar.engine.observer import Observer
    from paddlestar.engine.sketch import Sketch
    from paddlestar.texts import Voice

RULEBOOK_BYTES: Final = MB  # about the most that one grows to in play, without its judge
KEPT_BYTES: Final = 24 * MB  # of rulebooks, for games that have yet to begin


class Box:
    """All that the rest of the program knows of a game. Each game's `box` module has one, `BOX`.

    `presets` give what differs from the settings' own defaults; the first is the default preset.
    `renamable` are the rules and places to which a rule set may give names of its own.
    """

    def __init__(
        self,
        name: str,
        fewest_players: int,
        most_players: int,
        settings: list[Setting],
        presets: dict[str, Settings],
        renamable: list[str],
    ) -> None:
        self.name = name
        self.fewest_players = fewest_players
        self.most_players = most_players
        self.has_referee = False  # whether its games take corrections
        self.first_seat_begins = True  # or else the game draws lots
        self.plugins = plugins_of(name)
        settings = [
            *settings,
            *[each for plugin in self.plugins for each in plugin.settings],
            Setting(
                "names", "names", "names", "names", {}, 1, LONGEST_NAME, (*renamable,), "custom"
            ),
        ]
        self.settings = {each.key: each for each in settings}
        defaults = {each.key: each.default for each in settings}
        self.presets = {preset: defaults | changes for preset, changes in presets.items()}
        self.default_preset = next(iter(presets))
        self._latest: Rulebook | None = None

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
                try:
                    settings = override(settings, source, self.settings)
                except RulesError as refusal:
                    self._add_label(refusal)
                    raise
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
        book = self._latest  # comparing settings is much quicker than making a key of them
        if book is None or book.players != count or book.settings != settings:
            try:
                book = self._latest = _rulebook(self, count, json.dumps(settings))
            except RulesError as refusal:
                self._add_label(refusal)
                raise
        return book.new_game()

    def differences(self, preset: str, settings: Settings) -> list[str]:
        """The keys of the settings that are not the preset's."""
        return [key for key, usual in self.presets[preset].items() if settings[key] != usual]

    def label(self, setting: Setting) -> str:
        """The key of the text that names a setting. A rule's switch goes by the rule's name."""
        text = "name" if setting.name == "on" else f"setting.{setting.name}"
        return f"{self.name}.{setting.rule}.{text}"

    def _add_label(self, refusal: RulesError) -> None:
        """Adds the keys of the texts that name the setting at fault, and its rule."""
        setting = self.settings.get(refusal.details.get("setting", ""))
        if setting is not None:
            texts = [f"{self.name}.{setting.rule}.name", self.label(setting)]
            refusal.details["label"] = list(dict.fromkeys(texts))

    def seats_needed(self, settings: Settings) -> int:
        """The fewest players who have every seat that the settings name."""
        needs = [each.seats_needed(settings[key]) for key, each in self.settings.items()]
        return max(self.fewest_players, *needs)

    def seats_allowed(self, settings: Settings) -> int:
        """The most players that these settings have room for."""
        return self.most_players

    def recorded(self, settings: Settings) -> Settings:
        """Less the plug-ins that are off, so that the record opens where they are not installed."""
        off = [plugin.key for plugin in self.plugins if not settings[plugin.key]]
        return {key: value for key, value in settings.items() if self.settings[key].rule not in off}

    def texts(self, settings: Settings) -> dict[str, dict[str, str]]:
        """By language, the texts that these settings add or change, for a `Voice` to prefer."""
        return {language: self.texts_in(language, settings) for language in LANGUAGES}

    def texts_in(self, language: str, settings: Settings) -> dict[str, str]:
        texts = renamed(self.name, language, settings["names"])
        return texts | self._name_warnings(language, settings)

    def _name_warnings(self, language: str, settings: Settings) -> dict[str, str]:
        nameable = self.settings["names"].choices
        return name_warnings(self.name, language, settings["names"], nameable, self.settings)

    def first_release(self) -> Settings:
        """What a version 1 record means by each setting that it leaves out. Never changed.

        A new setting joins the file with the value that gives the game as it was without it.
        """
        package = type(self).__module__.rpartition(".")[0]
        frozen: Settings = json.loads((resources.files(package) / "record-1.json").read_bytes())
        return frozen | {
            each.key: each.default for plugin in self.plugins for each in plugin.settings
        }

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

    def observer(self, rulebook: Rulebook) -> Observer:
        """What the lab needs to know of this game."""
        raise NotImplementedError

    def features(self, rulebook: Rulebook) -> Features:
        raise NotImplementedError

    def sketch(self, rulebook: Rulebook, voice: Voice) -> Sketch:
        raise NotImplementedError

    def warnings(self, settings: Settings) -> list[str]:
        """The keys of texts on what is legal in these settings but may spoil a game."""
        return list(self._name_warnings(LANGUAGES[0], settings))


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


@lru_cache(maxsize=KEPT_BYTES // RULEBOOK_BYTES)
def _rulebook(box: Box, players: int, settings_json: str) -> Rulebook:
    settings = json.loads(settings_json)
    for key, each in box.settings.items():
        if each.seats_needed(settings[key]) > players:
            raise RulesError("no_such_seats", setting=key, last=players - 1)
    return box.rulebook(players, settings)


def rulebooks_made() -> int:
    """Its rules refer back to it, so only a full garbage collection frees a rulebook."""
    return _rulebook.cache_info().misses


def _box_in(module: str) -> Box:
    box: Box = import_module(module).BOX
    return box
