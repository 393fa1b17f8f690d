"""What the river may yet do this round, as far as one seat can tell."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from paddlestar.games.niagara.basics import Weather
from paddlestar.games.niagara.cards import CARDS_IN, CLOUD, NO_CARD, lower
from paddlestar.games.niagara.flow import pushes_for
from paddlestar.games.niagara.moves import MoveWeather
from paddlestar.games.niagara.river import LOST, PLACE_NAMES, drift
from paddlestar.games.niagara.secrets import card_seen
from paddlestar.games.niagara.turn import weather_moves
from paddlestar.games.niagara.wire import Danger, Drift, Outlook

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

Outcomes = frozenset[tuple[int, int]]  # the lowest number, and the weather


def possible_flows(game: Niagara, viewer: int, *, after_turn: bool = False) -> list[int]:
    """The numbers of pushes that the cards unknown to the viewer still allow, ascending.

    `after_turn` supposes that the turn under way is over.
    """
    if game.is_over:
        return []
    outcomes = frozenset([(CLOUD, game.weather)])
    low, high = game.book.weather.lowest_weather, game.book.weather.highest_weather
    turns_over = game.turns_taken() + int(after_turn)
    for place_in_order in range(game.book.players):
        seat = (game.lifebuoy() + place_in_order) % game.book.players
        known = card_seen(game, viewer, seat)
        hand = game.hands[seat] if known == NO_CARD else 1 << known
        outcomes = _after_a_card(low, high, outcomes, hand, place_in_order < turns_over)
    extra = game.book.extra_pushes(game)
    return sorted({pushes_for(lowest, weather + extra) for lowest, weather in outcomes})


@lru_cache(maxsize=8192)  # every view and every offer asks, and mostly the same
def _after_a_card(
    low: int, high: int, outcomes: Outcomes, hand: int, turn_is_over: bool
) -> Outcomes:
    rules, after = Weather(0, low, high), set()
    for lowest, weather in outcomes:
        for card in CARDS_IN[hand]:
            steps = _weather_steps(rules, weather) if card == CLOUD and not turn_is_over else [0]
            after.update([(lower(lowest, card), weather + step) for step in steps])
    return frozenset(after)


def outlook(game: Niagara, place: int, flows: list[int]) -> Outlook:
    """Where each of these flows would leave a canoe, and whether it would go over the fall."""
    drifts, danger = _fates(place, game.next_arm, tuple(flows))
    return {"drift": [each.copy() for each in drifts], "danger": danger}


@lru_cache(maxsize=8192)
def _fates(place: int, arm: int, flows: tuple[int, ...]) -> tuple[list[Drift], Danger]:
    ends = [drift(place, arm, pushes) for pushes in flows]
    falls = 0 if place == LOST else ends.count(LOST)
    danger: Danger = "none" if falls == 0 else "certain" if falls == len(ends) else "possible"
    return [{"pushes": flows[n], "to": PLACE_NAMES[end]} for n, end in enumerate(ends)], danger


def _weather_steps(rules: Weather, weather: int) -> list[int]:
    moves = weather_moves(rules, weather)
    return [move.step for move in moves if isinstance(move, MoveWeather)]
