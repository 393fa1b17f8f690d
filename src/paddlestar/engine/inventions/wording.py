"""Reads inventions back as sentences, and makes the other texts that they need."""

from __future__ import annotations

from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.lexicon import Lexicon
from paddlestar.engine.inventions.sentences import Clause, Invention
from paddlestar.engine.inventions.words import ALWAYS, CHOOSES, OTHER, SELF
from paddlestar.texts import Voice, catalogue
from paddlestar.texts.nouns import as_object
from paddlestar.texts.voice import verbatim

FORMS: Final = ("name", "to", "in", "one")


def own_names(lexicon: Lexicon, language: str) -> dict[str, str]:
    """The texts that the sentences need first."""
    texts = {thing.text: verbatim(thing.spelling) for thing in lexicon.things}
    texts |= {thing.one: verbatim(as_object(language, thing.spelling)) for thing in lexicon.things}
    for place, each in enumerate(lexicon.inventions, 1):
        texts[f"{lexicon.game}.custom_{place}.name"] = verbatim(each["name"])
    return texts


class Wording:
    """In one language. Its voice knows the rule set's own names."""

    def __init__(self, lexicon: Lexicon, voice: Voice) -> None:
        self.lexicon = lexicon
        self.voice = voice

    def texts(self, invention: Invention) -> dict[str, str]:
        """By the end of their keys: its rule in words, and a line for each event that it gives."""
        kinds = [kind for clause in invention.effects for kind in clause.word.tells]
        kinds += ["cut_off"] if invention.effects else []
        kinds += [] if invention.faces is None else ["rolled", "spared"]
        kinds += {CHOOSES: ["used", "paid", "lost"], "card": ["drew"]}.get(invention.when, [])
        known = {"name": invention.name, "text": invention.given.get("text", "")}
        lines = {f"event.{kind}": self.line(kind, known | self.known(invention)) for kind in kinds}
        outcome = verbatim(self.outcome(invention))
        card = {"card": verbatim(known["text"]) or outcome, "outcome": outcome}
        own = {"text": verbatim(self.sentence(invention))}
        if invention.given.get("either"):
            for number, each in enumerate(invention.effects, 1):
                said = {"name": invention.name, "effect": self._clause(invention, each)}
                own[f"way_{number}"] = verbatim(self.say("way", said))
        return lines | own | (card if invention.when == "card" else {})

    def warning(self, invention: Invention, why: str) -> dict[str, str]:
        return {"warning": verbatim(self.say(f"idle.{why}", invention.given))} if why else {}

    def known(self, invention: Invention) -> dict[str, str]:
        """More blanks of its events' lines, that the invention itself decides."""
        return {}

    def line(self, kind: str, known: dict[str, str]) -> str:
        template = catalogue(self.voice.language)[self.lexicon.text(f"tells.{kind}")]
        for blank, text in known.items():
            template = template.replace("{" + blank + "}", verbatim(text))
        return template.rstrip()

    def sentence(self, invention: Invention) -> str:
        where = invention.where()
        opening = self.lexicon.text(f"when.{invention.when}.says_at")
        if where is None or not self.voice.knows(opening):
            where, opening = None, self.lexicon.text(f"when.{self.moment(invention)}.says")
        values: Json = {"who": self._subject(invention, "someone"), "count": invention.count}
        if where is not None:
            values |= {f"at_{form}": self._names(where, form) for form in FORMS}
        sentences = [self._joined(invention, self.voice.say(opening, values), where)]
        if "text" in invention.given:
            sentences.insert(0, self.say("quote", invention.given))
        return " ".join(sentences + self._terms(invention))

    def moment(self, invention: Invention) -> str:
        """As its sentence begins."""
        return invention.when

    def outcome(self, invention: Invention) -> str:
        return self._joined(invention, "", None)

    def say(self, key: str, values: Json | None = None) -> str:
        return self.voice.say(self.lexicon.text(key), values)

    def _joined(self, invention: Invention, opening: str, said: Clause | None) -> str:
        rest = [each for each in invention.all_conditions if each is not said]
        ifs = [self._clause(invention, each) for each in rest if not each.is_negated]
        nots = [self._clause(invention, each) for each in rest if each.is_negated]
        effects = [self._clause(invention, each) for each in invention.effects]
        values: Json = {"when": opening, "ifs": ifs, "effects": effects or [self.say("nothing")]}
        if invention.given.get("either"):
            values["effects"] = self._either(effects)
        has_opening = bool(opening) and invention.when != ALWAYS
        shape = ("when_if" if ifs else "when") if has_opening else ("if" if ifs else "plain")
        if invention.when == ALWAYS and ifs:
            shape = "while"
        sentence = self.say(f"sentence.{shape}", values)
        exceptions = [self.say("sentence.unless", {"ifs": self._either(nots)})] if nots else []
        return " ".join([sentence[:1].upper() + sentence[1:], *exceptions])

    def _terms(self, invention: Invention) -> list[str]:
        terms = {
            "other": invention.when == CHOOSES and invention.has_other,
            "price": invention.price,
            "wait": invention.when == CHOOSES,
            "uses": invention.uses,
            "special": invention.is_special,
        }
        values = {"price": invention.price, "wait": invention.wait, "uses": invention.uses}
        return [self.say(f"terms.{key}", values) for key, is_so in terms.items() if is_so]

    def _clause(self, invention: Invention, clause: Clause) -> str:
        word, part = clause.word, clause.word.value
        values: Json = {"value": clause.number, "count": clause.count}
        if clause.names:
            values |= {"value": self._names(clause, "name")}
            values |= {f"value_{form}": self._names(clause, form) for form in FORMS}
        elif part.kind == "faces":
            values["value"] = self._either([str(face) for face in sorted(clause.chosen)])
        for key, name in clause.beside.items():
            values[key] = self.lexicon.say(self.voice, word.more[key].among, name, "to")
        if clause.who in (SELF, OTHER) or "who" not in values:
            values["who"] = values["who"] if clause.is_of_other else self._subject(invention, SELF)
        if clause.how:
            is_money = part.kind == "pounds" and clause.how != "percent"
            amount = self.say("pounds", values) if is_money else clause.number
            values["change"] = self.say(f"change.{clause.how}", {"amount": amount})
        if "count" in word.more:
            values["things"] = self.say("one_thing" if clause.count == 1 else "things", values)
        return self.say(f"{word.key}.says", values)

    def _subject(self, invention: Invention, usual: str) -> str:
        if owner := invention.named.get("of"):
            return self.lexicon.say(self.voice, "characters", owner)
        return self.say(f"who.{usual}")

    def _names(self, clause: Clause, form: str) -> str:
        among = clause.word.value.among
        said = [self.lexicon.say(self.voice, among, name, form) for name in clause.names]
        return self._either(list(dict.fromkeys(said)))

    def _either(self, words: list[str]) -> str:
        if len(words) == 1:
            return words[0]
        return self.say("or", {"most": ", ".join(words[:-1]), "last": words[-1]})
