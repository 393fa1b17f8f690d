"""The texts of a map that is not Africa: its places, and the rules with those in place of Africa's.

`rewordings.json` has the phrases that a change of name does not mend. In it, … stands for any
words in one paragraph, and $ for the paragraph's end.
"""

import json
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import resources
from typing import Any, Final

from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.form import ANNEXES, PILGRIM_STEPS, annex_id
from paddlestar.texts import Voice, catalogue
from paddlestar.texts.renaming import place_forms, place_wordings
from paddlestar.texts.voice import verbatim

OWN: Final = "star.map.own"

Pairs = tuple[tuple[str, str], ...]


def map_texts(
    on: Map, language: str, names: Mapping[str, str], earlier: dict[str, str]
) -> dict[str, str]:
    """`names` are the rule set's own. `earlier` are the texts that it has changed."""
    return dict(_texts(on, language, tuple(names.items()), tuple(earlier.items())))


@lru_cache(maxsize=12)  # it goes through every text, and the editor asks at each change
def _texts(on: Map, language: str, new_names: Pairs, changed: Pairs) -> dict[str, str]:
    assert on.form is not None
    usual, names, earlier = catalogue(language), dict(new_names), dict(changed)
    stops: list[Any] = [each for each in on.form["places"] if "fork" not in each]
    called: dict[str, str] = {each["id"]: each.get(language, each["name"]) for each in stops}
    own = {f"star.place.{place}.usual": verbatim(name) for place, name in called.items()}
    called |= {key: name for key, name in names.items() if key in on.numbers}
    own |= {
        f"star.place.{place}.{form}": text
        for place, name in called.items()
        for form, text in place_forms(language, verbatim(name)).items()
    }
    for each in stops:
        if language == "fi" and "fi_cases" in each and each["id"] not in names:
            to, within, of = map(verbatim, each["fi_cases"])
            forms = {"to": to, "in": within, "near": f"{of} lähelle"}
            own.update({f"star.place.{each['id']}.{form}": text for form, text in forms.items()})
    heading: Any = on.form
    own["star.map.title"] = verbatim(heading.get(language, heading["name"])) or usual["star.name"]
    wordings = _wordings(on, language, called, Voice(language, texts={language: own}))
    kept = [verbatim(name) for key, name in new_names if key not in on.numbers]
    phrases = sorted([*wordings, *kept], key=len, reverse=True)
    patterns = [_pattern(each) if each in wordings else re.escape(each) for each in phrases]
    mention = re.compile("|".join([f"({pattern})" for pattern in patterns]))
    said = [wordings.get(each, each) for each in phrases]
    texts = dict(earlier)
    for key, text in (usual | earlier).items():
        if "star" in key.split(".") and not key.startswith(("star.place.", "star.map.")):
            reworded = mention.sub(lambda found: said[(found.lastindex or 1) - 1], text)
            if reworded != text:
                texts[key] = reworded
    texts["star.rolled_start.event.set_out"] = usual[f"{OWN}.set_out"]
    if on.cities - on.first_town != AFRICA.cities - AFRICA.first_town:
        texts["star.tokens.text"] += "\n\n" + usual[f"{OWN}.tokens"]
    for number, dot in enumerate(on.marked("sailor_exits"), 1):
        way = next(each for each in on.data["routes"] if _is_exit(on, each, on.ids[dot]))
        end = way["to"] if way["from"] == on.data["marks"]["sailor"][0] else way["from"]
        stop = on.ids[on.routes([]).nearest_stop(on.numbers[end])]
        texts[f"star.sailor.exit.{number}"] = usual[f"{OWN}.exit"].replace(
            "{place}", verbatim(called[stop])
        )
    return texts | own


def _is_exit(on: Map, route: Any, space: str) -> bool:
    spaces = [route["from"], *[dot["id"] for dot in route["dots"]], route["to"]]
    return space in spaces and on.data["marks"]["sailor"][0] in spaces


def _wordings(on: Map, language: str, called: dict[str, str], voice: Voice) -> dict[str, str]:
    table = _rewordings().get(language, _rewordings()["en"])
    marks, either = on.data["marks"], table["or"].join
    tokenless = {"value": [called[at] for at in on.ids[: on.first_town]]}
    blanks = {
        "to_goal": either([voice.say(f"star.place.{at}.to") for at in on.data["goals"]]),
        "in_start": either([voice.say(f"star.place.{at}.in") for at in on.ids[: on.starts]]),
        "tokenless": voice.say(f"{OWN}.list", tokenless),
        "exits": str(len(marks.get("sailor_exits", []))),
        "pilgrim_steps": str(PILGRIM_STEPS),
    }
    wordings: dict[str, str] = {}
    for mark, places in marks.items():
        for usual, own in zip(AFRICA.data["marks"].get(mark, []), places, strict=False):
            if own in called and mark != "whale_shore":
                wordings |= place_wordings(language, f"star.place.{usual}", verbatim(called[own]))
                for form in ("to", "in"):
                    said = verbatim(voice.say(f"star.place.{own}.{form}"))
                    wordings[catalogue(language)[f"star.place.{usual}.{form}"]] = said
    for rule in ANNEXES:
        if annex_id(rule) in called:
            place = annex_id(rule)
            wordings |= place_wordings(language, f"star.place.{place}", verbatim(called[place]))
    wordings |= {
        _capital(was): _capital(now)
        for was, now in wordings.items()
        if " " in was and was[0].islower()
    }
    for was, now in table["always"].items():
        wordings[was] = re.sub(r"<(\w+)>", lambda blank: verbatim(blanks[blank[1]]), now)
    for mark, phrases in table["without"].items():
        if mark not in marks:
            wordings |= dict.fromkeys(phrases, "")
    return wordings


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _pattern(phrase: str) -> str:
    whole_words = r"\b" * phrase[0].isalnum() + re.escape(phrase) + r"\b" * phrase[-1].isalnum()
    return whole_words.replace("…", ".*?").replace(r"\$", r"(?![^\n])")


@cache
def _rewordings() -> dict[str, Any]:
    file = resources.files("paddlestar.games.star.maps") / "rewordings.json"
    found: dict[str, Any] = json.loads(file.read_bytes())
    return found
