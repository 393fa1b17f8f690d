"""Star of Africa on the shelf: its presets, and the way to all else that it supplies."""

from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any, Final

from paddlestar.engine.box import Box
from paddlestar.engine.data import Chapter, Settings
from paddlestar.engine.features import Features
from paddlestar.engine.inventions.menu import Menu, menu
from paddlestar.engine.inventions.words import rule_key
from paddlestar.engine.judge import Judge
from paddlestar.engine.listing import Listing
from paddlestar.engine.observer import Observer
from paddlestar.engine.rule import Rule
from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.text_board import TextBoard
from paddlestar.games.star.classic.tokens import COUNTED, mix_for
from paddlestar.games.star.contents import BASICS, CLASSIC, HOUSE_RULES
from paddlestar.games.star.custom import showing
from paddlestar.games.star.custom.ideas import ideas
from paddlestar.games.star.custom.lexicon import StarLexicon
from paddlestar.games.star.custom.rules import home_made
from paddlestar.games.star.custom.setting import SETTING as CUSTOM
from paddlestar.games.star.custom.wording import texts_of
from paddlestar.games.star.features import StarFeatures
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.judge.judge import StarJudge
from paddlestar.games.star.judge.weights import tuned
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.library import map_of, own_scenery
from paddlestar.games.star.maps.placing import homeless, placed
from paddlestar.games.star.maps.setting import SETTING as MAP
from paddlestar.games.star.maps.wording import map_texts
from paddlestar.games.star.observer.observer import StarObserver
from paddlestar.games.star.routes import Routes
from paddlestar.games.star.rule import CHARACTERS, StarRule
from paddlestar.games.star.rulebook import StarRulebook
from paddlestar.games.star.text_board.text_board import StarTextBoard
from paddlestar.games.star.wire import StarBoard
from paddlestar.texts import Voice

NOUNS: Final = ("star", "ruby", "emerald", "topaz", "robber", "horseshoe", "pilgrim", "praise")


def _additions(in_force: list[Listing], characters: list[str]) -> dict[str, str]:
    """The basic rules have sentences that hold only with some house rules, or only without."""
    holds = {
        "characters": bool(characters),
        "mixed_travel": any(each.key == "mixed_travel" for each in in_force),
        "house_rules": any(each in HOUSE_RULES for each in in_force),
    }
    return {name: "on" if is_on else "off" for name, is_on in holds.items()}


