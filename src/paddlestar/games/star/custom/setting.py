"""The setting that holds a rule set's inventions."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.grammar import MOST_INVENTIONS, Inventions
from paddlestar.engine.inventions.words import KEY, Part, Vocabulary, fault
from paddlestar.engine.settings import Setting
from paddlestar.games.star.custom import short_forms
from paddlestar.games.star.custom.vocabulary import CHARACTERS, VOCABULARY
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.choices import called

SHORT_PARTS: Final[dict[str, Part]] = {each.key: each for each in short_forms.parts(CHARACTERS)}


@dataclass(frozen=True)
class StarInventions(Inventions):
    on: Map = AFRICA

    def vocabulary(self) -> Vocabulary:
        return VOCABULARY

    def spelling_of(self, part: Part) -> Setting:
        if part.among not in ("places", "cities"):
            return part
        ids = self.on.ids if part.among == "places" else self.on.ids[: self.on.cities]
        return replace(part, choices=tuple(ids), also_called=called(self.on))

    def parts(self) -> dict[str, Setting]:
        return Inventions.parts(self) | SHORT_PARTS

    def whole(self, item: Json, number: int) -> Json:
        if not short_forms.is_short(item):
            return Inventions.whole(self, item, number)
        if not all(key == "name" or key in SHORT_PARTS for key in item):
            raise fault("custom_no_when", number, name=item["name"], known=list(VOCABULARY.moments))
        short_forms.check(item, number)
        return {key: item[key] for key in ["name", *SHORT_PARTS] if key in item}


SETTING: Final = StarInventions(KEY, KEY, KEY, KEY, [], 0, MOST_INVENTIONS, (*CHARACTERS,), KEY)
