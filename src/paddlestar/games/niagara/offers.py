"""A seat's moves as a person needs them, and why the others that they may expect are barred."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.move import Move
from paddlestar.games.niagara import lost_canoes, turn
from paddlestar.games.niagara.cards import CARDS_IN, CLOUD, NO_CARD, card_name
from paddlestar.games.niagara.forecast import outlook, possible_flows
from paddlestar.games.niagara.moves import BUY, CHOOSE, END, NOBODY, WEATHER_DOWN, WEATHER_UP
from paddlestar.games.niagara.river import GEM_NAMES, LOST
from paddlestar.games.niagara.trip_offers import trip_offers
from paddlestar.games.niagara.wire import Danger, NiagaraOffer

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


def offers_to(game: Niagara, seat: int) -> list[NiagaraOffer]:
    if game.turn == NOBODY:
        return _card_offers(game, seat) + _payment_offers(game, seat)
    if game.cards[seat] == CLOUD:
        return _weather_offers(game) + _aside_offers(game, seat)
    return [*trip_offers(game), *_aside_offers(game, seat), _end_offer(game)]


def next_cards(game: Niagara, seat: int) -> list[NiagaraOffer]:
    """Those that the seat will hold in the next round, once it has chosen in this one."""
    if game.cards[seat] == NO_CARD:
        return []
    hand = game.hands[seat] & ~(1 << game.cards[seat])
    return [_card_offer(card) for card in CARDS_IN[hand or game.book.full_hand]]


def _card_offer(card: int) -> NiagaraOffer:
    return _offer(CHOOSE[card], "card", "round") | {"card": card_name(card)}


def _aside_offers(game: Niagara, seat: int) -> list[NiagaraOffer]:
    offers = []
    for move, why in turn.expected_asides(game):
        rule = game.book.owners[move]
        offer = _offer(move, move.text.split()[0], rule.key)
        offer["aside"] = True
        if why:
            offer["why"] = f"niagara.why.{why}"
        rule.describe(game, seat, move, offer)
        offers.append(offer)
    return offers


def _card_offers(game: Niagara, seat: int) -> list[NiagaraOffer]:
    offers = []
    for card in CARDS_IN[game.book.full_hand]:
        offer = _card_offer(card)
        if CHOOSE[card] in game.moves_of(seat):
            supposed = game.copy()
            supposed.cards[seat] = card  # not played: the last choice would show another's card
            flows = possible_flows(supposed, seat)
            offer["flows"] = flows
            if card == CLOUD:
                offer["danger"] = _danger_adrift(game, seat, flows)
        elif game.owed[seat]:
            offer |= {"why": "niagara.why.still_to_pay", "price": game.owed[seat]}
        else:
            offer["why"] = "niagara.why.card_played"
        offers.append(offer)
    return offers


def _payment_offers(game: Niagara, seat: int) -> list[NiagaraOffer]:
    if LOST not in game.at[2 * seat : 2 * seat + 2]:
        return []
    price = lost_canoes.still_to_pay(game, seat)
    why = "no_such_gem" if lost_canoes.can_afford_canoe(game, seat) else "too_few_gems"
    offers = []
    for move in BUY:
        offer = _offer(move, "buy", "lost_canoes") | {"gem": GEM_NAMES[move.gem], "price": price}
        if move not in game.moves_of(seat):
            offer["why"] = f"niagara.why.{why}"
        offers.append(offer)
    return offers


def _weather_offers(game: Niagara) -> list[NiagaraOffer]:
    offers = []
    for move in (WEATHER_UP, WEATHER_DOWN):
        offer = _offer(move, f"weather_{move.direction}", "weather")
        if move in game.turn_moves:
            supposed = game.copy()
            supposed.weather += move.step  # not played: that would show the next card
            flows = possible_flows(supposed, game.turn, after_turn=True)
            danger = _danger_adrift(game, game.turn, flows)
            offer |= {"weather": supposed.weather, "flows": flows, "danger": danger}
        else:
            offer["why"] = f"niagara.why.weather_cannot_go_{move.direction}"
        offers.append(offer)
    return offers


def _danger_adrift(game: Niagara, seat: int, flows: list[int]) -> Danger:
    """The worst that the flow may do to a seat's canoes, if they stay where they are."""
    dangers = [outlook(game, place, flows)["danger"] for place in game.at[2 * seat : 2 * seat + 2]]
    return "certain" if "certain" in dangers else "possible" if "possible" in dangers else "none"


def _end_offer(game: Niagara) -> NiagaraOffer:
    offer = _offer(END, "end", "trips")
    if END in game.turn_moves:
        return offer
    if game.must_paddle:
        return offer | {"why": "niagara.why.must_paddle"}
    if game.points == game.cards[game.turn]:
        return offer | {"why": "niagara.why.must_launch"}
    return offer | {"why": "niagara.why.points_left", "points": game.points}


def _offer(move: Move, verb: str, rule: str) -> NiagaraOffer:
    return {"move": move.text, "verb": verb, "rule": rule}
