"""What a seat or a spectator sees: the rulebook's position, the cards and the turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.games.niagara import turn, winning
from paddlestar.games.niagara.cards import NAMES_IN, NO_CARD, card_name
from paddlestar.games.niagara.forecast import outlook, possible_flows
from paddlestar.games.niagara.moves import NOBODY
from paddlestar.games.niagara.river import (
    ARM_NAMES,
    CANOE_LETTERS,
    COLOURS,
    GEM_NAMES,
    PLACE_NAMES,
    gem_name,
    heap,
)
from paddlestar.games.niagara.secrets import card_seen
from paddlestar.games.niagara.wire import CanoeView, Goal, NiagaraView, PlayerView, TurnView

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


def seen_by(game: Niagara, viewer: int) -> NiagaraView:
    flows = possible_flows(game, viewer)
    return {
        "round": game.round,
        "weather": game.weather,
        "next_arm": ARM_NAMES[game.next_arm],
        "sites": {
            name: _by_colour(game.heaps[heap(site, 0) : heap(site, COLOURS)])
            for site, name in enumerate(GEM_NAMES)
        },
        "players": [_player(game, viewer, seat) for seat in range(game.players)],
        "phase": "over" if game.is_over else "choose" if game.turn == NOBODY else "paddle",
        "lifebuoy": game.lifebuoy(),
        "turn": None if game.turn == NOBODY else _turn(game),
        "forecast": {
            "flows": flows,
            "canoes": [
                {
                    name: outlook(game, game.at[2 * seat + letter], flows)
                    for letter, name in enumerate(CANOE_LETTERS)
                }
                for seat in range(game.players)
            ],
        },
    }


def points_left(game: Niagara) -> int:
    return game.points if game.may_paddle else 0


def _player(game: Niagara, viewer: int, seat: int) -> PlayerView:
    card = card_seen(game, viewer, seat)
    hand = game.hands[seat]
    player: PlayerView = {
        "gems": _by_colour(game.collection(seat)),
        "canoes": {
            name: _canoe(game, 2 * seat + letter) for letter, name in enumerate(CANOE_LETTERS)
        },
        "hand": _card_names(hand),
        "played": _card_names(game.book.full_hand ^ hand),
        "chosen": game.cards[seat] != NO_CARD,
        "shown": game.has_shown_card(seat),
        "card": None if card == NO_CARD else card_name(card),
        "goal": _goal(game, seat),
    }
    if showing := game.book.questions.shown_numbers.rules:
        player["house"] = {rule.key: rule.shown_numbers(game, seat) for rule in showing}
    return player


def _canoe(game: Niagara, canoe: int) -> CanoeView:
    return {"at": PLACE_NAMES[game.at[canoe]], "gem": gem_name(game.cargo[canoe])}


def _goal(game: Niagara, seat: int) -> Goal:
    rules, collection = game.book.winning, game.collection(seat)
    same, different, total = winning.progress(collection)
    goal: Goal = {
        "to_go": winning.gems_to_go(rules, collection),
        "same": {"has": same, "needs": rules.win_same},
        "different": {"has": different, "needs": rules.win_different},
        "any": {"has": total, "needs": rules.win_any},
    }
    if seat in game.winners:
        goal["won_by"] = winning.way_to_win(rules, collection)
    return goal


def _turn(game: Niagara) -> TurnView:
    letters = list(enumerate(CANOE_LETTERS))
    return {
        "seat": game.turn,
        "card": card_name(game.cards[game.turn]),
        "points": points_left(game),
        "may_paddle": [name for letter, name in letters if turn.may_paddle(game, letter)],
        "must_paddle": [name for letter, name in letters if turn.must_paddle(game, letter)],
    }


def _by_colour(counts: list[int]) -> dict[str, int]:
    return {GEM_NAMES[gem]: count for gem, count in enumerate(counts) if count}


def _card_names(hand: int) -> list[str]:
    return list(NAMES_IN[hand])
