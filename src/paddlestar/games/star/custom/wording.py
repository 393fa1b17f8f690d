"""The texts of a rule set's inventions."""

from __future__ import annotations

from paddlestar.engine.data import Json, Settings
from paddlestar.engine.inventions.sentences import Invention, inventions_in
from paddlestar.engine.inventions.wording import Wording, own_names
from paddlestar.engine.inventions.words import CHOOSES, rule_key
from paddlestar.games.star.custom.characters import model_of
from paddlestar.games.star.custom.lexicon import StarLexicon
from paddlestar.games.star.custom.short_forms import RAILWAY
from paddlestar.games.star.custom.showing import why_idle
from paddlestar.texts import Voice, catalogue
from paddlestar.texts.renaming import renamed
from paddlestar.texts.voice import verbatim


def texts_of(
    lexicon: StarLexicon, settings: Settings, language: str, known: dict[str, str]
) -> dict[str, str]:
    """`known` are the texts that the rule set has changed already."""
    texts = own_names(lexicon, language)
    for place, each in lexicon.of_kind("character"):
        texts[f"star.{rule_key(place)}.the"] = verbatim(each["name"])
    wording = StarWording(lexicon, Voice(language, texts={language: known | texts}))
    inventions = inventions_in(lexicon)
    for invention in inventions:
        is_character = invention.kind == "character"
        own = (
            wording.character(invention, inventions, settings)
            if is_character
            else wording.texts(invention)
        )
        own |= wording.warning(invention, why_idle(lexicon, invention, inventions, settings))
        texts |= {f"star.{invention.key}.{key}": text for key, text in own.items()}
        texts |= wording.elsewhere(invention)
    for place, each in lexicon.of_kind(RAILWAY):
        texts |= {
            f"star.{rule_key(place)}.{key}": text for key, text in wording.railway(each).items()
        }
    return texts


class StarWording(Wording):
    def texts(self, invention: Invention) -> dict[str, str]:
        texts = super().texts(invention)
        if texts.pop("event.spared", ""):
            texts["event.excepted"] = self.line("excepted", {"name": invention.name})
        return texts | ({"event.used": ""} if invention.price else {})  # the payment has said it

    def moment(self, invention: Invention) -> str:
        return "chooses_after_roll" if invention.effects_of("reroll") else invention.when

    def known(self, invention: Invention) -> dict[str, str]:
        rides = invention.effects_of("carry_to")
        if len(rides) != 1 or invention.effects_of("swap") or invention.effects_of("back_to_start"):
            return {"way": self.say("elsewhere")}
        return {"way": self.lexicon.say(self.voice, "places", rides[0].names[0], "to")}

    def elsewhere(self, invention: Invention) -> dict[str, str]:
        """The texts that the game looks for under other keys than the invention's own."""
        key, name = invention.key, {"name": invention.name}
        if invention.kind == "token":
            found = self.line("found", name)
            return {
                f"star.token.{key}.name": verbatim(invention.name),
                f"star.token.{key}.found": found,
            }
        if invention.when != CHOOSES:
            return {}
        if invention.given.get("either"):
            return {}
        if not invention.has_other:
            return {f"board.star.button.use_{key}": verbatim(invention.name)}
        return {
            f"board.star.button.use_on_{key} {seat}": self.line("aim", name) for seat in range(6)
        }

    def railway(self, given: Json) -> dict[str, str]:
        ends = [self.lexicon.lists["places"][each.casefold()].key for each in given["between"]]
        text = self.voice.say("star.custom.railway", given | {"one": ends[0], "other": ends[1]})
        name = {"name": given["name"]}
        lines = {"event.paid": self.line("ticket", name), "event.carried": self.line("ride", name)}
        return lines | {"text": verbatim(text)}

    def character(
        self, character: Invention, inventions: list[Invention], settings: Settings
    ) -> dict[str, str]:
        """Its model's texts under its own name, and then its own rules."""
        own = [each for each in inventions if each.owner == character.key]
        usual = [self.sentence(each) for each in own if not each.is_special]
        special = [self.sentence(each) for each in own if each.is_special]
        names = [self.say("own_rules", {"names": [each.name for each in own]})] if own else []
        texts = self._of_model(character, settings)
        for key, more in (("ability", usual), ("special", special), ("text", names)):
            said = [each for each in [texts.get(key, ""), *map(verbatim, more)] if each]
            texts[key] = ("\n\n" if key == "text" else " ").join(said)
        return texts | {key: texts[key] or self.say(f"no_{key}") for key in ("ability", "text")}

    def _of_model(self, character: Invention, settings: Settings) -> dict[str, str]:
        model, language = model_of(character), self.voice.language
        if model is None:
            return {}
        start, reworded = (
            f"star.{model.key}.",
            renamed("star", language, {model.key: character.name}),
        )
        texts = {
            key.removeprefix(start): reworded.get(key, text)
            for key, text in catalogue(language).items()
            if key.startswith(start) and ".setting." not in key
        }
        own_words = Voice(language, texts={language: {**self.voice.texts[language], **reworded}})
        values = model.chapter(settings)["values"]
        filled = {
            key: verbatim(own_words.say(start + key, values))
            for key in ("ability", "special", "text")
        }
        return texts | filled | dict.fromkeys(("name", "the"), verbatim(character.name))
