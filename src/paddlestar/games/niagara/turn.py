"""A turn: the cloud moves the weather, and a number is spent on trips."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.game import NO_MOVES
from paddlestar.engine.move import Move
from paddlestar.games.niagara import trips, winning
from paddlestar.games.niagara.cards import CLOUD, card_name
from paddlestar.games.niagara.events import CardShown, TurnEnded, WeatherMoved
from paddlestar.games.niagara.moves import END, WEATHER_DOWN, WEATHER_UP, MoveWeather, Trip
from paddlestar.games.niagara.reach import cost
from paddlestar.games.niagara.river import DOCK, LOST, is_afloat
from paddlestar.games.niagara.settings import Weather

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

ONLY_END: Final[tuple[Move, ...]] = (END,)


def begin(game: Niagara, seat: int) -> None:
    card = game.cards[seat]
    game.hands[seat] ^= 1 << card
    game.turn = seat
    game.waiting = 1 << seat
    game.points = card
    if game.events is not None:
        game.tell(CardShown("round", seat, card_name(card)))
    if card == CLOUD:
        game.may_paddle = game.must_paddle = 0
        game.turn_moves = weather_moves(game.rules.weather, game.weather)
        return
    a, b = game.at[2 * seat], game.at[2 * seat + 1]
    game.may_paddle = _canoe_bits(a != LOST, b != LOST)
    game.must_paddle = _canoe_bits(is_afloat(a), is_afloat(b))
    game.turn_moves = _legal_trips(game) if game.may_paddle else ONLY_END


def weather_moves(rules: Weather, weather: int) -> tuple[Move, ...]:
    if weather == rules.highest_weather:
        return (WEATHER_DOWN,)
    if weather == rules.lowest_weather:
        return (WEATHER_UP,)
    return (WEATHER_UP, WEATHER_DOWN)


def move_weather(game: Niagara, move: MoveWeather) -> None:
    game.weather += move.step
    if game.events is not None:
        game.tell(WeatherMoved("weather", game.turn, move.direction, game.weather))


def make_trip(game: Niagara, move: Trip) -> None:
    rules = game.rules
    canoe = 2 * game.turn + move.letter
    origin = game.at[canoe]
    trips.make(game, canoe, move)
    landed = move.to == DOCK
    if landed and not rules.winning.finish_round and winning.has_won(game, game.turn):
        winning.declare_winners(game)
        return

    others = ~(1 << move.letter)
    game.must_paddle &= others
    # Only one canoe may be launched: after that, none goes but those afloat.
    game.may_paddle &= game.must_paddle if origin == DOCK else others
    if rules.trips.split_points:
        game.points -= cost(rules.trips, origin, move)
        if game.points == 0:
            game.may_paddle = game.must_paddle = 0
    spent_enough = landed or game.points == 0 or not rules.trips.split_points
    may_end = spent_enough and not game.must_paddle
    game.turn_moves = _legal_trips(game) + ONLY_END if may_end else _legal_trips(game)


def end(game: Niagara) -> None:
    if game.events is not None:
        game.tell(TurnEnded("round", game.turn))


def may_paddle(game: Niagara, letter: int) -> bool:
    return (game.may_paddle >> letter) & 1 == 1


def must_paddle(game: Niagara, letter: int) -> bool:
    return (game.must_paddle >> letter) & 1 == 1


def most_to_spend(game: Niagara, letter: int) -> int:
    """A shared number must leave a point for a canoe that is afloat, unless it is a 1."""
    if not game.rules.trips.split_points or not must_paddle(game, 1 - letter):
        return game.points
    if game.points == 1 and must_paddle(game, letter):
        return 1
    return game.points - 1


def least_to_spend(game: Niagara, letter: int) -> int:
    """A trip that does not land spends everything, unless the other canoe can take the rest."""
    launching = not must_paddle(game, letter)
    other_can_follow = must_paddle(game, 1 - letter) if launching else may_paddle(game, 1 - letter)
    return 1 if game.rules.trips.split_points and other_can_follow else game.points


def _legal_trips(game: Niagara) -> tuple[Move, ...]:
    moves = _trips_of(game, 0) if may_paddle(game, 0) else NO_MOVES
    return moves + _trips_of(game, 1) if may_paddle(game, 1) else moves


def _trips_of(game: Niagara, letter: int) -> tuple[Move, ...]:
    least, most = least_to_spend(game, letter), most_to_spend(game, letter)
    return trips.within(game, 2 * game.turn + letter, least, most)


def _canoe_bits(a: bool, b: bool) -> int:
    return (1 if a else 0) | (2 if b else 0)
