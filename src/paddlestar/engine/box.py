"""A game as it stands on the shelf."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from importlib import import_module, resources
from typing import Any

from paddlestar.engine.data import Chapter, Settings
from paddlestar.engine.features import Features
from paddlestar.engine.game import Game
from paddlestar.engine.inventions.menu import Menu
from paddlestar.engine.judge import Judge
from paddlestar.engine.listing import Listing
from paddlestar.engine.observer import Observer
from paddlestar.engine.playouts import PlayoutJudge
from paddlestar.engine.plugins import plugins_of
from paddlestar.engine.rule import Rule
from paddlestar.engine.rulebook import Rulebook, shared_rulebook
from paddlestar.engine.settings import LONGEST_NAME, Setting, whole_number
from paddlestar.engine.sources import MAP, override
from paddlestar.engine.text_board import TextBoard
from paddlestar.errors import RulesError, brief
from paddlestar.texts import LANGUAGES
from paddlestar.texts.doubtful_names import name_warnings
from paddlestar.texts.renaming import renamed
from paddlestar.texts.voice import Voice


class Box:
    """All that the rest of the program knows of a game. Each game's `box` module has one, `BOX`.

    `contents` lists its rules, and `presets` give what differs from their settings' defaults; the
    first is the default preset. `more` are settings that belong to no one rule. `renamable` are
    the rules and places to which a rule set may give names of its own: by default, the rules.
    """

    def __init__(
        self,
        name: str,
        fewest_players: int,
        most_players: int,
        contents: list[Listing],
        presets: dict[str, Settings],
        more: Sequence[Setting] = (),
        renamable: Sequence[str] = (),
    ) -> None:
        self.name = name
        self.fewest_players = fewest_players
        self.most_players = most_players
        self.has_referee = False  # whether its games take corrections
        self.has_own_board = False  # or else it has buttons, and is not on the home page
        self.first_seat_begins = True  # or else the game draws lots
        self.title = ""  # the text of what the highest in the standings is called, if anything
        self.plugins = plugins_of(name)
        self.contents = [*contents, *self.plugins]
        self.groups = list(dict.fromkeys([each.group for each in self.contents]))  # as read
        nameable = tuple(renamable or [each.key for each in contents])
        settings = [
            *[each for listing in contents for each in listing.settings],
            *more,
            *[each for plugin in self.plugins for each in plugin.settings],
            Setting("names", "names", "names", "names", {}, 1, LONGEST_NAME, nameable, "custom"),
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
        is_usual = count is not None and count <= self.most_players
        most = self.most_players if is_usual else self.most_seats(settings)
        if count is None or not self.fewest_players <= count <= most:
            raise RulesError(
                "player_count",
                game=self.name,
                players=brief(players),
                low=self.fewest_players,
                high=self.most_seats(settings),
            )
        book = self._latest  # comparing settings is much quicker than making a key of them
        if book is None or book.players != count or book.settings != settings:
            try:
                book = self._latest = shared_rulebook(self, count, json.dumps(settings))
            except RulesError as refusal:
                self._add_label(refusal)
                raise
        return book.new_game()

    def settings_on(self, settings: Settings) -> dict[str, Setting]:
        """With the choices that they have on the map of those settings."""
        if MAP not in self.settings:
            return self.settings
        return self.settings | self.settings[MAP].followers(settings[MAP], self.settings)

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

    def most_seats(self, settings: Settings) -> int:
        """What the box says, unless a house rule lets in more."""
        return max(self.most_players, self.seats_allowed(settings))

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

        A rule that is off by default needs no line in the file. Any other new setting joins it
        with the value that gives the game as it was without it.
        """
        file = resources.files(type(self).__module__.rpartition(".")[0]) / "record-1.json"
        frozen: Settings = json.loads(file.read_bytes()) if file.is_file() else {}
        return {key: each.default for key, each in self.settings.items()} | frozen

    def listed_in_force(self, settings: Settings) -> list[Listing]:
        return [each for each in self.contents if each.is_on(settings)]

    def rules_in_force(self, settings: Settings) -> list[Rule]:
        return [each.rule(settings) for each in self.listed_in_force(settings)]

    def chapters(self, settings: Settings) -> list[Chapter]:
        """The rules in force, in reading order."""
        listed = self.listed_in_force(settings)
        return [
            each.chapter(settings)
            for group in self.groups
            for each in listed
            if each.group == group
        ]

    # Each game answers this.

    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        """Raises `RulesError` if the settings cannot be played together."""
        raise NotImplementedError

    # And may answer these, in place of what works for any game.

    def board(self, settings: Settings) -> Mapping[str, Any]:
        """What the page draws once, before any position."""
        return {}

    def menu(self, settings: Settings) -> Menu:
        """What can be said in a home-made rule, beside those that the settings have."""
        raise RulesError("unknown_setting", setting="custom", hint="hint.list_settings")

    def characters(self, settings: Settings) -> list[str]:
        """The rules of which each player picks one."""
        return []

    def carried_over(self, standings: Sequence[int], winners: Sequence[int]) -> Settings:
        """The settings that one game's result gives the next."""
        return {}

    def is_measured(self, settings: Settings) -> bool:
        """Whether the coach's chances have been checked against games on this board."""
        return True

    def judge(self, rulebook: Rulebook) -> Judge:
        return PlayoutJudge()

    def observer(self, rulebook: Rulebook) -> Observer:
        """What the lab needs to know of this game."""
        return Observer(rulebook)

    def features(self, rulebook: Rulebook) -> Features:
        return Features()

    def text_board(self, rulebook: Rulebook, voice: Voice) -> TextBoard:
        return TextBoard(rulebook, voice)

    def warnings(self, settings: Settings) -> list[str]:
        """The keys of texts on what is legal in these settings but may spoil a game."""
        return list(self._name_warnings(LANGUAGES[0], settings))


def _box_in(module: str) -> Box:
    box: Box = import_module(module).BOX
    return box
