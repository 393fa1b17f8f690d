"""How Star of Africa waits for an invention's roll or card, and what its players hold."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from paddlestar.engine.inventions.agenda import Agenda
from paddlestar.engine.inventions.sentences import Clause, Invention, Scene
from paddlestar.engine.inventions.words import CHOOSES, KEY, fault
from paddlestar.games.star.custom.conditions import character_of
from paddlestar.games.star.custom.lexicon import StarLexicon
from paddlestar.games.star.dice import face
from paddlestar.games.star.events import Excepted
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.moves import StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.steps import Flip, Roll

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

STAR: Final = 0
HORSESHOE: Final = 1
OF_A_SPACE: Final = ("arrives", "meets", "is_met")


class StarAgenda(Agenda):
    book: StarRulebook

    def __init__(self, lexicon: StarLexicon) -> None:
        super().__init__(lexicon)
        self.draws = [move("draw", card.key, card.place) for card in self.cards]
        for each in self.inventions:
            if each.effects_of("reroll") and (len(each.effects) > 1 or each.faces is not None):
                raise fault("custom_lone_reroll", each.place, name=each.name, path=["then"])
            for clause in each.effects_of("gain") + each.effects_of("lose"):
                if clause.number == STAR:  # or there could be none left to win with
                    raise fault("custom_only_taken", each.place, name=each.name, path=["then"])

    def is_waiting(self, game: Star) -> bool:
        return game.step is not None

    def ask_for_roll(self, game: Star, rule: str, seat: int) -> None:
        game.begin(RollForRule(rule, seat))

    def ask_for_card(self, game: Star, rule: str, seat: int) -> None:
        game.begin(DrawCard(rule, "card"))

    def stop_waiting(self, game: Star) -> None:
        game.step = None

    def tell_spared(self, game: Star, rule: str, seat: int) -> None:
        game.tell(Excepted(rule, seat, "spared"))

    def odds(self, faces: frozenset[int]) -> float:
        die = self.book.die
        return sum([die.odds(each) - die.odds(each + 1) for each in sorted(faces)])

    def is_theirs(self, game: Star, invention: Invention, seat: int) -> bool:
        """A special move is offered even while it does not work, to say why."""
        if character_of(game, seat) != invention.owner:
            return False
        return invention.when == CHOOSES or not special_obstacle(game, invention, game.seats[seat])

    def is_out(self, game: Star, seat: int) -> bool:
        return game.seats[seat].has_won

    def has_passed(self, game: Star, invention: Invention, scene: Scene) -> bool:
        return invention.when in OF_A_SPACE and game.seats[game.mover].space != scene.spot

    def next_seat(self, game: Star, seat: int) -> int:
        return game.order[(game.order.index(seat) + 1) % len(game.order)] if game.order else seat

    def playing(self, game: Star, character: str) -> list[int]:
        return [seat for seat in range(self.players) if character_of(game, seat) == character]

    def count(self, game: Star, seat: int, thing: int) -> int:
        if thing == STAR:
            return int(game.seats[seat].has_star)
        return (
            game.seats[seat].horseshoes if thing == HORSESHOE else super().count(game, seat, thing)
        )

    def add(self, game: Star, seat: int, thing: int, count: int) -> int:
        """Only a horseshoe that is found under a token can take its finder home."""
        if thing != HORSESHOE:
            return super().add(game, seat, thing, count)
        player = game.seats[seat]
        count = max(count, -player.horseshoes)
        player.horseshoes += count
        player.has_late_horseshoe = player.has_late_horseshoe and player.horseshoes > 0
        return count

    def pass_on(self, game: Star, giver: int, taker: int, clause: Clause) -> int:
        if clause.number != STAR:
            return super().pass_on(game, giver, taker, clause)
        if not game.seats[giver].has_star or game.seats[taker].has_star:
            return 0
        game.seats[giver].has_star, game.seats[taker].has_star = False, True
        return 1


def special_obstacle(game: Star, invention: Invention, player: Player) -> str:
    character = player.answers.character
    if invention.is_special and isinstance(character, Character):
        return character.special_obstacle(game, player)
    return ""


class RollForRule(Roll):
    def __init__(self, key: str, seat: int) -> None:
        super().__init__(key, KEY)
        self.seat = seat

    def roller(self, mover: int) -> int:
        return self.seat

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        agenda_of(game).rolled(game, face(move))


class DrawCard(Flip):
    def outcomes(self, game: Star) -> Sequence[tuple[StarMove, float]]:
        return [
            (move("draw", card.key, card.place), odds) for card, odds in agenda_of(game).deck(game)
        ]

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        agenda = agenda_of(game)
        agenda.drew(game, agenda.by_place[move.target])


def agenda_of(game: Star) -> Agenda:
    agenda = game.book.agenda
    assert agenda is not None
    return agenda
