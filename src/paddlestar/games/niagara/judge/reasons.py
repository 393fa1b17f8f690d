"""What a good move is for, as the coach tells it."""

from paddlestar.engine.judge import BEST_PROSPECTS, Reason
from paddlestar.engine.move import Move
from paddlestar.games.niagara import trips
from paddlestar.games.niagara.cards import CLOUD
from paddlestar.games.niagara.judge.appraisal import Appraisal
from paddlestar.games.niagara.moves import END, STEAL, UNLOAD, Buy, ChooseCard, MoveWeather, Trip
from paddlestar.games.niagara.river import DEPTH, DOCK, GEM_NAMES, LOST, NO_GEM, is_afloat
from paddlestar.games.niagara.trip_options import destination
from paddlestar.games.niagara.winning import gems_to_go


def reason_for(appraisal: Appraisal, move: Move) -> Reason:
    if isinstance(move, ChooseCard):
        return _card(appraisal, move.card)
    if isinstance(move, Trip):
        return _trip(appraisal, move)
    if isinstance(move, Buy):
        return "niagara.coach.buy", {}
    if isinstance(move, MoveWeather):
        return "niagara.coach.rain" if move.step > 0 else "niagara.coach.sun", {}
    return "niagara.coach.enough" if move is END else BEST_PROSPECTS, {}


def _card(appraisal: Appraisal, card: int) -> Reason:
    """By the best thing that one canoe could do with it."""
    game, seat = appraisal.game, appraisal.seat
    if card == CLOUD:
        return "niagara.coach.card_cloud", {}
    appraisal.suppose(card, game.weather)
    canoes = [canoe for canoe in (2 * seat, 2 * seat + 1) if game.at[canoe] != LOST]
    best: Trip | None = None
    for canoe in canoes:
        shares = appraisal.shares_points and is_afloat(game.at[canoe ^ 1]) and card > 1
        for move in trips.within(game, canoe, 1 if shares else card, card - int(shares)):
            assert isinstance(move, Trip)
            if move.to == DOCK and game.cargo[canoe] != NO_GEM and move.first != UNLOAD:
                return "niagara.coach.card_lands", {"gem": GEM_NAMES[game.cargo[canoe]]}
            if best is None or appraisal.trip(move) > appraisal.trip(best):
                best = move
    if best is None:
        return BEST_PROSPECTS, {}
    if best.gem == NO_GEM:
        return "niagara.coach.card_places", {}
    key = "niagara.coach.card_steals" if best.last == STEAL else "niagara.coach.card_loads"
    return key, {"gem": GEM_NAMES[best.gem]}


def _trip(appraisal: Appraisal, move: Trip) -> Reason:
    game, seat = appraisal.game, appraisal.seat
    origin, cargo = game.at[2 * seat + move.letter], game.cargo[2 * seat + move.letter]
    if move.gem != NO_GEM:
        cargo = move.gem
    elif UNLOAD in (move.first, move.last):
        return "niagara.coach.unloads", {}
    if move.to == DOCK:
        return _landing(appraisal, cargo)
    if move.last == STEAL:
        return "niagara.coach.steals", {"gem": GEM_NAMES[cargo], "seat": move.victim}
    if move.gem != NO_GEM:
        return "niagara.coach.loads", {"gem": GEM_NAMES[cargo]}
    if DEPTH[destination(origin, move)] < DEPTH[origin]:
        return "niagara.coach.retreats" if cargo == NO_GEM else "niagara.coach.homeward", {}
    return ("niagara.coach.outward", {}) if cargo == NO_GEM else (BEST_PROSPECTS, {})


def _landing(appraisal: Appraisal, cargo: int) -> Reason:
    if cargo == NO_GEM:
        return "niagara.coach.shelters", {}
    collection = appraisal.game.collection(appraisal.seat)
    collection[cargo] += 1
    to_go = gems_to_go(appraisal.game.book.winning, collection)
    if to_go == 0:
        return "coach.reason.wins", {}
    return "niagara.coach.lands", {"gem": GEM_NAMES[cargo], "to_go": to_go}
