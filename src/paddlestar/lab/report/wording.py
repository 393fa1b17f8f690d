"""Says the lab's texts and numbers in the reader's language."""

from typing import Any

from paddlestar.engine.data import Json
from paddlestar.games.shelf import find_box
from paddlestar.texts import Voice

UNKNOWN = "–"


class Wording:
    def __init__(self, summary: Json, language: str) -> None:
        self.language = language
        self.voice = Voice(language, texts=find_box(summary["game"]).texts(summary["settings"]))

    def text(self, key: str, /, **values: Any) -> str:
        return self.say({"key": key, "values": values})

    def say(self, words: Json) -> str:
        values = {
            name: self.number(value) if isinstance(value, float) else value
            for name, value in words["values"].items()
        }
        return self.voice.say(words["key"], values)

    def number(self, value: float | None, digits: int = 1, sign: str = "") -> str:
        if value is None:
            return UNKNOWN
        marks = {",": self.voice.say("common.thousands"), ".": self.voice.say("common.decimal")}
        written = f"{round(value, digits) + 0.0:{sign},.{digits}f}"  # the sum undoes a minus zero
        return written.translate(str.maketrans(marks | {"-": "−"}))

    def figure(self, value: float | None, unit: str) -> str:
        """`unit` is "share", "points" (a change in a share), "pounds" or a number's digits."""
        if value is None:
            return UNKNOWN
        match unit:
            case "share":
                return self.text("common.percent", number=100.0 * value)
            case "points":
                return self.number(100 * value, sign="+")
            case "change":
                return self.number(value, 2, "+")
            case "pounds":
                return self.text("common.money", digits=self.number(value, 0))
        return self.number(value, int(unit))

    def interval(self, figure: Json, unit: str) -> str:
        if figure["low"] is None:
            return UNKNOWN
        if unit == "share":
            return f"{self.number(100 * figure['low'])}–{self.number(100 * figure['high'])}"
        between = " … " if unit in ("points", "change") or figure["low"] < 0 else "–"
        return self.figure(figure["low"], unit) + between + self.figure(figure["high"], unit)

    def rules_name(self, game: str, rules: Json) -> str:
        """The name that the user gave them, or the preset's and how many settings differ."""
        if rules["name"]:
            return str(rules["name"])
        preset = self.text(f"{game}.preset.{rules['preset']}.name")
        changes = len(find_box(game).differences(rules["preset"], rules["settings"]))
        return self.text("lab.changed", preset=preset, count=changes) if changes else preset
