"""Writes a rule set as the TOML that a person would have typed."""

from typing import Any

from paddlestar.files.rule_sets import RuleSet
from paddlestar.games.shelf import find_box


def write_rules(rule_set: RuleSet) -> str:
    """Only what differs from the preset. `read_rules` gives the same rule set back."""
    import tomlkit  # slow to import, and seldom needed

    box = find_box(rule_set.game)
    settings = box.settle(rule_set.preset, rule_set.settings)
    rules: dict[str, Any] = {}
    for key in box.differences(rule_set.preset, settings):
        switch, dot, number = key.partition(".")
        if not dot:
            rules[key] = settings[key]
        elif not settings[switch]:  # a table of its own would turn the rule on
            rules |= {switch: False, key: settings[key]}
        else:
            if not isinstance(rules.get(switch), dict):
                rules[switch] = {}
            rules[switch][number] = settings[key]
    heading = {"name": rule_set.name, "game": box.name, "preset": rule_set.preset, "rules": rules}
    return tomlkit.dumps({key: value for key, value in heading.items() if value})
