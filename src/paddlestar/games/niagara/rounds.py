"""A round: all choose a card, each takes a turn, the river flows, the lifebuoy passes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.inventions.agenda import Agenda
from paddlestar.engine.move import Move
from paddlestar.games.niagara import flow, lost_canoes, turn, winning
from paddlestar.games.niagara.cards import NO_CARD
from paddlestar.games.niagara.events import (
    CardChosen,
    CardsReturned,
    RoundBegan,
    Undecided,
)
from paddlestar.games.niagara.moves import CHOICES_FROM, NOBODY
from paddlestar.games.niagara.river import COLOURS, DOCK, LOST, NO_GEM, heap

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

# Where a round stands still until chance has moved.
GOING: Final = 0
AFTER_TURN: Final = 1
AFTER_FLOW: Final = 2


def set_up(game: Niagara) -> None:
    book = game.book
    game.weather = book.weather.start_weather
    game.heaps = [0] * (COLOURS * COLOURS)
    for site in range(COLOURS):
        game.heaps[heap(site, site)] = book.river.gems_per_site
        game.stock |= 1 << heap(site, site)
    game.at = [DOCK] * (2 * book.players)
    game.cargo = [NO_GEM] * (2 * book.players)
    game.gems = [0] * (COLOURS * book.players)
    game.hands = [book.full_hand] * book.players
    game.owed = [0] * book.players
    game.lay_out_notes()
    for rule in book.questions.laid_out.rules:
        rule.laid_out(game)
    _begin_choosing(game)
    if book.agenda is not None:
        book.agenda.work(game)


def choices(game: Niagara, seat: int) -> tuple[Move, ...]:
    """The moves of a seat that has yet to choose its card."""
    cards = CHOICES_FROM[game.hands[seat]]
    if game.at[2 * seat] != LOST and game.at[2 * seat + 1] != LOST:
        return cards
    payments = lost_canoes.payments(game, seat)
    return payments if game.owed[seat] else cards + payments


def choose(game: Niagara, seat: int, card: int) -> None:
    game.cards[seat] = card
    game.waiting ^= 1 << seat
    if game.events is not None:
        game.tell(CardChosen("round", seat))
    if game.waiting == 0:
        for rule in game.book.questions.cards_chosen.rules:
            rule.cards_chosen(game)
        turn.begin(game, game.lifebuoy())


def pass_turn(game: Niagara) -> None:
    for rule in game.book.questions.turn_ended.rules:
        rule.turn_ended(game, game.turn)
    _after_turn(game)


def catch_up(game: Niagara, agenda: Agenda) -> None:
    """Does what home-made rules have left to do, and then what has waited for them."""
    while True:
        gems = game.gems.copy()
        agenda.work(game)
        if game.gems != gems and not game.book.settings["finish_round"] and not game.is_over:
            winning.declare_winners(game)
        if game.is_chance or game.is_over:
            return
        paused_at, game.paused_at = game.paused_at, GOING
        if paused_at == GOING:
            break
        (_after_turn if paused_at == AFTER_TURN else _end_round)(game)
    if game.turn != NOBODY:
        turn.list_moves_again(game)


def _after_turn(game: Niagara) -> None:
    following = (game.turn + 1) % game.book.players
    if game.agenda:
        game.paused_at = AFTER_TURN
    elif game.is_over:
        return
    elif following == game.lifebuoy():
        flow.flow(game)
        _end_round(game)
    else:
        turn.begin(game, following)


def _end_round(game: Niagara) -> None:
    if game.agenda:
        game.paused_at = AFTER_FLOW
        return
    if game.book.may_give_gems:
        winning.declare_winners(game)
        if game.is_over:
            return
    if game.round == game.book.winning.round_limit:
        game.finish(())
        game.tell(Undecided("winning", game.round))
    else:
        _next_round(game)


def _next_round(game: Niagara) -> None:
    game.round += 1
    if game.events is not None:
        game.tell(RoundBegan("round", game.round, game.lifebuoy()))
    if game.hands[0] == 0:  # all hands run out together
        game.hands = [game.book.full_hand] * game.book.players
        if game.events is not None:
            game.tell(CardsReturned("round"))
    _begin_choosing(game)


def _begin_choosing(game: Niagara) -> None:
    game.cards = [NO_CARD] * game.book.players
    game.turn = NOBODY
    game.waiting = (1 << game.book.players) - 1
    for rule in game.book.questions.round_began.rules:
        rule.round_began(game)
