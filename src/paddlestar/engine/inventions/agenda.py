"""Carries inventions out. What they have yet to do lies in `game.agenda`, since it may have to
wait for a roll, a card or a player's choice.
"""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.game import Game
from paddlestar.engine.inventions.events import CutOff, Drew, Spared, Used
from paddlestar.engine.inventions.lexicon import THINGS, Lexicon
from paddlestar.engine.inventions.sentences import Clause, Invention, Scene, Way, inventions_in
from paddlestar.engine.inventions.words import OTHER, SELF, fault
from paddlestar.engine.memory import Note
from paddlestar.engine.rulebook import Rulebook

MOST_SET_OFF: Final = 30  # effects that can set off more, in a turn or between two rounds
MOST_EFFECTS: Final = 500  # of any kind, from one turn that is played to the next
MOST_FUTURES: Final = 12  # that a bot weighs
MOST_HELD: Final = 99

# Where a task stands, when it is not at one of the invention's effects.
BEGINNING: Final = -1
DONE: Final = -2  # it holds its place until the player has made the choice that it gave them
UNDECIDED: Final = -1  # whom an effect falls on is found when its turn comes

Future = tuple[float, Any]  # the odds, and the game


@mypyc_attr(acyclic=True)
class Task:
    def __init__(self, place: int, scene: Scene, effect: int, seat: int = UNDECIDED) -> None:
        self.place = place  # of the invention
        self.scene = scene
        self.effect = effect
        self.seat = seat

    def __reduce__(self) -> tuple[Any, ...]:
        return Task, (self.place, self.scene, self.effect, self.seat)


