"""How Niagara waits for an invention's roll or card, which are the only chance that it has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.inventions.agenda import BEGINNING, Agenda, Task
from paddlestar.engine.inventions.sentences import Clause
from paddlestar.engine.memory import Note
from paddlestar.engine.move import Move, named_move
from paddlestar.engine.rulebook import Rulebook
from paddlestar.games.niagara.river import COLOURS, heap

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

DIE: Final[list[Move]] = [named_move(f"die {face}") for face in range(1, 7)]
ANY_GEM: Final = COLOURS


@dataclass
class Rolled(Event):
    seat: int
    face: int


class NiagaraAgenda(Agenda):
    def prepare(self, book: Rulebook) -> None:
        super().prepare(book)
        self.delayed = Note(book)  # turns still to lose
        self.draws = {named_move(f"draw {card.key}"): card for card in self.cards}
        has_die = any(each.faces is not None for each in self.inventions)
        book.outcomes = {move.text: move for move in [*(DIE if has_die else []), *self.draws]}

    def is_waiting(self, game: Niagara) -> bool:
        return game.is_chance

    def ask_for_roll(self, game: Niagara, rule: str, seat: int) -> None:
        game.is_chance = True

    def ask_for_card(self, game: Niagara, rule: str, seat: int) -> None:
        game.is_chance = True

    def stop_waiting(self, game: Niagara) -> None:
        game.is_chance = False

    def outcomes(self, game: Niagara) -> list[tuple[Move, float]]:
        task: Task = game.agenda[0]
        if task.effect == BEGINNING:
            return [(move, 1 / len(DIE)) for move in DIE]
        return [(named_move(f"draw {card.key}"), odds) for card, odds in self.deck(game)]

    def happen(self, game: Niagara, outcome: Move) -> None:
        game.is_chance = False
        if outcome in self.draws:
            self.drew(game, self.draws[outcome])
            return
        task: Task = game.agenda[0]
        game.tell(Rolled(self.by_place[task.place].key, task.scene.seat, DIE.index(outcome) + 1))
        self.rolled(game, DIE.index(outcome) + 1)

    def delay(self, game: Niagara, seat: int, turns: int) -> None:
        self.delayed.write(game, seat, max(turns, self.delayed.of(game, seat)))

    def count(self, game: Niagara, seat: int, thing: int) -> int:
        if thing > ANY_GEM:
            return super().count(game, seat, thing)
        return game.gem_count(seat) if thing == ANY_GEM else game.gems[seat * COLOURS + thing]

    def add(self, game: Niagara, seat: int, thing: int, count: int) -> int:
        """Gems come from their own sites, and go back to them."""
        if thing > ANY_GEM:
            return super().add(game, seat, thing, count)
        moved = 0
        for _ in range(abs(count)):
            stock = [game.heaps[heap(gem, gem)] for gem in range(COLOURS)]
            gem = _pick(thing, stock if count > 0 else game.collection(seat))
            if gem is None:
                break
            (game.take_gem if count > 0 else game.put_gem)(gem, gem)
            game.gems[seat * COLOURS + gem] += 1 if count > 0 else -1
            moved += 1 if count > 0 else -1
        return moved

    def pass_on(self, game: Niagara, giver: int, taker: int, clause: Clause) -> int:
        if clause.number > ANY_GEM:
            return super().pass_on(game, giver, taker, clause)
        for moved in range(clause.count):
            gem = _pick(clause.number, game.collection(giver))
            if gem is None:
                return moved
            game.gems[giver * COLOURS + gem] -= 1
            game.gems[taker * COLOURS + gem] += 1
        return clause.count


def _pick(thing: int, counts: list[int]) -> int | None:
    """Any gem is one of the colour that there is most of, and of those the nearest to the dock."""
    gem = counts.index(max(counts)) if thing == ANY_GEM else thing
    return gem if counts[gem] else None
