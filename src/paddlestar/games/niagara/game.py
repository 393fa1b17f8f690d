"""A game of Niagara: its state, and who plays each kind of move."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Final

from paddlestar.engine.game import NO_MOVES, Game
from paddlestar.engine.move import CHANCE, Move
from paddlestar.games.niagara import lost_canoes, offers, rounds, secrets, turn, view
from paddlestar.games.niagara.cards import NO_CARD, holds
from paddlestar.games.niagara.moves import END, NOBODY, Buy, ChooseCard, MoveWeather, Trip
from paddlestar.games.niagara.river import COLOURS, heap
from paddlestar.games.niagara.wire import NiagaraOffer, NiagaraView

if TYPE_CHECKING:
    from paddlestar.games.niagara.rulebook import NiagaraRulebook

MOST_PLAYERS: Final = 6  # under a house rule
SEATS_IN: Final[tuple[tuple[int, ...], ...]] = tuple(
    tuple(seat for seat in range(MOST_PLAYERS) if (bits >> seat) & 1)
    for bits in range(1 << MOST_PLAYERS)
)


class Niagara(Game):
    """Flat numbers, so that a copy is cheap. It starts bare: `rounds.set_up` lays the table."""

    def __init__(self, book: NiagaraRulebook) -> None:
        super().__init__(book)
        self.book = book

        # The river.
        self.weather = 0
        self.next_arm = 0
        self.heaps: list[int] = []  # how many gems lie in each heap
        self.stock = 0  # one bit for each heap that has any
        self.at: list[int] = []  # by canoe
        self.cargo: list[int] = []  # by canoe

        # The players.
        self.gems: list[int] = []  # by seat, then colour
        self.hands: list[int] = []  # a chosen card stays in its hand until it is shown
        self.cards: list[int] = []  # this round's: the only secret
        self.owed: list[int] = []  # gems still to pay, for a canoe that is being bought back
        self.waiting = 0  # one bit for each seat that may move

        self.paused_at = rounds.GOING  # where the round waits for a home-made rule's roll or card

        # The turn.
        self.turn = NOBODY  # nobody's while cards are chosen
        self.points = 0  # left to spend: the card's number, less any that are shared and spent
        self.may_paddle = 0  # a bit for canoe a, and one for b
        self.must_paddle = 0
        self.latest_trip: Trip | None = None  # of this turn
        self.turn_moves: tuple[Move, ...] = NO_MOVES

    def copy(self) -> Niagara:
        other = Niagara(self.book)
        self.copy_into(other)
        other.weather = self.weather
        other.next_arm = self.next_arm
        other.heaps = self.heaps.copy()
        other.stock = self.stock
        other.at = self.at.copy()
        other.cargo = self.cargo.copy()
        other.gems = self.gems.copy()
        other.hands = self.hands.copy()
        other.cards = self.cards.copy()
        other.owed = self.owed.copy()
        other.waiting = self.waiting
        other.paused_at = self.paused_at
        other.turn = self.turn
        other.points = self.points
        other.may_paddle = self.may_paddle
        other.must_paddle = self.must_paddle
        other.latest_trip = self.latest_trip
        other.turn_moves = self.turn_moves
        return other

    def to_move(self) -> tuple[int, ...]:
        return () if self.is_chance else SEATS_IN[self.waiting]

    def chance_outcomes(self) -> Sequence[tuple[Move, float]]:
        agenda = self.book.agenda
        return agenda.outcomes(self) if agenda is not None and self.is_chance else ()

    def moves_of(self, seat: int) -> tuple[Move, ...]:
        if self.is_chance or not (self.waiting >> seat) & 1:
            return NO_MOVES
        if self.turn == NOBODY:
            return rounds.choices(self, seat)
        return self.turn_moves + turn.asides(self) if self.book.owners else self.turn_moves

    def apply(self, seat: int, move: Move) -> None:
        if isinstance(move, ChooseCard):
            rounds.choose(self, seat, move.card)
        elif isinstance(move, Trip):
            turn.make_trip(self, move)
        elif isinstance(move, Buy):
            lost_canoes.pay(self, seat, move.gem)
        elif isinstance(move, MoveWeather):
            turn.move_weather(self, move)
            rounds.pass_turn(self)
        elif move is END:
            turn.end(self)
            rounds.pass_turn(self)
        elif seat != CHANCE:
            turn.play_aside(self, move)
        if self.agenda and (agenda := self.book.agenda) is not None:
            if seat == CHANCE:
                agenda.happen(self, move)
            rounds.catch_up(self, agenda)

    def seen_by(self, seat: int | None) -> NiagaraView:
        return view.seen_by(self, NOBODY if seat is None else seat)

    def offers(self, seat: int) -> list[NiagaraOffer]:
        return offers.offers_to(self, seat) if seat in self.to_move() else []

    def advance_offers(self, seat: int) -> list[NiagaraOffer]:
        return offers.next_cards(self, seat)

    def takes_advance(self, seat: int) -> bool:
        return all(isinstance(move, ChooseCard) for move in self.moves_of(seat))

    def standings(self) -> list[int]:
        return [self.gem_count(seat) for seat in range(self.players)]

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        secrets.redraw(self, seat, rng)

    def retractable(self, seat: int) -> int | None:
        return secrets.retractable(self, seat)

    def whose_turn(self) -> int | None:
        return None if self.turn == NOBODY else self.turn

    def has_secret(self, seat: int) -> bool:
        return secrets.has_secret_card(self, seat)

    def secret_moves(self) -> int:
        return secrets.secret_moves(self)

    # What the rules ask and do.

    def lifebuoy(self) -> int:
        return (self.round - 1) % self.book.players

    def collection(self, seat: int) -> list[int]:
        """How many gems of each colour the seat has brought home."""
        return self.gems[seat * COLOURS : (seat + 1) * COLOURS]

    def gem_count(self, seat: int) -> int:
        count = 0
        for gem in range(seat * COLOURS, (seat + 1) * COLOURS):
            count += self.gems[gem]
        return count

    def has_shown_card(self, seat: int) -> bool:
        card = self.cards[seat]
        return card != NO_CARD and not holds(self.hands[seat], card)

    def show_card(self, seat: int) -> None:
        self.hands[seat] &= ~(1 << self.cards[seat])

    def turns_taken(self) -> int:
        """In this round, not counting the one that is under way."""
        return 0 if self.turn == NOBODY else (self.turn - self.lifebuoy()) % self.book.players

    def put_gem(self, site: int, gem: int) -> None:
        self.heaps[heap(site, gem)] += 1
        self.stock |= 1 << heap(site, gem)

    def take_gem(self, site: int, gem: int) -> None:
        self.heaps[heap(site, gem)] -= 1
        if self.heaps[heap(site, gem)] == 0:
            self.stock ^= 1 << heap(site, gem)

    def finish(self, winners: tuple[int, ...]) -> None:
        self.is_over = True
        self.is_chance, self.agenda = False, ()
        self.winners = winners
        self.waiting = 0
        self.turn = NOBODY
