"""Reads a rule set: a game, a preset, and the settings that differ from it."""

import os
import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from paddlestar.engine.box import Box
from paddlestar.engine.data import Settings
from paddlestar.engine.sources import override
from paddlestar.errors import RulesError, brief
from paddlestar.files.decoding import MEGABYTE, contents, decode
from paddlestar.files.faults import Faults
from paddlestar.files.parts import (
    RULE_SET_KEYS,
    KeyValue,
    key_values,
    read_box,
    sort_out,
)
from paddlestar.files.settings import SettingsReader
from paddlestar.files.spelling import bare, named
from paddlestar.files.toml_text import parse_toml
from paddlestar.games.shelf import find_box

MOST_RULES_BYTES = 1 * MEGABYTE
GAME_AND_PRESET = re.compile(r"(?P<game>[\w -]{1,60})(?::(?P<preset>[^/\\]*))?")


@dataclass(frozen=True)
class RuleSet:
    """A game's name and every one of its settings, as `new_game` takes them."""

    game: str
    settings: Settings
    preset: str
    name: str | None = None

    def changed(self, changes: Iterable[tuple[str, str]]) -> "RuleSet":
        """With typed keys and values laid over it, as one more source."""
        box = find_box(self.game)
        faults = Faults(RulesError)
        reader = SettingsReader(box, faults, self.settings)
        typed = reader.read(KeyValue(key, value, ()) for key, value in changes)
        faults.raise_any()
        typed["names"] = self.settings["names"] | typed.get("names", {})
        settings = override(self.settings, typed, box.settings)
        _check_playable(box, settings)
        return replace(self, settings=settings)


def load_rules(path: str | os.PathLike[str]) -> RuleSet:
    """A rule-set file. `RulesError` lists its faults, each with its line."""
    file = os.fspath(path)
    return read_rules(contents(file, MOST_RULES_BYTES, Faults(RulesError, file)), file)


def read_rules(data: bytes, file: str | None = None) -> RuleSet:
    """A rule set from a file's bytes. `file` is what messages call it."""
    faults = Faults(RulesError, file)
    document = parse_toml(decode(data, MOST_RULES_BYTES, faults), faults)
    return _rule_set(key_values(document), faults)


def named_rules(rules: str) -> RuleSet:
    """`star`, `star:classic` or a file. A game's name means the game, even beside such a file."""
    if names := GAME_AND_PRESET.fullmatch(rules):
        try:
            return preset_rules(names["game"], names["preset"])
        except RulesError as error:
            if error.code != "unknown_game" or not Path(names["game"]).exists():
                raise
    return load_rules(rules)


def preset_rules(game: str, preset: str | None = None) -> RuleSet:
    """A preset as it stands, by names that a person typed."""
    given = {"game": game} if preset is None else {"game": game, "preset": preset}
    return _rule_set(key_values(given), Faults(RulesError))


def _rule_set(given: list[KeyValue], faults: Faults) -> RuleSet:
    parts, strays = sort_out(given, RULE_SET_KEYS, faults)
    if "game" not in parts and not faults:  # else it may be on a line that could not be read
        faults.add(None, "game_missing")
    box = read_box(parts["game"], faults) if "game" in parts else None
    for stray in strays:
        _note_stray(stray, box, faults)
    name = _name(parts.get("name"), faults)
    if box is None:
        raise faults.error()
    preset = _preset(parts.get("preset"), box, faults)
    reader = SettingsReader(box, faults, box.presets[preset])
    typed = reader.read_table(parts.get("rules"))
    faults.raise_any()
    try:
        settings = box.settle(preset, typed)
        _check_playable(box, settings)
    except RulesError as refusal:
        spot = reader.spot_of(refusal, parts.get("rules", parts["game"]).spot)
        raise faults.fatal(spot, refusal.code, **refusal.details) from refusal
    own = deepcopy(settings)  # or it would hold the preset's lists
    return RuleSet(box.name, own, preset, name)


def _note_stray(stray: KeyValue, box: Box | None, faults: Faults) -> None:
    key = brief(stray.key)
    if box and bare(stray.key) in map(bare, box.settings):
        is_table = isinstance(stray.value, dict) or bare(stray.key) == "custom"
        hint = "hint.rules_heading" if is_table else "hint.under_rules"
        faults.add(stray.spot, "unknown_key", key=key, hint=hint)
    elif near := get_close_matches(bare(stray.key[:60]), RULE_SET_KEYS, n=1):
        faults.add(stray.spot, "unknown_key", key=key, hint="hint.near", near=near[0])
    else:
        faults.add(stray.spot, "unknown_key", key=key, hint="hint.keys", known=list(RULE_SET_KEYS))


def _name(name: KeyValue | None, faults: Faults) -> str | None:
    if name is None:
        return None
    if isinstance(name.value, str):
        return name.value.strip() or None
    faults.add(name.spot, "name_not_text", value=brief(name.value))
    return None


def _preset(preset: KeyValue | None, box: Box, faults: Faults) -> str:
    if preset is not None:
        with faults.noting(preset.spot):
            name = named(preset.value, box.presets, f"{box.name}.preset.{{}}.name")
            box.settle(name)
            return str(name)
    return box.default_preset


def _check_playable(box: Box, settings: Settings) -> None:
    """A rule set names no number of players, so it is enough that some number can play it."""
    fewest = min(box.seats_needed(settings), box.most_seats(settings))
    refusals = []
    for players in range(fewest, box.most_seats(settings) + 1):
        try:
            box.new_game(players, settings)
        except RulesError as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]
