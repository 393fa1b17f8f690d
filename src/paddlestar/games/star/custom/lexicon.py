"""The places, characters, tokens and things that a rule set's inventions can name."""

from __future__ import annotations

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.lexicon import THINGS, Lexicon, Name
from paddlestar.engine.inventions.words import WHO, Part, fault
from paddlestar.games.star.custom.conditions import GROUNDS
from paddlestar.games.star.custom.effects import BANK
from paddlestar.games.star.custom.short_forms import spelt_out
from paddlestar.games.star.custom.vocabulary import (
    CHARACTERS,
    PARTNER,
    PICTURES,
    TOKEN_NAMES,
    VOCABULARY,
)
from paddlestar.games.star.custom.vocabulary import THINGS as OWN_THINGS
from paddlestar.games.star.routes import Routes
from paddlestar.texts import Voice


class StarLexicon(Lexicon):
    def __init__(self, custom: list[Json], routes: Routes) -> None:
        super().__init__(VOCABULARY, [spelt_out(each) for each in custom])
        self.routes = routes
        for space in routes.spaces:
            place = routes.map.ids[space]
            self.add("places", place, f"star.place.{place}.name", space)
        self.add_words("payees", [BANK, *WHO])
        for name in self.lists["payees"].values():
            name.number = 0  # which tells them from the characters
        for among in ("characters", "models", "payees"):
            for key in CHARACTERS:
                self.add(among, key, f"star.{key}.name", 1)
        for among in ("characters", "payees"):
            self.add_own(among, "character", 1)
        for number, key in enumerate(TOKEN_NAMES):
            self.add("tokens", key, f"star.token.{key}.name", number)
        self.add_own("tokens", "token", len(TOKEN_NAMES))
        for number, key in enumerate(OWN_THINGS):
            self.add(THINGS, key, f"star.token.{key}.name", number).one = f"star.word.one.{key}"
        self.add_things()
        self.add_words("grounds", list(GROUNDS))
        self.add_words("partners", list(PARTNER.choices))
        self.add_words("pictures", list(PICTURES))

    def find(self, part: Part, spelling: str, number: int, path: list[object]) -> Name:
        is_on_map = part.among == "places" and spelling in self.routes.map.numbers
        if is_on_map and spelling not in self.lists["places"]:
            name = self.inventions[number - 1]["name"]
            raise fault("custom_closed", number, name=name, space=spelling, path=path)
        return super().find(part, spelling, number, path)

    def say(self, voice: Voice, among: str, name: Name, form: str = "name") -> str:
        if among == "places":
            stop = self.routes.nearest_stop(name.number)
            kind, place = "at" if stop == name.number else "near", self.routes.map.ids[stop]
            wanted = form if form in ("to", "in") else "name"
            return voice.say(f"star.word.place.{kind}.{wanted}", {"place": place})
        if among in ("characters", "payees") and name.number:
            the = voice.say(f"star.{name.key}.the")
            return voice.say("star.word.to_character", {"name": the}) if among == "payees" else the
        return super().say(voice, among, name, form)
