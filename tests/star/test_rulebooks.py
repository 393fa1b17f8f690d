"""The settings tables of Star's two rulebooks say what the rules declare."""

import re
from pathlib import Path

from paddlestar.games.star.box import BOX
from paddlestar.games.star.contents import HOUSE_RULES as HOUSE

DOCS = Path(__file__).parents[2] / "docs"
HOUSE_RULES = {entry.key for entry in HOUSE}


def settings_table(page):
    """Each row's key, and its cells but for the last, which is the meaning."""
    section = (DOCS / page).read_text("utf-8").partition("## 9. Settings")[2]
    rows = re.findall(r"^\| `(.+?)` \| (.+) \| .+ \|$", section, re.MULTILINE)
    return {key: cells.split(" | ") for key, cells in rows}


def declared(setting, presets):
    values = [BOX.presets[preset][setting.key] for preset in presets]
    if setting.kind == "switch":
        return [*("on" if value else "off" for value in values), "on, off"]
    between = f"{setting.low}\N{EN DASH}{setting.high}"
    if setting.kind in ("number", "pounds"):
        return [*map(str, values), between]
    takes = {"seat_pounds": f"{between} each", "place": "spaces", "custom": "rules"}
    return [*(f"`{value}`" for value in values), takes.get(setting.kind, setting.kind)]


def test_the_classic_rulebook_lists_its_settings():
    assert settings_table("star.md") == {
        key: declared(setting, ["classic", "ss"])
        for key, setting in BOX.settings.items()
        if setting.rule not in HOUSE_RULES
    }


def test_the_house_rulebook_lists_its_settings():
    assert settings_table("star-house-rules.md") == {
        key: declared(setting, ["ss"])
        for key, setting in BOX.settings.items()
        if setting.rule in HOUSE_RULES and setting.name != "on"
    }


def test_the_house_rulebook_names_every_switch():
    page = (DOCS / "star-house-rules.md").read_text("utf-8")
    assert sorted(rule for rule in HOUSE_RULES if f"`{rule}`" not in page) == []
