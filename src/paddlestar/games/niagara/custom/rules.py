"""The rules that tell the inventions of each moment, and that offer those which can be chosen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.inventions.events import Lost
from paddlestar.engine.inventions.sentences import NOBODY, PLAIN_SCENES, Invention, Scene, at_place
from paddlestar.engine.inventions.words import ALWAYS, CHOOSES, KEY
from paddlestar.engine.move import Move, named_move
from paddlestar.engine.rule import Earlier
from paddlestar.games.niagara.custom.agenda import ANY_GEM, NiagaraAgenda
from paddlestar.games.niagara.custom.foresight import gain_after_trip, gain_by_choosing
from paddlestar.games.niagara.custom.vocabulary import NiagaraLexicon
from paddlestar.games.niagara.moves import LOAD, STEAL, Trip
from paddlestar.games.niagara.river import LOST, is_afloat
from paddlestar.games.niagara.rule import NiagaraRule
from paddlestar.games.niagara.wire import NiagaraOffer

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara
    from paddlestar.games.niagara.judge.appraisal import Appraisal
    from paddlestar.games.niagara.rulebook import NiagaraRulebook

WORTH_KEEPING: Final = 0.15  # gems: a smaller gain is not worth one of a few uses
MOST_PUSHES: Final = 3  # that all rules together add to the flow, or take from it
# The questions that `Moments` answers only if some invention has one of these moments.
NEEDED_BY: Final[dict[str, Sequence[str]]] = {
    "trip_made": ["ends_trip", "loads", "steals"],
    "trip_worth": ["ends_trip", "loads", "steals", "brings_home"],
    "brought_home": ["brings_home"],
    "canoe_fell": ["falls"],
    "flowed": ["flows", "round_ends"],
    "turn_ended": ["turn_ends"],
}


@dataclass
class Rested(Event):
    seat: int


@dataclass
class PointsChanged(Event):
    seat: int
    points: int


def home_made(custom: list[Json]) -> list[NiagaraRule]:
    if not custom:
        return []
    agenda = NiagaraAgenda(NiagaraLexicon(custom))
    return [*[Chosen(agenda, each) for each in agenda.at(CHOOSES)], Moments(agenda)]


class Moments(NiagaraRule):
    def __init__(self, agenda: NiagaraAgenda) -> None:
        self.key = self.listed_under = KEY
        self.agenda = agenda
        self.ending_trip = [at_place(place, agenda.at("ends_trip")) for place in range(LOST)]
        self.loading = agenda.at("loads")
        self.stealing = agenda.at("steals")
        self.bringing = agenda.at("brings_home")
        self.falling = agenda.at("falls")
        self.flowing = agenda.at("flows")
        self.starting_turn = agenda.at("turn_starts")
        self.ending_turn = agenda.at("turn_ends")
        self.starting_round = agenda.at("round_starts")
        self.ending_round = agenda.at("round_ends")
        self.pushing = [each for each in agenda.at(ALWAYS) if each.effects_of("flow")]
        self.pointing = [each for each in agenda.at(ALWAYS) if each.effects_of("points")]
        self.can_delay = any(each.effects_of("lose_turns") for each in agenda.inventions)

    def has_answer(self, question: str) -> bool:
        if question == "shown_numbers":
            return self.can_delay or bool(self.agenda.lexicon.things)
        if question == "extra_pushes":
            return bool(self.pushing)
        needs = NEEDED_BY.get(question)
        return needs is None or any(self.agenda.at(moment) for moment in needs)

    def comes_after(self) -> Earlier:
        return (NiagaraRule,)

    def prepare(self, book: NiagaraRulebook) -> None:
        self.agenda.prepare(book)
        book.agenda = self.agenda
        book.may_give_gems = book.may_give_gems or bool(self.agenda.at("game_starts"))

    def is_silent(self) -> bool:
        return True

    def round_began(self, game: Niagara) -> None:
        self.agenda.change_round(game)
        if game.round == 1:
            self._for_all(game, self.agenda.at("game_starts"))
        self._for_all(game, self.starting_round)

    def turn_began(self, game: Niagara, seat: int) -> None:
        """Whoever loses the turn does not paddle. Their card still counts, even the cloud."""
        agenda, scene = self.agenda, PLAIN_SCENES[seat]
        agenda.begin_turn(game)
        if self.can_delay and (turns := agenda.delayed.of(game, seat)):
            agenda.delayed.write(game, seat, turns - 1)
            game.points = game.may_paddle = game.must_paddle = 0
            game.tell(Rested(self.key, seat))
            return
        for each in self.pointing:
            if game.may_paddle and agenda.applies(game, each, scene):
                points = game.points + sum([it.signed() for it in each.effects_of("points")])
                game.points = max(1, min(self.book.round.highest_card, points))
                game.tell(PointsChanged(each.key, seat, game.points))
        if self.starting_turn:
            agenda.fire(game, self.starting_turn, scene)

    def trip_made(self, game: Niagara, origin: int, trip: Trip) -> None:
        if game.is_over:
            return
        seat, canoe = game.turn, 2 * game.turn + trip.letter
        if self.loading and LOAD in (trip.first, trip.last):
            self.agenda.fire(game, self.loading, Scene(seat, NOBODY, canoe))
        if trip.last == STEAL:
            self.agenda.fire(game, self.stealing, Scene(seat, trip.victim, canoe))
        if here := self.ending_trip[game.at[canoe]]:
            self.agenda.fire(game, here, Scene(seat, NOBODY, canoe))

    def brought_home(self, game: Niagara, canoe: int, gem: int) -> None:
        self.agenda.fire(game, self.bringing, Scene(canoe // 2, NOBODY, canoe, gem))

    def canoe_fell(self, game: Niagara, canoe: int, gem: int) -> None:
        self.agenda.fire(game, self.falling, Scene(canoe // 2, NOBODY, canoe, gem))

    def turn_ended(self, game: Niagara, seat: int) -> None:
        if not game.is_over:
            self.agenda.fire(game, self.ending_turn, Scene(seat))

    def trip_worth(self, appraisal: Appraisal, trip: Trip, worth: float) -> float:
        return worth + gain_after_trip(self.agenda, self, appraisal, trip)

    def flowed(self, game: Niagara) -> None:
        self.agenda.change_round(game)
        for canoe, place in enumerate(game.at):
            if is_afloat(place):
                self.agenda.fire(game, self.flowing, Scene(canoe // 2, NOBODY, canoe))
        self._for_all(game, self.ending_round)

    def extra_pushes(self, game: Niagara) -> int:
        """Its conditions are about whoever has the lifebuoy."""
        pushes, scene = 0, Scene(game.lifebuoy())
        for each in self.pushing:
            if self.agenda.applies(game, each, scene):
                pushes += sum([it.signed() for it in each.effects_of("flow")])
        return max(-MOST_PUSHES, min(MOST_PUSHES, pushes))

    def shown_numbers(self, game: Niagara, seat: int) -> dict[str, int]:
        agenda = self.agenda
        things = {each.key: agenda.count(game, seat, each.number) for each in agenda.lexicon.things}
        return things | ({"delayed": agenda.delayed.of(game, seat)} if self.can_delay else {})

    def _for_all(self, game: Niagara, inventions: list[Invention]) -> None:
        if inventions:
            seats = [(game.lifebuoy() + n) % self.book.players for n in range(self.book.players)]
            self.agenda.fire_for_all(game, inventions, seats)


class Chosen(NiagaraRule):
    def __init__(self, agenda: NiagaraAgenda, invention: Invention) -> None:
        self.key, self.listed_under = invention.key, KEY
        self.agenda = agenda
        self.invention = invention

    def prepare(self, book: NiagaraRulebook) -> None:
        ways = self.invention.ways(book.players)
        self.ways = {named_move(f"{way.verb} {way.word}"): way for way in ways}

    def all_moves(self) -> Sequence[Move]:
        return list(self.ways)

    def aside_moves(self, game: Niagara, seat: int) -> Sequence[Move]:
        applies = self.agenda.applies
        return [
            move
            for move, way in self.ways.items()
            if way.other != seat and applies(game, self.invention, Scene(seat, way.other))
        ]

    def obstacle(self, game: Niagara, player: int, move: Move) -> str:
        if self.agenda.wait(game, self.invention, player):
            return "use_too_soon"
        return "use_too_dear" if game.gem_count(player) < self.invention.price else ""

    def describe(self, game: Niagara, player: int, move: Move, offer: NiagaraOffer) -> None:
        way = self.ways[move]
        offer["victim"], offer["price"] = way.other, self.invention.price
        if way.effect >= 0:
            offer["way"] = f"niagara.{self.key}.way_{way.effect + 1}"
        offer["by_hand"] = True

    def play(self, game: Niagara, player: int, move: Move) -> None:
        way = self.ways[move]
        self.agenda.choose(game, self.invention, Scene(player, way.other), way)
        if paid := -self.agenda.add(game, player, ANY_GEM, -self.invention.price):
            thing = "niagara.word.a_gem" if paid == 1 else "niagara.word.gem"
            game.tell(Lost(self.key, player, thing, paid))

    def move_worth(self, appraisal: Appraisal, move: Move) -> float:
        trial = appraisal.game.copy()
        self.play(trial, appraisal.seat, move)
        keeping = WORTH_KEEPING if self.invention.uses else 0.01
        return gain_by_choosing(self.agenda, appraisal, trial) - keeping
