"""A rule as a game's list of contents has it: its name, its settings, and when it is in force."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from paddlestar.engine.data import Chapter, Settings
from paddlestar.engine.event import snake_case
from paddlestar.engine.rule import Rule
from paddlestar.engine.settings import BY_SEAT, Setting, configured, declared, who_has

PLUGINS: Final = "plugins"  # their group


class Listing:
    """A rule with a `switch`, which is on or off by default, has its settings under its own name:
    `casino.every`. Any other is in force `when` the settings call for it.
    """

    def __init__(
        self,
        kind: Any,
        group: str,
        *,
        switch: bool | None = None,
        when: Callable[[Settings], bool] | None = None,
        key: str = "",
    ) -> None:
        self.kind = kind
        self.group = group
        self.switch = switch
        self.when = when
        self.key = key or snake_case(kind.__name__)
        self.prefix = "" if switch is None else f"{self.key}."
        self.numbers = declared(kind, self.key, self.prefix, group)
        on = Setting(self.key, self.key, "on", "switch", switch, group=group)
        self.settings = self.numbers if switch is None else [on, *self.numbers]

    def is_on(self, settings: Settings) -> bool:
        """Never while a setting with the rule's own name is off or empty."""
        return bool(settings.get(self.key, True)) and (self.when is None or self.when(settings))

    def rule(self, settings: Settings) -> Rule:
        rule: Rule = configured(self.kind, settings, self.prefix)
        rule.key, rule.listed_under = self.key, self.group
        return rule

    def chapter(self, settings: Settings) -> Chapter:
        values = {each.name: settings[each.key] for each in self.numbers}
        for each in self.numbers:
            if each.kind in BY_SEAT:
                values |= who_has(values[each.name])
            elif each.kind == "seats" and not each.is_order:
                values[f"{each.name}_listed"] = "some" if values[each.name] else "none"
        pictures = [] if self.group == PLUGINS else self.rule(settings).pictures()
        return {"rule": self.key, "group": self.group, "values": values, "pictures": pictures}
