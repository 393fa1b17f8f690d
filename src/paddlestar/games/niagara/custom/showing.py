"""How a rule set's inventions appear in its rules, on its board and in the editor."""

from __future__ import annotations

from paddlestar.engine.data import Chapter, Json
from paddlestar.engine.inventions.idle import why_idle
from paddlestar.engine.inventions.menu import Idea
from paddlestar.engine.inventions.sentences import inventions_in
from paddlestar.engine.inventions.wording import Wording, own_names
from paddlestar.engine.inventions.words import KEY, rule_key
from paddlestar.games.niagara.custom.vocabulary import NiagaraLexicon
from paddlestar.games.niagara.wire import Sign
from paddlestar.texts import Voice
from paddlestar.texts.voice import verbatim


def texts_of(custom: list[Json], language: str) -> dict[str, str]:
    if not custom:
        return {}
    lexicon = NiagaraLexicon(custom)
    texts = own_names(lexicon, language)
    wording = Wording(lexicon, Voice(language, texts={language: texts}))
    inventions = inventions_in(lexicon)
    for each in inventions:
        own = wording.texts(each) | wording.warning(each, why_idle(lexicon, each, inventions))
        texts |= {f"niagara.{each.key}.{key}": text for key, text in own.items()}
    status = [f"{verbatim(thing.spelling)} {{{thing.key}}}" for thing in lexicon.things]
    if any(each.effects_of("lose_turns") for each in inventions):
        status.append(wording.line("to_lose", {}))
    return texts | {"niagara.custom.status": " · ".join(status)}


def signs(custom: list[Json]) -> list[Sign]:
    found: list[Sign] = []
    for each in inventions_in(NiagaraLexicon(custom)):
        if (where := each.where()) is not None:
            found += [{"rule": each.key, "at": place.key} for place in where.names]
    return found


def chapters(custom: list[Json]) -> list[Chapter]:
    keys = [rule_key(place) for place in range(1, len(custom) + 1)]
    return [{"rule": key, "group": KEY, "values": {}, "pictures": []} for key in keys]


def warnings(custom: list[Json]) -> list[str]:
    lexicon = NiagaraLexicon(custom)
    inventions = inventions_in(lexicon)
    idle = [each for each in inventions if why_idle(lexicon, each, inventions)]
    return [f"niagara.{each.key}.warning" for each in idle]


def ideas() -> list[Idea]:
    storm: list[Json] = [{"at": ["5"]}, {"weather_at_least": 2}]
    return [
        _idea("whirlpool", _rule("whirlpool", "ends_trip", [{"at": ["4"]}], {"drift": 1})),
        _idea("rapids", _rule("rapids", "ends_trip", storm, {"spill": True})),
        _idea("rope", _rule("rope", "falls", [{"roll": [5, 6]}], {"rescue": True})),
        _idea("sprint", _rule("sprint", "chooses", [], {"paddle": 2}) | {"uses": 2}),
        _idea(
            "cards",
            _rule("cards", "loads", [], {"draw": True}),
            _card("tailwind", {"paddle": 1}),
            _card("storm", {"worsen_weather": 1}),
            _card("leak", {"drift": 1}),
        ),
    ]


def _idea(key: str, *inventions: Json) -> Idea:
    return {"key": f"niagara.word.idea.{key}", "picture": "", "inventions": list(inventions)}


def _rule(key: str, when: str, conditions: list[Json], effect: Json) -> Json:
    return {"name": f"@niagara.word.idea.{key}", "when": when, "if": conditions, "then": [effect]}


def _card(key: str, effect: Json) -> Json:
    return {"name": f"@niagara.word.idea.{key}", "kind": "card", "count": 2, "then": [effect]}
