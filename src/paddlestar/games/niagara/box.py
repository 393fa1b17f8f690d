"""Niagara as the rest of the program knows it."""

from typing import Final

from paddlestar.engine.box import Box
from paddlestar.engine.data import Chapter, Settings
from paddlestar.engine.features import Features
from paddlestar.engine.inventions.menu import Menu, menu
from paddlestar.engine.judge import Judge
from paddlestar.engine.listing import PLUGINS
from paddlestar.engine.observer import Observer
from paddlestar.engine.rule import Rule
from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.settings import who_has
from paddlestar.engine.text_board import TextBoard
from paddlestar.games.niagara.cards import CARDS_IN, card_name, full_hand
from paddlestar.games.niagara.contents import AS_SOLD, HOUSE_RULES
from paddlestar.games.niagara.custom import showing
from paddlestar.games.niagara.custom.rules import home_made
from paddlestar.games.niagara.custom.vocabulary import SETTING as CUSTOM
from paddlestar.games.niagara.custom.vocabulary import NiagaraLexicon
from paddlestar.games.niagara.features import NiagaraFeatures
from paddlestar.games.niagara.game import MOST_PLAYERS
from paddlestar.games.niagara.judge.judge import NiagaraJudge
from paddlestar.games.niagara.judge.weights import tuned
from paddlestar.games.niagara.observer.observer import NiagaraObserver
from paddlestar.games.niagara.river import (
    ARM_NAMES,
    COLOURS,
    COURSES,
    DEPTH,
    GEM_NAMES,
    LOST,
    PLACE_NAMES,
    SITE_BESIDE,
    gem_name,
)
from paddlestar.games.niagara.rule import HOUSE
from paddlestar.games.niagara.rulebook import NiagaraRulebook
from paddlestar.games.niagara.text_board import NiagaraTextBoard
from paddlestar.games.niagara.wire import NiagaraBoard
from paddlestar.texts import Voice

PRESETS: Final[dict[str, Settings]] = {
    "swedish": {},
    "publisher": {"split_points": False, "unload_at_sites": True, "finish_round": True},
}


class NiagaraBox(Box):
    def __init__(self) -> None:
        super().__init__("niagara", 2, 5, [*AS_SOLD, *HOUSE_RULES], PRESETS, [CUSTOM])
        self.has_own_board = True

    def seats_allowed(self, settings: Settings) -> int:
        return MOST_PLAYERS if settings["six_players"] else self.most_players

    def rules_in_force(self, settings: Settings) -> list[Rule]:
        return [*super().rules_in_force(settings), *home_made(settings["custom"])]

    def texts_in(self, language: str, settings: Settings) -> dict[str, str]:
        return super().texts_in(language, settings) | showing.texts_of(settings["custom"], language)

    def menu(self, settings: Settings) -> Menu:
        return menu(NiagaraLexicon(settings["custom"]), showing.ideas())

    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        return NiagaraRulebook(self, players, settings)

    def chapters(self, settings: Settings) -> list[Chapter]:
        """The texts of the game as it is sold quote each other's numbers."""
        chapters = super().chapters(settings)
        numbers = {each.key: settings[each.key] for rule in AS_SOLD for each in rule.settings}
        for chapter in chapters:
            if chapter["group"] not in (HOUSE, PLUGINS):
                chapter["values"] = numbers | who_has(settings["head_start"])
        return chapters + showing.chapters(settings["custom"])

    def board(self, settings: Settings) -> NiagaraBoard:
        return {
            "places": [
                {"name": PLACE_NAMES[place], "depth": DEPTH[place], "site": gem_name(site)}
                for place, site in enumerate(SITE_BESIDE[:LOST])
            ],
            "courses": {
                ARM_NAMES[arm]: [PLACE_NAMES[place] for place in course]
                for arm, course in enumerate(COURSES)
            },
            "gems": list(GEM_NAMES),
            "cards": [card_name(card) for card in CARDS_IN[full_hand(settings["highest_card"])]],
            "weather": {"low": settings["lowest_weather"], "high": settings["highest_weather"]},
            "signs": showing.signs(settings["custom"]),
        }

    def judge(self, rulebook: Rulebook) -> Judge:
        assert isinstance(rulebook, NiagaraRulebook)
        return NiagaraJudge(rulebook, tuned())

    def observer(self, rulebook: Rulebook) -> Observer:
        return NiagaraObserver(rulebook)

    def features(self, rulebook: Rulebook) -> Features:
        return NiagaraFeatures(rulebook)

    def text_board(self, rulebook: Rulebook, voice: Voice) -> TextBoard:
        return NiagaraTextBoard(rulebook, self.board(rulebook.settings), voice)

    def warnings(self, settings: Settings) -> list[str]:
        gems = settings["gems_per_site"]
        risks = {
            "few_gems": gems < settings["win_same"] and COLOURS * gems < 2 * settings["win_any"],
            "no_mercy": settings["canoe_price"] > 0 and not settings["mercy"],
            "dear_loading": settings["load_cost"] + 1 >= settings["highest_card"],
            "no_shared_wins": settings["richest_wins"] and not settings["finish_round"],
        }
        warnings = [f"niagara.warning.{risk}" for risk, applies in risks.items() if applies]
        return warnings + showing.warnings(settings["custom"]) + super().warnings(settings)


BOX: Final = NiagaraBox()
