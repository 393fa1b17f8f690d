"""Turns the list under `custom` into rules."""

from paddlestar.engine.data import Settings
from paddlestar.engine.inventions.words import ALWAYS, CHOOSES, fault
from paddlestar.games.star.custom.agenda import StarAgenda
from paddlestar.games.star.custom.characters import character_rule
from paddlestar.games.star.custom.chosen import Chosen
from paddlestar.games.star.custom.lasting import MOST_STEPS, Lasting
from paddlestar.games.star.custom.lexicon import StarLexicon
from paddlestar.games.star.custom.moments import Moments
from paddlestar.games.star.custom.railway import railways
from paddlestar.games.star.rule import StarRule


def home_made(lexicon: StarLexicon, settings: Settings) -> list[StarRule]:
    agenda = StarAgenda(lexicon)
    lasting = [Lasting(agenda, each) for each in agenda.at(ALWAYS)]
    if sum([max(0, each.steps) for each in lasting]) > MOST_STEPS:
        raise fault("custom_too_fast", lasting[-1].invention.place, most=MOST_STEPS)
    rules: list[StarRule] = [
        *[character_rule(each, agenda.inventions, settings) for each in agenda.at("character")],
        *railways(lexicon),
        *lasting,
        *[Chosen(agenda, each) for each in agenda.at(CHOOSES)],
    ]
    return [*rules, Moments(agenda)] if agenda.inventions else rules
