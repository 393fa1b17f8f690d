"""Guesses at the cards that are secret: mostly, each player makes a choice that the judge likes."""

from math import exp
from random import Random
from typing import Final

from paddlestar.games.niagara import rounds
from paddlestar.games.niagara.cards import CARDS_IN, NO_CARD
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.appraisal import Appraisal
from paddlestar.games.niagara.judge.scoring import choice_scores
from paddlestar.games.niagara.judge.voyages import VoyageTables
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.moves import CHOICES_FROM, NOBODY, Buy

SURPRISE: Final = 0.2  # the odds of a card that just misses being a good one, against one that is
FOLLY: Final = 0.3  # in gems: a card that much worse again is e times less likely


class Guesser:
    def __init__(self, weights: Weights, voyage_tables: VoyageTables) -> None:
        self.weights = weights
        self.voyage_tables = voyage_tables

    def guesses(
        self, real: Niagara, viewer: int, rng: Random, count: int
    ) -> list[tuple[Niagara, float]]:
        """Each seat's cards come up as often as their odds say, and are then dealt out by lot."""
        game = real.copy()
        unknown = [s for s in range(game.players) if s != viewer and not game.has_shown_card(s)]
        for seat in unknown:
            game.cards[seat] = NO_CARD
        for seat in unknown:
            self._buy_canoes(game, seat)
        before = _as_the_round_began(game)
        columns = [self._spread(before, seat, rng, count) for seat in unknown]
        times: dict[tuple[int, ...], int] = {}
        for row in range(count):
            cards = tuple([column[row] for column in columns])
            times[cards] = times.get(cards, 0) + 1
        likeliest = sorted([(-each, cards) for cards, each in times.items()])
        return [(_dealt(game, unknown, cards), -each / count) for each, cards in likeliest]

    def _buy_canoes(self, game: Niagara, seat: int) -> None:
        while game.turn == NOBODY and (moves := game.moves_of(seat)):
            if not isinstance(moves[-1], Buy):
                return
            scores = choice_scores(Appraisal(game, seat, self.weights, self.voyage_tables), moves)
            favourite = moves[scores.index(max(scores))]
            if not isinstance(favourite, Buy):
                return
            game.play(seat, favourite)

    def _spread(self, game: Niagara, seat: int, rng: Random, count: int) -> list[int]:
        hand = game.hands[seat]
        scores = choice_scores(
            Appraisal(game, seat, self.weights, self.voyage_tables), CHOICES_FROM[hand]
        )
        top = max(scores)
        odds = [1.0 if each == top else SURPRISE * exp((each - top) / FOLLY) for each in scores]
        total = 0.0
        for each in odds:
            total += each
        cards: list[int] = []
        due = rng.random()
        for index, card in enumerate(CARDS_IN[hand]):
            due += count * odds[index] / total
            cards += [card] * (int(due) - len(cards))
        cards = (cards + cards[-1:])[:count]  # whichever way the last sum was rounded
        rng.shuffle(cards)
        return cards


def _as_the_round_began(game: Niagara) -> Niagara:
    """As nearly as can be told: nobody knew any other's card."""
    before = game.copy()
    for seat, card in enumerate(game.cards):
        if card != NO_CARD:
            before.hands[seat] |= 1 << card
        before.cards[seat] = NO_CARD
    return before


def _dealt(game: Niagara, seats: list[int], cards: tuple[int, ...]) -> Niagara:
    guess = game.copy()
    for index, seat in enumerate(seats):
        if guess.turn == NOBODY and seat in guess.to_move():
            rounds.choose(guess, seat, cards[index])
        else:
            guess.cards[seat] = cards[index]
    return guess
