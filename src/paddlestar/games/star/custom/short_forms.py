"""The two inventions that have a short form, with no `when`: a rule on a space, and a railway."""

from __future__ import annotations

from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.words import Part, fault, number, one, part, some
from paddlestar.engine.settings import MOST_POUNDS

RAILWAY: Final = "railway"
EFFECTS: Final = ("receive", "pay", "lose_turns", "carry_to")
OF_A_RAILWAY: Final = ("name", "between", "fare")


def parts(characters: list[str]) -> list[Part]:
    return [
        one("at", "places"),
        part("receive", "pounds", None, 1, MOST_POUNDS),
        part("pay", "pounds", None, 1, MOST_POUNDS),
        one("pay_to", "models", characters),
        number("lose_turns", 1, 1, 10),
        one("carry_to", "places"),
        part("faces", "faces", None, 1, 6),
        some("characters", "models", characters),
        some("between", "cities"),
        part("fare", "pounds", None, 0, MOST_POUNDS),
    ]


def is_short(item: Json) -> bool:
    return not any(key in item for key in ("when", "kind", "if", "then"))


def check(item: Json, place: int) -> None:
    name = item["name"]
    if "between" in item or "fare" in item:
        if set(item) != set(OF_A_RAILWAY) or len(item["between"]) != 2:
            raise fault("custom_railway", place, name=name)
    elif "at" not in item:
        raise fault("custom_nowhere", place, name=name)
    elif len([effect for effect in EFFECTS if effect in item]) != 1:
        raise fault("custom_effect", place, name=name)
    elif "pay_to" in item and "pay" not in item:
        raise fault("custom_payee", place, name=name)


def spelt_out(item: Json) -> Json:
    """A rule on a space as the sentence that it stands for. A character never pays itself."""
    if not is_short(item):
        return item
    if "between" in item:
        return item | {"kind": RAILWAY}
    conditions: list[Json] = [{"at": [item["at"]]}]
    effect: Json = {key: item[key] for key in EFFECTS if key in item}
    if "characters" in item:
        conditions.append({"character": item["characters"]})
    if "faces" in item:
        conditions.append({"roll": item["faces"]})
    if "pay_to" in item:
        conditions.append({"character": [item["pay_to"]], "not": True})
        effect["to"] = item["pay_to"]
    return {"name": item["name"], "when": "arrives", "if": conditions, "then": [effect]}
