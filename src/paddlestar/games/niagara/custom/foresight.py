"""What inventions would do for a seat. A bot finds out by trying them on a copy of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.games.niagara import trips, turn
from paddlestar.games.niagara.custom.agenda import NiagaraAgenda
from paddlestar.games.niagara.judge.appraisal import Appraisal
from paddlestar.games.niagara.judge.scoring import turn_scores
from paddlestar.games.niagara.moves import Trip
from paddlestar.games.niagara.river import LOST, NO_GEM
from paddlestar.games.niagara.rule import NiagaraRule
from paddlestar.games.niagara.winning import has_won

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

# All in gems.
A_TURN: Final = 0.25
A_THING: Final = 0.1  # whoever made it up presumably gave it a use
A_WIN: Final = 20.0


def gain_by_choosing(agenda: NiagaraAgenda, appraisal: Appraisal, trial: Niagara) -> float:
    game = appraisal.game
    gain = -max(turn_scores(appraisal, game.turn_moves)) - appraisal.collection(game)
    gain -= _rest(agenda, appraisal, game)
    for odds, after in agenda.futures(trial):
        agenda.stop_waiting(after)
        turn.list_moves_again(after)
        later = Appraisal(after, appraisal.seat, appraisal.weights, appraisal.voyage_tables)
        worth = max(turn_scores(later, after.turn_moves)) + appraisal.collection(after)
        gain += odds * (worth + _rest(agenda, appraisal, after))
    return gain


def gain_after_trip(
    agenda: NiagaraAgenda, rule: NiagaraRule, appraisal: Appraisal, trip: Trip
) -> float:
    if trip not in appraisal.foreseen:
        appraisal.foreseen[trip] = _changes(agenda, rule, appraisal, trip)
    gain = 0.0
    for odds, game in appraisal.foreseen[trip]:
        gain += odds * (appraisal.holdings(game) + _rest(agenda, appraisal, game))
    return gain


def _changes(
    agenda: NiagaraAgenda, rule: NiagaraRule, appraisal: Appraisal, trip: Trip
) -> list[tuple[float, Niagara]]:
    """What may come of the trip, less the game just after it. Empty if it sets off nothing."""
    after, canoe = appraisal.game.copy(), 2 * appraisal.seat + trip.letter
    after.turn, origin = appraisal.seat, after.at[canoe]
    trips.make(after, canoe, trip)
    rule.trip_made(after, origin, trip)
    return [(-1.0, after), *agenda.futures(after.copy())] if after.agenda else []


def _rest(agenda: NiagaraAgenda, appraisal: Appraisal, game: Niagara) -> float:
    """Besides the seat's own canoes and gems."""
    worth = 0.0
    for seat in range(game.players):
        own = A_WIN * has_won(game, seat) - A_TURN * agenda.delayed.of(game, seat)
        for thing in agenda.lexicon.things:
            own += A_THING * agenda.count(game, seat, thing.number)
        if seat != appraisal.seat:
            canoes = (2 * seat, 2 * seat + 1)
            afloat = [(game.cargo[n] != NO_GEM) - (game.at[n] == LOST) for n in canoes]
            own = -appraisal.weights.spite * (own + game.gem_count(seat) + sum(afloat))
        worth += own
    return worth
