"""Laying a source of settings over others: a file, a command line, a request or a record."""

from collections.abc import Mapping
from typing import Final

from paddlestar.engine.data import Settings
from paddlestar.engine.settings import Setting, absent_plugin, find_setting
from paddlestar.errors import RulesError, brief

Known = Mapping[str, Setting]

MAP: Final = "map"  # the key of the setting that decides which places the others may name


def override(settings: Settings, source: object, known: Known) -> Settings:
    """`settings`, changed by one source."""
    given = flat(source, known)
    if MAP in known:
        on = known[MAP].checked(given.pop(MAP)) if MAP in given else settings[MAP]
        followers = known[MAP].followers(on, known)
        if on != settings[MAP]:  # what was said of the old map must hold on the new one
            for key in followers or known[MAP].followers(settings[MAP], known):
                if key not in given:
                    followers.get(key, known[key]).checked(settings[key])
        settings, known = settings | {MAP: on}, {**known, **followers}
    changes = {
        key: find_setting(key, known).checked(value)
        for key, value in given.items()
        if given.get(absent_plugin(key, known)) is not False  # what is off need not be installed
    }
    for key in list(changes):
        rule, _, number = key.partition(".")
        if number:
            changes.setdefault(rule, True)
    return settings | changes


def flat(source: object, known: Known) -> Settings:
    """Turns `{"casino": {"every": 5}}` into `{"casino.every": 5}`."""
    if not isinstance(source, Mapping):
        raise RulesError("settings_not_a_table", value=brief(source))
    result: Settings = {}
    for key, value in source.items():
        if isinstance(value, Mapping) and key in known and known[key].name == "on":
            result.update({f"{key}.{name}": number for name, number in value.items()})
            result[key] = True
        else:
            result[str(key)] = value
    return result
