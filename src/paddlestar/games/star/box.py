"""Star of Africa on the shelf: its rules in order, their settings, and the two presets."""

from typing import Final

from paddlestar.engine.box import Box, Rulebook
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.event import snake_case
from paddlestar.engine.judge import Judge
from paddlestar.engine.settings import Setting, configured, declared
from paddlestar.games.star.board import DATA, SPACE
from paddlestar.games.star.classic.cape_town import CapeTown
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.deck_passage import DeckPassage
from paddlestar.games.star.classic.flights import Flights
from paddlestar.games.star.classic.homecoming import Homecoming
from paddlestar.games.star.classic.setting_out import SettingOut
from paddlestar.games.star.classic.slave_coast import SlaveCoast
from paddlestar.games.star.classic.tokens import Tokens
from paddlestar.games.star.classic.travel import Travel
from paddlestar.games.star.classic.turns import Turns
from paddlestar.games.star.house.contents import HOUSE_RULES
from paddlestar.games.star.judge.judge import StarJudge
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.routes import open_routes
from paddlestar.games.star.rule import Rule
from paddlestar.games.star.rulebook import StarRulebook, check_needs


class Entry:
    """A rule in the box. One that can be switched has its settings under its own name."""

    def __init__(self, kind: type[Rule], group: str, has_switch: bool) -> None:
        self.kind = kind
        self.group = group
        self.key = snake_case(kind.__name__)
        self.prefix = f"{self.key}." if has_switch else ""
        self.numbers = declared(kind, self.key, self.prefix)
        self.switch = [Setting(self.key, self.key, "on", "switch", True)] if has_switch else []

    def is_on(self, settings: Settings) -> bool:
        return not self.switch or bool(settings[self.key])

    def rule(self, settings: Settings) -> Rule:
        rule: Rule = configured(self.kind, settings, self.prefix)
        rule.key = self.key
        return rule


BASICS: Final = "basics"
FIRST: Final[list[type[Rule]]] = [
    SettingOut,
    Turns,
    Travel,
    Flights,
    Tokens,
    SlaveCoast,
    Captors,
    CapeTown,
]
HOUSE: Final[list[Entry]] = [
    Entry(kind, group, True) for group, kinds in HOUSE_RULES.items() for kind in kinds
]
# In the order in which they are asked. Winning comes after all else that happens on arriving.
ENTRIES: Final[list[Entry]] = [
    *[Entry(kind, BASICS, False) for kind in FIRST],
    Entry(DeckPassage, BASICS, True),
    *HOUSE,
    Entry(Homecoming, BASICS, False),
]
READING_ORDER: Final[list[str]] = [BASICS, "characters", *HOUSE_RULES]


class StarBox(Box):
    def __init__(self) -> None:
        settings = [each for entry in ENTRIES for each in entry.switch + entry.numbers]
        classic: Settings = {entry.key: False for entry in HOUSE}
        presets: dict[str, Settings] = {
            "ss": {"deck_passage": False},
            "classic": classic | {"slave_coast_turns": 3},
        }
        super().__init__("star", 2, 6, settings, presets)

    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        rules = [entry.rule(settings) for entry in _in_force(settings)]
        check_needs(rules)
        return StarRulebook(self, players, settings, rules)

    def chapters(self, settings: Settings) -> list[Json]:
        entries = sorted(_in_force(settings), key=lambda entry: READING_ORDER.index(entry.group))
        return [
            {
                "rule": entry.key,
                "group": entry.group,
                "values": {each.name: settings[each.key] for each in entry.numbers},
            }
            for entry in entries
        ]

    def board(self, settings: Settings) -> Json:
        rules = [entry.key for entry in _in_force(settings)]
        routes = open_routes(rules)
        return DATA | {
            "places": [place for place in DATA["places"] if SPACE[place["id"]] in routes.spaces],
            "routes": routes.data,
            "rules": rules,
            "house_rules": any(entry.is_on(settings) for entry in HOUSE),
        }

    def judge(self, rulebook: Rulebook) -> Judge:
        assert isinstance(rulebook, StarRulebook)
        return StarJudge(rulebook, Weights())

    def warnings(self, settings: Settings) -> list[str]:
        can_leave = settings["deck_passage"] or settings["island_passage"]
        return [] if can_leave else ["star.warning.stranded"]


def _in_force(settings: Settings) -> list[Entry]:
    return [entry for entry in ENTRIES if entry.is_on(settings)]


BOX: Final = StarBox()
