"""Scores each move by the best that the seat can make of this round after it."""

from typing import Final

from paddlestar.engine.move import Move
from paddlestar.games.niagara import turn
from paddlestar.games.niagara.cards import CLOUD
from paddlestar.games.niagara.judge.appraisal import IMPOSSIBLE, Appraisal
from paddlestar.games.niagara.judge.wishes import gem_worths
from paddlestar.games.niagara.moves import Buy, ChooseCard, MoveWeather, Trip
from paddlestar.games.niagara.river import DOCK, LOST, is_afloat
from paddlestar.games.niagara.trip_options import cost

ESSENTIAL: Final = 1000.0


def choice_scores(appraisal: Appraisal, moves: tuple[Move, ...]) -> list[float]:
    """Cards that are nearly as good as the best get its score. Payments come after the cards."""
    cards = [_card(appraisal, move.card) for move in moves if isinstance(move, ChooseCard)]
    best = max(cards, default=0.0)
    buys = [best + _buying(appraisal, move) for move in moves if isinstance(move, Buy)]
    good_enough = best - appraisal.weights.indifference
    return [best if score >= good_enough else score for score in cards] + buys


def turn_scores(appraisal: Appraisal, moves: tuple[Move, ...]) -> list[float]:
    appraisal.suppose(appraisal.game.cards[appraisal.seat], appraisal.game.weather)
    game = appraisal.game
    scores = [_in_turn(appraisal, move) for move in game.turn_moves]
    if asides := moves[len(scores) :]:  # one comes before the best trip if it gains anything
        best = max(scores)
        scores += [best + game.book.owners[move].move_worth(appraisal, move) for move in asides]
    return scores


def gain_by(appraisal: Appraisal, move: Move) -> float:
    """How much better the canoes can do in this turn after a house rule's move."""
    game, after = appraisal.game, appraisal.game.copy()
    turn.play_aside(after, move)
    later = Appraisal(after, appraisal.seat, appraisal.weights, appraisal.voyage_tables)
    return max(turn_scores(later, after.turn_moves)) - max(turn_scores(appraisal, game.turn_moves))


def _card(appraisal: Appraisal, card: int) -> float:
    game = appraisal.game
    if card == CLOUD:
        moves = turn.weather_moves(game.book.weather, game.weather)
        return max([_in_turn(appraisal, move) for move in moves])
    appraisal.suppose(card, game.weather)
    return _best_turn(appraisal, card) + appraisal.harm_to_rivals()


def _buying(appraisal: Appraisal, move: Buy) -> float:
    """What a canoe is worth beyond its price."""
    game, seat = appraisal.game, appraisal.seat
    poorer = game.collection(seat)
    poorer[move.gem] -= 1
    gem = gem_worths(game, appraisal.weights, poorer)[move.gem]
    if game.at[2 * seat] == LOST and game.at[2 * seat + 1] == LOST:
        return ESSENTIAL - gem
    return appraisal.canoe_worth(has_another=True) - gem * game.book.canoe_price


def _in_turn(appraisal: Appraisal, move: Move) -> float:
    game = appraisal.game
    if isinstance(move, Trip):
        return appraisal.trip(move) + _other_canoe_after(appraisal, move)
    worth = 0.0
    if isinstance(move, MoveWeather):
        appraisal.suppose(CLOUD, game.weather + move.step)
        worth = appraisal.harm_to_rivals()
    return worth + appraisal.both_staying()


def _other_canoe_after(appraisal: Appraisal, move: Trip) -> float:
    game, other = appraisal.game, 1 - move.letter
    origin = game.at[2 * appraisal.seat + move.letter]
    afloat = turn.must_paddle(game, other)
    points = game.points
    if appraisal.shares_points:
        points -= cost(game.book.trips, origin, move)
    if points == 0 or not turn.may_paddle(game, other) or (origin == DOCK and not afloat):
        return appraisal.staying(other)
    going = appraisal.best_trip(other, points)
    if afloat or (appraisal.shares_points and move.to != DOCK):
        return going
    return max(going, appraisal.staying(other))


def _best_turn(appraisal: Appraisal, card: int) -> float:
    """An estimate, made before the turn: either canoe alone, or both."""
    game = appraisal.game
    a, b = game.at[2 * appraisal.seat], game.at[2 * appraisal.seat + 1]
    if a == LOST and b == LOST:
        return appraisal.both_staying()
    shared = appraisal.shares_points
    too_small_to_share = shared and card == 1 and is_afloat(a) and is_afloat(b)
    best = IMPOSSIBLE
    for letter, other_place in enumerate([b, a]):
        if too_small_to_share or not is_afloat(other_place):
            best = max(best, appraisal.best_trip(letter, card) + appraisal.staying(1 - letter))
    if is_afloat(a) or is_afloat(b):
        for for_a in range(1, card) if shared else range(card, card + 1):
            for_b = card - for_a if shared else card
            best = max(best, appraisal.best_trip(0, for_a) + appraisal.best_trip(1, for_b))
    return best
