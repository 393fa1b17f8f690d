"""Niagara as the rest of the program knows it."""

from typing import Final

from paddlestar.engine.box import Box, Rulebook
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.features import Features
from paddlestar.engine.judge import Judge
from paddlestar.engine.observer import Observer
from paddlestar.engine.settings import who_has
from paddlestar.engine.sketch import Sketch
from paddlestar.games.niagara.cards import CARDS_IN, card_name, full_hand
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
from paddlestar.games.niagara.rulebook import NiagaraRulebook
from paddlestar.games.niagara.settings import PRESETS, SETTINGS
from paddlestar.games.niagara.sketch import NiagaraSketch
from paddlestar.texts import Voice


class NiagaraBox(Box):
    def rulebook(self, players: int, settings: Settings) -> Rulebook:
        return NiagaraRulebook(self, players, settings)

    def chapters(self, settings: Settings) -> list[Json]:
        values = settings | who_has(settings["head_start"])
        del values["names"]
        chapters = [
            {"rule": rule, "group": group, "values": dict(values)}
            for group, rule, applies in _contents(settings)
            if applies
        ]
        return chapters + [each.chapter(settings) for each in self.plugins if settings[each.key]]

    def board(self, settings: Settings) -> Json:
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
        }

    def judge(self, rulebook: Rulebook) -> Judge:
        assert isinstance(rulebook, NiagaraRulebook)
        return NiagaraJudge(rulebook, tuned())

    def observer(self, rulebook: Rulebook) -> Observer:
        return NiagaraObserver(rulebook)

    def features(self, rulebook: Rulebook) -> Features:
        return NiagaraFeatures(rulebook)

    def sketch(self, rulebook: Rulebook, voice: Voice) -> Sketch:
        return NiagaraSketch(rulebook, voice)

    def warnings(self, settings: Settings) -> list[str]:
        gems = settings["gems_per_site"]
        risks = {
            "few_gems": gems < settings["win_same"] and COLOURS * gems < 2 * settings["win_any"],
            "no_mercy": settings["canoe_price"] > 0 and not settings["mercy"],
            "dear_loading": settings["load_cost"] + 1 >= settings["highest_card"],
        }
        warnings = [f"niagara.warning.{risk}" for risk, applies in risks.items() if applies]
        return warnings + super().warnings(settings)


def _contents(settings: Settings) -> list[tuple[str, str, bool]]:
    """Each chapter's group and rule, and whether it is in force."""
    canoes_cost = settings["canoe_price"] > 0
    return [
        ("basics", "river", True),
        ("basics", "head_start", bool(settings["head_start"])),
        ("basics", "round", True),
        ("turn", "trips", True),
        ("turn", "shared_points", settings["split_points"]),
        ("turn", "whole_points", not settings["split_points"]),
        ("turn", "stealing", settings["stealing"]),
        ("turn", "unloading", settings["unload_at_sites"]),
        ("turn", "weather", True),
        ("current", "flow", True),
        ("current", "lost_canoes", canoes_cost),
        ("current", "mercy", canoes_cost and settings["mercy"]),
        ("current", "free_canoes", not canoes_cost),
        ("ending", "winning", True),
        ("ending", "first_home", not settings["finish_round"]),
        ("ending", "last_turns", settings["finish_round"]),
    ]


RULES: Final[list[str]] = [
    rule for _, rule, _ in _contents({each.key: each.default for each in SETTINGS})
]
BOX: Final = NiagaraBox("niagara", 2, MOST_PLAYERS, SETTINGS, PRESETS, RULES)
