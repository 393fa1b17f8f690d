"""Fills in a text's blanks.

{round}               the value as it is; a list is joined with commas and "and"
{turns|a turn|# turns}  singular or plural, by a number or by the length of a list
{seat:player}         a player's name
{price:money}         pounds
{bonus:tenths}        so many tenths, as 0.5 or 1
{why:text}            the text whose key is the value, with the same values
{gem:niagara.gem.*}   the text whose key has the value in place of the star
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from paddlestar.texts.catalogue import catalogue

BLANK = re.compile(r"\{(\w+)(?::([\w.*-]+)|\|([^|{}]*)\|([^|{}]*))?\}")
# In a template, a user's own { } | and # are held as characters that Unicode keeps for such use.
MARKS, HELD = "{}|#", "\ufdd0\ufdd1\ufdd2\ufdd3"
HOLD, RELEASE = str.maketrans(MARKS, HELD), str.maketrans(HELD, MARKS)


def verbatim(text: str) -> str:
    """A template that says just this text, whatever is in it."""
    return text.translate(HOLD)


@dataclass(frozen=True)
class Voice:
    """Speaks one language about one table's players, preferring the `texts` of its rule set."""

    language: str = "en"
    names: Sequence[str] = ()
    texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by language

    def knows(self, key: str) -> bool:
        return key in self.texts.get(self.language, ()) or key in catalogue(self.language)

    def say(self, key: str, values: Mapping[str, Any] | None = None) -> str:
        """The text `key`, filled in. A text that is missing reads as its key."""
        own = self.texts.get(self.language, {})
        template = own[key] if key in own else catalogue(self.language).get(key)
        if template is None:
            return key
        said = BLANK.sub(lambda blank: self._fill(blank, values or {}), template)
        return said.translate(RELEASE) if key in own else said

    def narrate(self, game: str, event: Mapping[str, Any]) -> str:
        """An event's sentence: in its rule's own words if it has them. Empty if it needs none."""
        own = f"{game}.{event['rule']}.event.{event['kind']}"
        return self.say(own if self.knows(own) else f"{game}.event.{event['kind']}", event)

    def _fill(self, blank: re.Match[str], values: Mapping[str, Any]) -> str:
        name, style, one, other = blank.groups()
        value = values[name]
        several = isinstance(value, list | tuple)
        if one is not None:
            count = len(value) if several else value
            return str(one if count == 1 else other).replace("#", str(count))
        words = [self._word(item, style, values) for item in (value if several else [value])]
        if len(words) < 2:
            return "".join(words)
        return self.say("common.and", {"most": ", ".join(words[:-1]), "last": words[-1]})

    def _word(self, value: Any, style: str | None, values: Mapping[str, Any]) -> str:
        match style:
            case None:
                return str(value)
            case "player" if value < len(self.names):
                return self.names[int(value)]
            case "player":
                return self.say("common.player", {"number": value + 1})
            case "money":
                digits = f"{value:,}".replace(",", self.say("common.thousands"))
                return self.say("common.money", {"digits": digits})
            case "tenths":
                whole, tenths = divmod(value, 10)
                return f"{whole}{self.say('common.decimal')}{tenths}" if tenths else str(whole)
            case "text":
                return self.say(value, values)
            case _:
                return self.say(style.replace("*", str(value)), values)
