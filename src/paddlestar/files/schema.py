"""The JSON Schema of a rule-set file, from which an editor offers completion and help.

It describes the clean form. The reader forgives more.
"""

from collections.abc import Iterable

from paddlestar.engine.box import Box
from paddlestar.engine.data import Json
from paddlestar.engine.inventions.grammar import FIXED, ROLES, Inventions
from paddlestar.engine.inventions.words import Part
from paddlestar.engine.settings import BY_SEAT, LONGEST_NAME, Setting
from paddlestar.engine.sources import MAP
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import Voice

NAME = {"type": "string", "minLength": 1, "maxLength": LONGEST_NAME}


def rules_schema() -> Json:
    heading = {"name": {"type": "string"}, "game": {"enum": list(game_names())}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Paddlestar rule set",
        **_table(heading | {"preset": {"type": "string"}, "rules": {"type": "object"}}),
        "required": ["game"],
        "allOf": [_game(find_box(name)) for name in game_names()],
    }


def _game(box: Box) -> Json:
    """On any map but the first, a place may be any text."""
    chosen: Json = {
        "properties": {"preset": {"enum": list(box.presets)}, "rules": _rules(box, False)}
    }
    if MAP in box.settings:
        usual = box.settings[MAP].default
        presets = [name for name, settings in box.presets.items() if settings[MAP] == usual]
        is_usual = {"preset": {"enum": presets}, "rules": {"properties": {MAP: {"const": usual}}}}
        chosen["properties"]["rules"] = _rules(box, True)
        chosen |= {
            "if": {"properties": is_usual},
            "then": {"properties": {"rules": _rules(box, False)}},
        }
    return {
        "if": {"properties": {"game": {"const": box.name}}, "required": ["game"]},
        "then": chosen,
    }


def _rules(box: Box, any_place: bool) -> Json:
    rules = {key: _labelled(box, setting, any_place) for key, setting in box.settings.items()}
    for key in box.settings:
        inner = {each.name: rules[each.key] for each in _numbers_of(box, key)}
        if inner:  # the rule's switch, or its own table
            rules[key] = rules[key] | _table(inner) | {"type": ["boolean", "object"]}
    return _table(rules)


def _numbers_of(box: Box, switch: str) -> list[Setting]:
    return [each for key, each in box.settings.items() if key.startswith(f"{switch}.")]


def _labelled(box: Box, setting: Setting, any_place: bool) -> Json:
    return _value(setting, any_place) | {
        "description": Voice().say(box.label(setting)),
        "default": box.presets[box.default_preset][setting.key],
    }


def _value(setting: Setting, any_place: bool) -> Json:
    number = {"type": "integer", "minimum": setting.low, "maximum": setting.high}
    choice: Json = {"enum": list(setting.choices)}
    if any_place and setting.kind == "place":
        choice = {"type": "string"}
    match setting.kind:
        case "switch":
            return {"type": "boolean"}
        case "seats":
            return _list({"type": "integer", "minimum": 0}) | {"uniqueItems": True}
        case kind if kind in (*BY_SEAT, "faces"):
            return _list(number)
        case "place":
            return choice
        case "flag" | "one" | "text" | "some":
            return _word(setting, any_place)
        case "name":
            return NAME
        case "names":
            names = _table(dict.fromkeys(setting.choices, NAME))
            return names | {"additionalProperties": NAME} if any_place else names
        case "map":
            return {"anyOf": [choice, setting.table_schema()]}
        case "custom":
            assert isinstance(setting, Inventions)
            parts = _parts(setting, setting.parts().values(), any_place)
            parts |= {role: _list(_clause(setting, role, any_place)) for role in ROLES}
            return _list(_table(parts) | {"required": ["name"]}) | {"maxItems": setting.high}
        case _:
            return number


def _parts(setting: Inventions, parts: Iterable[Setting], any_place: bool) -> Json:
    known = [setting.spelling_of(each) if isinstance(each, Part) else each for each in parts]
    return {each.key: _value(each, any_place) for each in known}


def _word(part: Setting, any_place: bool) -> Json:
    """Where a rule set may make up names of its own, the game's are only examples."""
    assert isinstance(part, Part)
    if part.kind == "flag":
        return {"const": True}
    name: Json = {"type": "string", "examples": list(part.choices)}
    if part.among in ("places", "cities") and any_place:
        name = {"type": "string"}
    elif part.among in FIXED:
        name = {"enum": list(part.choices)}
    return _list(name) if part.kind == "some" else name


def _clause(setting: Inventions, role: str, any_place: bool) -> Json:
    clauses = []
    for word in setting.vocabulary().words.values():
        if word.role == role:
            parts = _parts(setting, [word.value, *word.more.values()], any_place)
            clauses.append(_table(parts) | {"required": [word.key]})
    return {"anyOf": clauses}


def _list(items: Json) -> Json:
    return {"type": "array", "items": items}


def _table(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False}
