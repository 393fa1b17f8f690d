"""How a rule set's inventions appear in its rules and on its board."""

from __future__ import annotations

from functools import cache
from importlib import resources
from typing import Any, Final

from paddlestar.engine.data import Chapter, Settings
from paddlestar.engine.inventions import idle
from paddlestar.engine.inventions.sentences import Invention, inventions_in
from paddlestar.engine.inventions.words import KEY, SELF, rule_key
from paddlestar.games.star.custom.lexicon import StarLexicon
from paddlestar.games.star.custom.short_forms import RAILWAY, is_short
from paddlestar.games.star.custom.vocabulary import CHARACTERS as THE_SIX
from paddlestar.games.star.rule import CHARACTERS
from paddlestar.games.star.wire import HomeMade

MOST_SIGNS: Final = 12  # of one rule
USUAL_PICTURES: Final[dict[str, str]] = {"character": "heart", "token": "shell", "card": "card"}


@cache
def pictures() -> str:
    return (resources.files("paddlestar.games.star.custom") / "pictures.svg").read_text("utf-8")


def chapters(settings: Settings) -> list[Chapter]:
    """A home-made character's rules are in its chapter too."""
    found: list[Chapter] = []
    for place, each in enumerate(settings[KEY], 1):
        kind, key = each.get("kind"), rule_key(place)
        shown = [key] if kind in USUAL_PICTURES or "picture" in each else []
        group = CHARACTERS if kind == "character" else KEY
        found.append({"rule": key, "group": group, "values": {}, "pictures": shown})
    return found


def art(lexicon: StarLexicon) -> str:
    """The page finds a character's or a token's picture by its key."""
    drawings = []
    for each in inventions_in(lexicon):
        chosen = each.named.get("picture") or each.named.get("like")
        if picture := chosen.key if chosen else USUAL_PICTURES.get(each.kind):
            drawings.append(f'<use id="star-{each.key}" href="#star-{picture}"/>')
    return "".join([pictures(), *drawings]) if lexicon.inventions else ""


def signs(lexicon: StarLexicon, settings: Settings) -> list[HomeMade]:
    found: list[HomeMade] = []
    for place, each in lexicon.of_kind(RAILWAY):
        ends = [lexicon.lists["places"][end.casefold()].key for end in each["between"]]
        found.append(
            {"rule": rule_key(place), "name": each["name"], "between": ends, "fare": each["fare"]}
        )
    for invention in inventions_in(lexicon):
        where = invention.where()
        places = [] if where is None else where.names[:MOST_SIGNS]
        short: Any = settings[KEY][invention.place - 1]
        own: HomeMade = short if is_short(short) else {"rule": "", "name": ""}
        found += [own | _sign(invention, place.key) for place in places]
    return found


def _sign(invention: Invention, place: str) -> HomeMade:
    """It says what the rule does, if that is one plain thing."""
    sign: HomeMade = {"rule": invention.key, "name": invention.name, "at": place}
    if "picture" in invention.named:
        sign["picture"] = invention.named["picture"].key
    if invention.faces is not None:
        sign["faces"] = sorted(invention.faces)
    if len(invention.effects) == 1 and (effect := invention.effects[0]).who == SELF:
        if effect.word.key == "carry_to":
            sign["carry_to"] = effect.names[0].key
        elif effect.word.key == "receive":
            sign["receive"] = effect.number
        elif effect.word.key == "pay":
            sign["pay"] = effect.number
        elif effect.word.key == "lose_turns":
            sign["lose_turns"] = effect.number
    return sign


def warnings(lexicon: StarLexicon, settings: Settings) -> list[str]:
    inventions = inventions_in(lexicon)
    found = [each for each in inventions if why_idle(lexicon, each, inventions, settings)]
    return [f"star.{each.key}.warning" for each in found]


def why_idle(
    lexicon: StarLexicon, invention: Invention, inventions: list[Invention], settings: Settings
) -> str:
    absent = frozenset([each for each in THE_SIX if not settings[each]])
    asked = [it for it in invention.conditions if it.word.key == "character" and not it.is_negated]
    if invention.owner in absent or any(each.keys <= absent for each in asked):
        return "absent"
    where = invention.where()
    is_on_whale = where is not None and settings["whale"] and where.keys == {settings["whale.at"]}
    if is_on_whale and invention.when == "arrives":
        return "whale"
    if invention.is_special and not settings["special_abilities"]:
        return "special"
    return idle.why_idle(lexicon, invention, inventions)
