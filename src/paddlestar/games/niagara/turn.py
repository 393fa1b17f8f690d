"""A turn: the cloud moves the weather, and a number is spent on trips."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.game import NO_MOVES
from paddlestar.engine.move import Move
from paddlestar.games.niagara import trips
from paddlestar.games.niagara.basics import Weather
from paddlestar.games.niagara.cards import CLOUD, card_name
from paddlestar.games.niagara.events import CardPlayed, CardShown, TurnEnded, WeatherMoved
from paddlestar.games.niagara.moves import END, WEATHER_DOWN, WEATHER_UP, MoveWeather, Trip
from paddlestar.games.niagara.river import DOCK, LOST, is_afloat

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

ONLY_END: Final[tuple[Move, ...]] = (END,)


def begin(game: Niagara, seat: int) -> None:
    card = game.cards[seat]
    game.turn = seat
    game.waiting = 1 << seat
    game.points = card
    game.latest_trip = None
    if game.events is not None:
        kind = CardPlayed if game.has_shown_card(seat) else CardShown
        game.tell(kind("round", seat, card_name(card)))
    game.show_card(seat)
    a, b = (LOST, LOST) if card == CLOUD else (game.at[2 * seat], game.at[2 * seat + 1])
    game.may_paddle = _canoe_bits(a != LOST, b != LOST)
    game.must_paddle = game.may_paddle & _canoe_bits(a != DOCK, b != DOCK)
    for rule in game.book.questions.turn_began.rules:
        rule.turn_began(game, seat)
    if card == CLOUD:
        game.turn_moves = weather_moves(game.book.weather, game.weather)
    else:
        game.turn_moves = _legal_trips(game) or ONLY_END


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
    canoe = 2 * game.turn + move.letter
    origin = game.at[canoe]
    trips.make(game, canoe, move)

    others = ~(1 << move.letter)
    game.must_paddle &= others
    # Only one canoe may be launched: after that, none goes but those afloat.
    game.may_paddle &= game.must_paddle if origin == DOCK else others
    for rule in game.book.questions.trip_made.rules:
        rule.trip_made(game, origin, move)
    game.latest_trip = move
    if not game.is_over:
        game.turn_moves = _moves_after(game, move)


def _moves_after(game: Niagara, latest: Trip) -> tuple[Move, ...]:
    return _legal_trips(game) + ONLY_END if _may_end(game, latest) else _legal_trips(game)


def _may_end(game: Niagara, latest: Trip) -> bool:
    for rule in game.book.questions.forbids_end.rules:
        if rule.forbids_end(game, latest):
            return False
    return not game.must_paddle


def expected_asides(game: Niagara) -> list[tuple[Move, str]]:
    """The house rules' own moves, each with why it cannot be made, or nothing."""
    moves = game.book.questions.aside_moves.ask(game, game.turn)
    return [(move, game.book.owners[move].obstacle(game, game.turn, move)) for move in moves]


def asides(game: Niagara) -> tuple[Move, ...]:
    return tuple([move for move, why in expected_asides(game) if not why])


def play_aside(game: Niagara, move: Move) -> None:
    game.book.owners[move].play(game, game.turn, move)
    list_moves_again(game)


def list_moves_again(game: Niagara) -> None:
    """A house rule may have changed the points, the weather or the canoes."""
    seat = game.turn
    stopped = game.must_paddle & ~_canoe_bits(
        is_afloat(game.at[2 * seat]), is_afloat(game.at[2 * seat + 1])
    )
    game.may_paddle &= ~stopped
    game.must_paddle &= ~stopped
    if game.cards[seat] == CLOUD:
        game.turn_moves = weather_moves(game.book.weather, game.weather)
        return
    assert game.points <= game.book.round.highest_card, "no trip costs more than the highest card"
    latest = game.latest_trip
    moves = _legal_trips(game) if latest is None else _moves_after(game, latest)
    game.turn_moves = moves or ONLY_END


def end(game: Niagara) -> None:
    if game.events is not None:
        game.tell(TurnEnded("round", game.turn))


def may_paddle(game: Niagara, letter: int) -> bool:
    return (game.may_paddle >> letter) & 1 == 1


def must_paddle(game: Niagara, letter: int) -> bool:
    return (game.must_paddle >> letter) & 1 == 1


def most_to_spend(game: Niagara, letter: int) -> int:
    points = game.points
    for rule in game.book.questions.most_to_spend.rules:
        points = rule.most_to_spend(game, letter, points)
    return points


def least_to_spend(game: Niagara, letter: int) -> int:
    points = game.points
    for rule in game.book.questions.least_to_spend.rules:
        points = rule.least_to_spend(game, letter, points)
    return points


def _legal_trips(game: Niagara) -> tuple[Move, ...]:
    moves = _trips_of(game, 0) if may_paddle(game, 0) else NO_MOVES
    return moves + _trips_of(game, 1) if may_paddle(game, 1) else moves


def _trips_of(game: Niagara, letter: int) -> tuple[Move, ...]:
    least, most = least_to_spend(game, letter), most_to_spend(game, letter)
    return trips.within(game, 2 * game.turn + letter, least, most)


def _canoe_bits(a: bool, b: bool) -> int:
    return (1 if a else 0) | (2 if b else 0)