class Agenda:
    """One for a rulebook. A game's subclass says how its game waits, and what a player holds."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.inventions = inventions_in(lexicon)
        self.by_place = {each.place: each for each in self.inventions}
        self.cards = self.at("card")
        self.first_thing = len(lexicon.lists[THINGS]) - len(lexicon.things)
        for each in self.inventions:
            for clause in each.all_conditions + each.effects:
                clause.agenda, clause.invention = self, each
            if each.effects_of("draw") and not self.cards:
                raise fault("custom_no_cards", each.place, name=each.name, path=["then"])

    def prepare(self, book: Rulebook) -> None:
        self.players = book.players
        self.held = [Note(book) for _ in self.lexicon.things]
        self.times_used = {each.place: Note(book) for each in self.inventions if each.uses}
        self.ready_in = {each.place: Note(book) for each in self.at("chooses")}  # which round
        self.drawn = book.reserve_notes(len(self.cards))  # of each card, since the last shuffle
        self.set_off = book.reserve_notes(1)
        self.acted = book.reserve_notes(1)

    def at(self, moment: str) -> list[Invention]:
        return [each for each in self.inventions if each.when == moment]

    # What a game fills in.

    def is_waiting(self, game: Any) -> bool:
        """For chance, or for a choice."""
        raise NotImplementedError

    def ask_for_roll(self, game: Any, rule: str, seat: int) -> None:
        raise NotImplementedError

    def ask_for_card(self, game: Any, rule: str, seat: int) -> None:
        raise NotImplementedError

    def stop_waiting(self, game: Any) -> None:
        """In a game that is only imagined."""
        raise NotImplementedError

    def tell_spared(self, game: Any, rule: str, seat: int) -> None:
        game.tell(Spared(rule, seat))

    def odds(self, faces: frozenset[int]) -> float:
        return len(faces) / 6

    def is_theirs(self, game: Any, invention: Invention, seat: int) -> bool:
        """Whether an invention with an owner works for that player."""
        return True

    def is_out(self, game: Any, seat: int) -> bool:
        """Nothing happens to them any more."""
        return False

    def has_passed(self, game: Any, invention: Invention, scene: Scene) -> bool:
        """Whether what has happened since has ended the moment."""
        return False

    def next_seat(self, game: Any, seat: int) -> int:
        return (seat + 1) % self.players

    def delay(self, game: Any, seat: int, turns: int) -> None:
        """For a game that has no lost turns of its own."""
        raise NotImplementedError

    def playing(self, game: Any, character: str) -> list[int]:
        return []

    def count(self, game: Any, seat: int, thing: int) -> int:
        return self.held[thing - self.first_thing].of(game, seat)

    def add(self, game: Any, seat: int, thing: int, count: int) -> int:
        """Gives how many were really added, or taken away if it is negative."""
        note = self.held[thing - self.first_thing]
        before = note.of(game, seat)
        note.write(game, seat, max(0, min(MOST_HELD, before + count)))
        return note.of(game, seat) - before

    def pass_on(self, game: Any, giver: int, taker: int, clause: Clause) -> int:
        """Moves the clause's thing, and gives how many."""
        return self.add(
            game, taker, clause.number, -self.add(game, giver, clause.number, -clause.count)
        )

    # Moments.

    def applies(self, game: Game, invention: Invention, scene: Scene) -> bool:
        if invention.owner and not self.is_theirs(game, invention, scene.seat):
            return False
        if invention.uses and self.uses_left(game, invention, scene.seat) <= 0:
            return False
        return invention.holds(game, scene)

    def fire(self, game: Game, inventions: list[Invention], scene: Scene) -> None:
        """Conditions are judged now. What follows waits for `work`."""
        for each in inventions:
            if self.applies(game, each, scene):
                game.agenda += (Task(each.place, scene, BEGINNING),)

    def fire_for_all(self, game: Game, inventions: list[Invention], seats: list[int]) -> None:
        for seat in seats:
            self.fire(game, inventions, Scene(seat, in_turn=False))

    def choose(self, game: Game, invention: Invention, scene: Scene, way: Way) -> None:
        scene.only = way.effect
        self.ready_in[invention.place].write(game, scene.seat, game.round + invention.wait)
        game.tell(Used(invention.key, scene.seat))
        game.agenda += (Task(invention.place, scene, BEGINNING),)

    def wait(self, game: Game, invention: Invention, seat: int) -> int:
        """In how many rounds the player may choose it again."""
        return max(0, self.ready_in[invention.place].of(game, seat) - game.round)

    def uses_left(self, game: Game, invention: Invention, seat: int) -> int:
        return invention.uses - self.times_used[invention.place].of(game, seat)

    def begin_turn(self, game: Game) -> None:
        game.notes[self.set_off] = game.notes[self.acted] = 0

    def change_round(self, game: Game) -> None:
        game.notes[self.set_off] = 0

    # Working through it.

    def work(self, game: Game) -> None:
        while game.agenda and not self.is_waiting(game):
            task: Task = game.agenda[0]
            invention = self.by_place[task.place]
            if task.effect == DONE or game.is_over:
                _replace_first(game, [])
            elif task.effect == BEGINNING:
                self._begin(game, invention, task)
            elif task.seat == UNDECIDED:
                seats = self.seats(game, invention.effects[task.effect].who, task.scene)
                _replace_first(game, [Task(task.place, task.scene, task.effect, n) for n in seats])
            else:
                self._act(game, invention.effects[task.effect], task)

    def rolled(self, game: Game, face: int) -> None:
        task: Task = game.agenda[0]
        invention = self.by_place[task.place]
        self._decide(game, invention, task, invention.faces is not None and face in invention.faces)

    def deck(self, game: Game) -> list[tuple[Invention, float]]:
        """The cards that are left, with their odds."""
        left = [card.count - game.notes[self.drawn + n] for n, card in enumerate(self.cards)]
        return [(card, left[n] / sum(left)) for n, card in enumerate(self.cards) if left[n]]

    def drew(self, game: Game, card: Invention) -> None:
        task: Task = game.agenda[0]
        game.notes[self.drawn + self.cards.index(card)] += 1
        if all(game.notes[self.drawn + n] == each.count for n, each in enumerate(self.cards)):
            for n in range(len(self.cards)):
                game.notes[self.drawn + n] = 0
        game.tell(Drew(card.key, task.seat))
        scene = Scene(task.seat, in_turn=task.scene.in_turn)
        applies = self.applies(game, card, scene)
        _replace_first(game, [Task(card.place, scene, BEGINNING)] if applies else [])

    def seats(self, game: Game, who: str, scene: Scene) -> list[int]:
        if who in (SELF, OTHER, "next"):
            own = scene.seat if who == SELF else scene.other
            found = [self.next_seat(game, scene.seat) if who == "next" else own]
        elif who in ("everyone", "others"):
            found = [(scene.seat + n) % self.players for n in range(who == "others", self.players)]
        elif who in ("richest", "poorest"):
            found = ranked(game, who)
        else:
            found = self.playing(game, who)
        return [seat for seat in found if not self.is_out(game, seat)]

    def futures(self, game: Game, most: int = MOST_FUTURES) -> list[Future]:
        """At most so many ends to which the agenda may lead. It changes the game."""
        self.work(game)
        task: Task | None = game.agenda[0] if game.agenda else None
        if task is None or task.effect == DONE or most < 2:
            return [(1.0, game)]
        self.stop_waiting(game)
        invention, branches = self.by_place[task.place], []
        if invention.faces is not None and task.effect == BEGINNING:
            odds = self.odds(invention.faces)
            for happens, chance in ((True, odds), (False, 1 - odds)):
                branches.append((chance, after := game.copy()))
                self._decide(after, invention, task, happens)
        else:
            cards = self.deck(game)
            cards = cards[:: -(-len(cards) // most)]  # of a large deck, every so many
            for card, chance in cards:
                branches.append((chance / sum([each[1] for each in cards]), after := game.copy()))
                self.drew(after, card)
        most //= max(2, len(branches))
        return [(a * b, end) for a, each in branches for b, end in self.futures(each, most)]

    def _begin(self, game: Game, invention: Invention, task: Task) -> None:
        seat = task.scene.seat
        is_spent = invention.uses != 0 and self.uses_left(game, invention, seat) <= 0
        is_spent = is_spent or game.notes[self.acted] > MOST_EFFECTS
        if is_spent or self.is_out(game, seat) or self.has_passed(game, invention, task.scene):
            _replace_first(game, [])
            return
        if invention.uses:
            used = self.times_used[invention.place]
            used.write(game, seat, used.of(game, seat) + 1)
        if invention.faces is None:
            self._decide(game, invention, task, True)
        else:
            self.ask_for_roll(game, invention.key, seat)

    def _decide(self, game: Game, invention: Invention, task: Task, happens: bool) -> None:
        only = task.scene.only
        effects = [n for n in range(len(invention.effects)) if happens and only in (-1, n)]
        _replace_first(game, [Task(task.place, task.scene, effect) for effect in effects])
        if not happens:
            self.tell_spared(game, invention.key, task.scene.seat)

    def _act(self, game: Game, clause: Clause, task: Task) -> None:
        word = clause.word
        if (
            self.is_out(game, task.seat)
            or _is_cut_off(game, self.acted, MOST_EFFECTS, clause, task)
            or (word.sets_off and _is_cut_off(game, self.set_off, MOST_SET_OFF, clause, task))
        ):
            _replace_first(game, [])
        elif word.run is None:
            self.ask_for_card(game, clause.rule, task.seat)
        else:
            _replace_first(game, [Task(task.place, task.scene, DONE)])
            word.run(game, task.seat, task.scene, clause)


def _is_cut_off(game: Game, note: int, most: int, clause: Clause, task: Task) -> bool:
    game.notes[note] += 1
    if game.notes[note] == most + 1:
        game.tell(CutOff(clause.rule, task.seat, most))
    return game.notes[note] > most


def ranked(game: Game, rank: str) -> list[int]:
    """Ties share a rank, but nobody has one while all are equal."""
    standings = game.standings()
    highest, lowest = max(standings), min(standings)
    wanted = highest if rank == "richest" else lowest
    return [seat for seat, each in enumerate(standings) if each == wanted and highest != lowest]


def _replace_first(game: Game, tasks: list[Task]) -> None:
    game.agenda = tuple(tasks) + game.agenda[1:]
