"""Star of Africa on the shelf: its rules in order, their settings, and the presets."""

from typing import Final

from paddlestar.engine.box import Box, Rulebook
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.event import snake_case
from paddlestar.engine.features import Features
from paddlestar.engine.judge import Judge
from paddlestar.engine.observer import Observer
from paddlestar.engine.plugins import GROUP as PLUGINS
from paddlestar.engine.settings import Setting, configured, declared, who_has
from paddlestar.engine.sketch import Sketch
from paddlestar.games.star.board import DATA, IDS, MARKS, SPACE, STOPS
from paddlestar.games.star.classic.cape_town import CapeTown
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.deck_passage import DeckPassage
from paddlestar.games.star.classic.flights import Flights
from paddlestar.games.star.classic.head_start import HeadStart
from paddlestar.games.star.classic.homecoming import Homecoming
from paddlestar.games.star.classic.setting_out import SettingOut
from paddlestar.games.star.classic.slave_coast import SlaveCoast
from paddlestar.games.star.classic.tokens import Tokens
from paddlestar.games.star.classic.travel import Travel
from paddlestar.games.star.classic.turns import Turns
from paddlestar.games.star.custom.rules import home_made
from paddlestar.games.star.custom.setting import SETTING as CUSTOM
from paddlestar.games.star.custom.setting import rule_key
from paddlestar.games.star.custom.wording import texts_of
from paddlestar.games.star.features import StarFeatures
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.house.contents import HOUSE_RULES
from paddlestar.games.star.judge.judge import StarJudge
from paddlestar.games.star.judge.weights import tuned
from paddlestar.games.star.observer.observer import StarObserver
from paddlestar.games.star.routes import Routes, open_routes
from paddlestar.games.star.rule import Rule
from paddlestar.games.star.rulebook import StarRulebook, check_needs
from paddlestar.games.star.sketch.sketch import StarSketch
from paddlestar.texts import Voice


class Entry:
    """A rule in the box. One that can be switched has its settings under its own name."""

    def __init__(self, kind: type[Rule], group: str, has_switch: bool, key: str = "") -> None:
        self.kind = kind
        self.group = group
        self.key = key or snake_case(kind.__name__)
        self.prefix = f"{self.key}." if has_switch else ""
        self.numbers = declared(kind, self.key, self.prefix, group)
        switch = Setting(self.key, self.key, "on", "switch", True, group=group)
        self.settings = [switch, *self.numbers] if has_switch else self.numbers

    def is_on(self, settings: Settings) -> bool:
        """Unless the setting with the rule's own name is off or empty."""
        return bool(settings.get(self.key, True))

    def rule(self, settings: Settings) -> Rule:
        rule: Rule = configured(self.kind, settings, self.prefix)
        rule.key = self.key
        return rule

    def chapter(self, settings: Settings) -> Json:
        values = {each.name: settings[each.key] for each in self.numbers}
        for each in self.numbers:
            if each.kind == "place":
                stop = open_routes([]).nearest_stop(SPACE[values[each.name]])
                values[f"{each.name}_near"] = IDS[stop]
            elif each.kind == "seat_pounds":
                values |= who_has(values[each.name])
            elif each.kind == "seats" and not each.is_order:
                values[f"{each.name}_listed"] = "some" if values[each.name] else "none"
        return {"rule": self.key, "group": self.group, "values": values}


BASICS: Final = "basics"
FIRST: Final[list[type[Rule]]] = [
    SettingOut,
    HeadStart,
    Turns,
    Travel,
    Flights,
    Tokens,
    SlaveCoast,
    Captors,
    CapeTown,
]
CLASSIC: Final[list[Entry]] = [
    *[Entry(kind, BASICS, False) for kind in FIRST],
    Entry(DeckPassage, BASICS, True),
]
HOUSE: Final[list[Entry]] = [
    Entry(kind, group, True) for group, kinds in HOUSE_RULES.items() for kind in kinds
]
HOMECOMING: Final = Entry(Homecoming, BASICS, False)
READING_ORDER: Final[list[str]] = [BASICS, "characters", *HOUSE_RULES, PLUGINS]


def _additions(in_force: list[Entry]) -> dict[str, str]:
    """The basic rules have sentences that hold only with some house rules, or only without."""
    holds = {
        "characters": any(issubclass(entry.kind, Character) for entry in in_force),
        "mixed_travel": any(entry.key == "mixed_travel" for entry in in_force),
        "house_rules": any(entry in HOUSE for entry in in_force),
    }
    return {name: "on" if is_on else "off" for name, is_on in holds.items()}


