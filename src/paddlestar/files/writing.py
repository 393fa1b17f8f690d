"""Writes a rule set as the TOML that a person would have typed."""

from typing import Any

from paddlestar.engine.sources import MAP
from paddlestar.files.rule_sets import RuleSet
from paddlestar.games.shelf import find_box

WITH_HEADINGS = ("names", "custom")


def write_rules(rule_set: RuleSet) -> str:
    """Only what differs from the preset. `read_rules` gives the same rule set back.

    `[rules]` comes last, even if it is empty, so that a line added at the end is a setting.
    """
    import tomlkit  # slow to import, and seldom needed

    box = find_box(rule_set.game)
    settings = box.settle(rule_set.preset, rule_set.settings)
    lines: dict[str, Any] = {}
    for key in box.differences(rule_set.preset, settings):
        switch, dot, _ = key.partition(".")
        if dot and not settings[switch]:  # the number alone would turn the rule on
            lines[switch] = False
        lines[key] = settings[key]
    if "custom" in lines:
        lines["custom"] = [_a_line_each(each) for each in lines["custom"]]
    tables = [{"rules": {key: lines.pop(key)}} for key in WITH_HEADINGS if key in lines]
    if isinstance(lines.get(MAP), dict):
        tables.insert(0, {"rules": {MAP: _a_line_each(lines.pop(MAP))}})
    heading = {"name": rule_set.name, "game": box.name, "preset": rule_set.preset}
    given = {key: value for key, value in heading.items() if value}
    parts: list[dict[str, Any]] = [given, *tables, {"rules": lines}]
    return "\n".join(map(tomlkit.dumps, parts))


def _a_line_each(table: dict[str, Any]) -> dict[str, Any]:
    """A map's places and a rule's clauses are too many for each to have a heading."""
    import tomlkit

    written = {key: value for key, value in table.items() if value or value == 0}
    for key, value in written.items():
        if isinstance(value, list):
            written[key] = tomlkit.array().multiline(len(repr(value)) > 70)
            written[key].extend(value)
    return written
