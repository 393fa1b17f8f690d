"""The texts of home-made rules, put together from the sentences in `texts.toml`."""

from typing import Final

from paddlestar.engine.data import Json
from paddlestar.games.star.custom.setting import EFFECTS, rule_key
from paddlestar.games.star.routes import Routes
from paddlestar.texts import Voice, catalogue
from paddlestar.texts.voice import verbatim

OWN: Final = "star.custom"
EVENTS: Final = ("rolled", "excepted", "received", "paid", "delayed", "carried")


def texts_of(custom: list[Json], routes: Routes, voice: Voice) -> dict[str, str]:
    texts = {}
    for number, rule in enumerate(custom, 1):
        word = _of_railway if "between" in rule else _of_space
        own = word(rule, routes, voice) | {"name": verbatim(rule["name"])}
        texts.update({f"star.{rule_key(number)}.{key}": text for key, text in own.items()})
    return texts


def _of_railway(rule: Json, routes: Routes, voice: Voice) -> dict[str, str]:
    values = rule | {"one": rule["between"][0], "other": rule["between"][1]}
    return {
        "text": verbatim(voice.say(f"{OWN}.railway", values)),
        "event.paid": _template(voice, "ticket", {"name": rule["name"]}),
        "event.carried": _template(voice, "ride", {"name": rule["name"]}),
    }


def _of_space(rule: Json, routes: Routes, voice: Voice) -> dict[str, str]:
    effect = next(effect for effect in EFFECTS if effect in rule)
    way = _way_to(rule["carry_to"], routes, voice) if effect == "carry_to" else ""
    values = rule | {"way": way, "here": _way_to(rule["at"], routes, voice)}
    sentences: list[str] = ["pay_to" if "pay_to" in rule else effect]
    sentences += [part for part in ("faces", "characters") if part in rule]
    text = " ".join([voice.say(f"{OWN}.says.{each}", values) for each in sentences])
    known = {"name": rule["name"], "way": way}
    texts = {f"event.{kind}": _template(voice, kind, known) for kind in EVENTS}
    texts["warning"] = verbatim(voice.say(f"{OWN}.never_met", rule))
    return texts | {"text": verbatim(text)}


def _way_to(space: str, routes: Routes, voice: Voice) -> str:
    stop = routes.map.ids[routes.nearest_stop(routes.map.numbers[space])]
    return voice.say(f"{OWN}.way.{'at' if stop == space else 'near'}", {"place": stop})


def _template(voice: Voice, kind: str, known: dict[str, str]) -> str:
    """An event's text, with the blanks filled that the rule itself decides."""
    template = catalogue(voice.language)[f"{OWN}.tells.{kind}"]
    for blank, text in known.items():
        template = template.replace("{" + blank + "}", verbatim(text))
    return template
