"""All that an invention can say in Niagara, and the setting that holds a rule set's."""

from dataclasses import dataclass
from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.inventions import common
from paddlestar.engine.inventions.grammar import MOST_INVENTIONS, Inventions
from paddlestar.engine.inventions.lexicon import THINGS, Lexicon, Name
from paddlestar.engine.inventions.words import (
    ALWAYS,
    CHOOSES,
    KEY,
    NAME,
    OF_WHOM,
    ON_WHOM,
    OTHER,
    Moment,
    Vocabulary,
    Word,
    change,
    condition,
    effect,
    flag,
    how,
    number,
    one,
    some,
)
from paddlestar.games.niagara.cards import HIGHEST_POSSIBLE, card_name
from paddlestar.games.niagara.custom import words
from paddlestar.games.niagara.river import GEM_NAMES, LOST, PLACE_NAMES
from paddlestar.texts import Voice

GEMS: Final[list[str]] = [*GEM_NAMES, "gem"]  # the last is one of any colour
PLACES: Final[list[str]] = list(PLACE_NAMES[:LOST])
CARDS: Final[list[str]] = [card_name(card) for card in range(HIGHEST_POSSIBLE + 1)]
MOVED: Final = ["swept"]
WEATHER: Final = ["weather_moved", "spared"]

MOMENTS: Final[list[Moment]] = [
    Moment("ends_trip"),
    Moment("loads"),
    Moment("steals", OTHER),
    Moment("brings_home"),
    Moment("falls"),
    Moment("flows"),
    Moment("turn_starts"),
    Moment("turn_ends"),
    Moment("round_starts"),
    Moment("round_ends"),
    Moment("game_starts"),
    Moment(CHOOSES, OTHER),
    Moment(ALWAYS),
]

WORDS: Final[list[Word]] = [
    condition(some("at", "places", PLACES), words.is_at, OF_WHOM),
    condition(some("carries", "gems", GEMS), words.carries, OF_WHOM),
    condition(number("weather_at_least", 2, -3, 4), words.weather_at_least),
    condition(number("weather_at_most", 0, -3, 4), words.weather_at_most),
    condition(number("gems_at_least", 3, 1, 50), words.has_at_least, OF_WHOM),
    condition(number("gems_at_most", 0, 0, 50), words.has_at_most, OF_WHOM),
    condition(some("played", "cards", CARDS), words.has_played, OF_WHOM),
    *common.conditions(GEMS),
    effect(number("drift", 1, 1, 7), words.drift, ON_WHOM, tells=MOVED, sets_off=True),
    effect(number("paddle", 1, 1, 7), words.paddle, ON_WHOM, tells=MOVED, sets_off=True),
    effect(
        one("carry_to", "places", PLACES), words.be_carried, ON_WHOM, tells=MOVED, sets_off=True
    ),
    effect(flag("spill"), words.spill, ON_WHOM, tells=["spilled"]),
    effect(flag("rescue"), words.rescue, ON_WHOM, tells=["canoe_returned"]),
    effect(number("worsen_weather", 1, 1, 3), words.change_weather, tells=WEATHER),
    effect(number("calm_weather", 1, 1, 3), words.change_weather, tells=WEATHER),
    effect(number("lose_turns", 1, 1, 3), words.lose_turns, ON_WHOM, tells=["delayed"]),
    *common.effects(GEMS),
    change(number("points", 1, 1, 3), how("more", "less"), tells=["points_changed"]),
    change(number("flow", 1, 1, 3), how("more", "less")),
]

VOCABULARY: Final = Vocabulary(
    "niagara",
    {
        "rule": [
            NAME,
            common.when(MOMENTS),
            number("price", 0, 0, 3),
            common.WAIT,
            common.EITHER,
            common.USES,
        ],
        "card": common.CARD,
    },
    MOMENTS,
    WORDS,
)


@dataclass(frozen=True)
class NiagaraInventions(Inventions):
    def vocabulary(self) -> Vocabulary:
        return VOCABULARY


SETTING: Final = NiagaraInventions(KEY, KEY, KEY, KEY, [], 0, MOST_INVENTIONS, (), KEY)


class NiagaraLexicon(Lexicon):
    def __init__(self, custom: list[Json]) -> None:
        super().__init__(VOCABULARY, custom)
        for index, place in enumerate(PLACES):
            self.add("places", place, f"niagara.place.{place}", index)
        for index, card in enumerate(CARDS):
            self.add("cards", card, f"niagara.card.{card}", index)
        for among in ("gems", THINGS):
            for index, gem in enumerate(GEMS):
                is_any = gem == "gem"
                name = self.add(
                    among, gem, "niagara.word.gem" if is_any else f"niagara.gem.{gem}", index
                )
                name.one = "niagara.word.a_gem" if is_any else f"niagara.a_gem.{gem}"
        self.add_things()

    def say(self, voice: Voice, among: str, name: Name, form: str = "name") -> str:
        if among == "places" and form == "to":
            return voice.say(f"niagara.to.{name.key}")
        return super().say(voice, among, name, form)
