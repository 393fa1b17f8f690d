"""The rules in force that can be switched off, and those that cannot."""

from dataclasses import dataclass

from paddlestar.engine.data import Json, Settings
from paddlestar.errors import RulesError
from paddlestar.files import RuleSet
from paddlestar.games.shelf import find_box
from paddlestar.lab.study import Study


@dataclass(frozen=True)
class Switch:
    id: str
    name: str  # a text's key
    key: str  # of the setting
    index: int | None = None  # of a home-made rule, in that setting's list


def switched_off(settings: Settings, off: list[Switch]) -> Settings:
    settings = settings | {each.key: False for each in off if each.index is None}
    for key in {each.key for each in off if each.index is not None}:
        gone = {each.index for each in off if each.key == key}
        settings[key] = [rule for index, rule in enumerate(settings[key]) if index not in gone]
    return settings


def blamed(error: RulesError, still_on: list[Switch]) -> Switch | None:
    """The rule that a refusal says cannot do without one that was switched off."""
    details = error.details
    if error.code == "rule_needs":
        return next((each for each in still_on if each.id == details["rule"]), None)
    listed = [e for e in still_on if e.index is not None and e.key == details.get("setting")]
    return listed[details["number"] - 1] if listed and "number" in details else None


def switches(study: Study) -> list[Switch]:
    game, settings = study.rules.game, study.rules.settings
    box, found = find_box(game), []
    for key, setting in box.settings.items():
        if setting.kind == "switch" and settings[key] and is_in_force(key, settings):
            found.append(Switch(key, box.label(setting), key))
        elif setting.kind == "custom":
            for index in range(len(settings[key])):
                rule = f"{key}_{index + 1}"
                found.append(Switch(rule, f"{game}.{rule}.name", key, index))
    return found


def fixed_rules(study: Study) -> dict[str, str]:
    """The key of each one's name, by its id."""
    box = find_box(study.rules.game)
    with_settings = {setting.rule for setting in box.settings.values()}
    in_force = [chapter["rule"] for chapter in box.chapters(study.rules.settings)]
    with_switch = {setting.rule for setting in box.settings.values() if setting.name == "on"}
    fixed = with_settings - with_switch
    return {rule: f"{box.name}.{rule}.name" for rule in in_force if rule in fixed}


def is_in_force(key: str, settings: Settings) -> bool:
    """`casino.every` is not, while `casino` is off."""
    rule, _, number = key.partition(".")
    return not number or bool(settings.get(rule, True))


def changes_between(rules: RuleSet, now: Settings) -> list[Json]:
    box, was = find_box(rules.game), rules.settings
    return [
        {"setting": key, "rule": f"{box.name}.{setting.rule}.name", "name": box.label(setting)}
        | {"kind": setting.kind, "was": was[key], "now": now[key]}
        for key, setting in box.settings.items()
        if was[key] != now[key]
    ]