class StarBox(Box):
    def __init__(self) -> None:
        contents = [*CLASSIC, *HOUSE_RULES]
        classic: Settings = {each.key: False for each in HOUSE_RULES}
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
            "nordic": classic | {"map": "nordic"},
        }
        # A rule that is named after a place follows that place's name.
        places = AFRICA.ids[: AFRICA.stops]
        rules = [each.key for each in contents if each.key.replace("_", "-") not in places]
        super().__init__("star", 2, 6, contents, presets, [MAP, CUSTOM], [*places, *rules, *NOUNS])
        self.has_referee = self.has_own_board = True
        self.first_seat_begins = False
        self.title = "star.title"
        self.groups = list(dict.fromkeys([BASICS, CHARACTERS, *self.groups]))

    def seats_allowed(self, settings: Settings) -> int:
        """With a home-made character there is room for all: those who pick last may get none."""
        if any(each.get("kind") == "character" for each in settings["custom"]):
            return self.most_players
        return min(len(self.characters(settings)), self.most_players) or self.most_players

    def characters(self, settings: Settings) -> list[str]:
        listed = self.listed_in_force(settings)
        own = [n for n, each in enumerate(settings["custom"], 1) if each.get("kind") == "character"]
        usual = [each.key for each in listed if issubclass(each.kind, Character)]
        return usual + [rule_key(place) for place in own]

    def menu(self, settings: Settings) -> Menu:
        return menu(self._lexicon(settings), ideas(map_of(settings)), showing.pictures())

    def carried_over(self, standings: Sequence[int], winners: Sequence[int]) -> Settings:
        """The poorest pick first, and the winners last."""
        losers = [seat for seat in range(len(standings)) if seat not in winners]
        return {"pick_order": [*sorted(losers, key=standings.__getitem__), *winners]}

    def listed_in_force(self, settings: Settings) -> list[Listing]:
        return super().listed_in_force(placed(settings, map_of(settings)))

    def rules_in_force(self, settings: Settings) -> list[Rule]:
        return [*self._listed_rules(settings), *self._home_made(settings)]

    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        return StarRulebook(self, players, settings, map_of(settings))

    def chapters(self, settings: Settings) -> list[Chapter]:
        on = map_of(settings)
        unplaced, settings = homeless(settings, on), placed(settings, on)
        chapters = {
            each["rule"]: each
            for each in super().chapters(settings)
            if each["rule"] not in unplaced
        }
        mix = mix_for(on.cities - on.first_town, [settings[key] for key in COUNTED])
        chapters["tokens"]["values"].update(zip(COUNTED, mix, strict=False))
        additions = _additions(self.listed_in_force(settings), self.characters(settings))
        for chapter in chapters.values():
            if chapter["group"] == BASICS:
                chapter["values"].update(additions)
        for each in self.settings.values():
            if each.kind == "place" and each.rule in chapters and settings[each.key] in on.numbers:
                stop = on.routes([]).nearest_stop(on.numbers[settings[each.key]])
                chapters[each.rule]["values"][f"{each.name}_near"] = on.ids[stop]
        found = [*chapters.values(), *showing.chapters(settings)]
        return sorted(found, key=lambda each: [*self.groups, CUSTOM.group].index(each["group"]))

    def board(self, settings: Settings) -> StarBoard:
        listed, lexicon = self._listed_rules(settings), self._lexicon(settings)
        on = map_of(settings)
        rules = [*listed, *self._home_made(settings)]
        routes, data = self._routes(settings), on.data
        return {
            **data,
            "game": self.name,
            "places": [each for each in data["places"] if on.numbers[each["id"]] in routes.spaces],
            "routes": routes.data,
            "marks": data["marks"] | {k: at for rule in rules for k, at in rule.marks().items()},
            "rules": [rule.key for rule in listed],
            "house_rules": any(each.is_on(settings) for each in HOUSE_RULES),
            "unplaced": homeless(settings, on),
            "custom": showing.signs(lexicon, settings),
            "verbs": {verb.name: verb.look() for rule in rules for verb in rule.verbs()},
            "cues": {kind: cue for rule in rules for kind, cue in rule.cues().items()},
            "art": "".join([_own_drawings().get(rule.key, "") for rule in listed])
            + own_scenery(on)
            + showing.art(lexicon),
        }

    def texts_in(self, language: str, settings: Settings) -> dict[str, str]:
        on, names = map_of(settings), settings["names"]
        if on is AFRICA:
            renamed = super().texts_in(language, settings)
        else:
            others = {key: name for key, name in names.items() if key not in on.numbers}
            renamed = super().texts_in(language, settings | {"names": others})
            renamed = map_texts(on, language, names, renamed)
        if not settings["custom"]:
            return renamed
        return renamed | texts_of(self._lexicon(settings), placed(settings, on), language, renamed)

    def is_measured(self, settings: Settings) -> bool:
        return map_of(settings) is AFRICA

    def judge(self, rulebook: Rulebook) -> Judge:
        assert isinstance(rulebook, StarRulebook)
        return StarJudge(rulebook, tuned())

    def observer(self, rulebook: Rulebook) -> Observer:
        return StarObserver(rulebook)

    def features(self, rulebook: Rulebook) -> Features:
        assert isinstance(rulebook, StarRulebook)
        return StarFeatures(rulebook)

    def text_board(self, rulebook: Rulebook, voice: Voice) -> TextBoard:
        assert isinstance(rulebook, StarRulebook)
        return StarTextBoard(rulebook, self.board(rulebook.settings), voice)

    def warnings(self, settings: Settings) -> list[str]:
        on, rules = map_of(settings), self._listed_rules(settings) + self._home_made(settings)
        can_leave = any(rule.frees_the_stranded() for rule in rules)
        warnings = showing.warnings(self._lexicon(settings), placed(settings, on))
        names = {
            k: name for k, name in settings["names"].items() if on is AFRICA or k not in on.numbers
        }
        warnings += super().warnings(settings | {"names": names})
        return warnings if can_leave else ["star.warning.stranded", *warnings]

    def _listed_rules(self, settings: Settings) -> list[StarRule]:
        rules: list[Any] = super().rules_in_force(placed(settings, map_of(settings)))
        return rules

    def _home_made(self, settings: Settings) -> list[StarRule]:
        if not settings["custom"]:
            return []
        return home_made(self._lexicon(settings), placed(settings, map_of(settings)))

    def _lexicon(self, settings: Settings) -> StarLexicon:
        return StarLexicon(settings["custom"], self._routes(settings))

    def _routes(self, settings: Settings) -> Routes:
        return map_of(settings).routes([each.key for each in self.listed_in_force(settings)])


@cache
def _own_drawings() -> dict[str, str]:
    """By rule: the SVG file beside its module."""
    files = resources.files("paddlestar.games.star.house").iterdir()
    return {file.name[:-4]: file.read_text("utf-8") for file in files if file.name.endswith(".svg")}


BOX: Final = StarBox()