class StarBox(Box):
    def __init__(self) -> None:
        entries = [*CLASSIC, *HOUSE, HOMECOMING]
        settings = [*[each for entry in entries for each in entry.settings], CUSTOM]
        classic: Settings = {entry.key: False for entry in HOUSE}
        presets: dict[str, Settings] = {
            "ss": {"deck_passage": False},
            "classic": classic | {"slave_coast_turns": 3},
            "ss-fair": {  # docs/findings.md says how these were found
                "deck_passage": False,
                "flight_price": 400,
                "sailor.sea_bonus": 1,
                "livingstone.shortcut_factor": 3,
                "baron.flight_price": 50,
            },
        }
        # A rule that is named after a place follows that place's name.
        places = IDS[:STOPS]
        rules = [entry.key for entry in entries if entry.key.replace("_", "-") not in places]
        super().__init__("star", 2, 6, settings, presets, places + rules)
        self.has_referee = True
        self.first_seat_begins = False
        added = [Entry(plugin.kind, PLUGINS, True, plugin.key) for plugin in self.plugins]
        # In the order in which they are asked. Only home-made rules come after winning.
        self.entries = [*CLASSIC, *HOUSE, *added, HOMECOMING]

    def seats_allowed(self, settings: Settings) -> int:
        kinds = [entry.kind for entry in HOUSE if entry.is_on(settings)]
        return sum([issubclass(kind, Character) for kind in kinds]) or self.most_players

    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        rules = [entry.rule(settings) for entry in self._in_force(settings)]
        check_needs(rules)
        return StarRulebook(self, players, settings, rules + home_made(settings["custom"]))

    def chapters(self, settings: Settings) -> list[Json]:
        entries = sorted(self._in_force(settings), key=lambda one: READING_ORDER.index(one.group))
        chapters = [entry.chapter(settings) for entry in entries]
        additions = _additions(entries)
        for chapter in chapters:
            if chapter["group"] == BASICS:
                chapter["values"].update(additions)
        return chapters + [
            {"rule": rule["rule"], "group": CUSTOM.group, "values": {}}
            for rule in _keyed(settings["custom"])
        ]

    def board(self, settings: Settings) -> Json:
        entries = self._in_force(settings)
        routes = self._routes(settings)
        marks = dict(MARKS)
        for entry in entries:
            marks.update(entry.rule(settings).marks())
        return DATA | {
            "places": [place for place in DATA["places"] if SPACE[place["id"]] in routes.spaces],
            "routes": routes.data,
            "marks": marks,
            "rules": [entry.key for entry in entries],
            "house_rules": any(entry.is_on(settings) for entry in HOUSE),
            "custom": _keyed(settings["custom"]),
        }

    def texts_in(self, language: str, settings: Settings) -> dict[str, str]:
        renamed = super().texts_in(language, settings)
        voice = Voice(language, texts={language: renamed})
        return renamed | texts_of(settings["custom"], self._routes(settings), voice)

    def judge(self, rulebook: Rulebook) -> Judge:
        assert isinstance(rulebook, StarRulebook)
        return StarJudge(rulebook, tuned())

    def observer(self, rulebook: Rulebook) -> Observer:
        return StarObserver(rulebook)

    def features(self, rulebook: Rulebook) -> Features:
        assert isinstance(rulebook, StarRulebook)
        return StarFeatures(rulebook)

    def sketch(self, rulebook: Rulebook, voice: Voice) -> Sketch:
        return StarSketch(rulebook, voice)

    def warnings(self, settings: Settings) -> list[str]:
        can_leave = settings["deck_passage"] or settings["island_passage"]
        idle = [rule for rule in _keyed(settings["custom"]) if _is_never_met(rule, settings)]
        warnings = [f"star.{rule['rule']}.warning" for rule in idle]
        warnings += super().warnings(settings)
        return warnings if can_leave else ["star.warning.stranded", *warnings]

    def _in_force(self, settings: Settings) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_on(settings)]

    def _routes(self, settings: Settings) -> Routes:
        return open_routes([entry.key for entry in self._in_force(settings)])


def _keyed(custom: list[Json]) -> list[Json]:
    return [rule | {"rule": rule_key(number)} for number, rule in enumerate(custom, 1)]


def _is_never_met(rule: Json, settings: Settings) -> bool:
    if "characters" in rule and not any(settings[each] for each in rule["characters"]):
        return True
    return bool(settings["whale"]) and rule.get("at") == settings["whale.at"]


BOX: Final = StarBox()
