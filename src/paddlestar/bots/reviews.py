"""The story of a game that has been played: who was ahead when, and what changed it."""

from typing import Any, Final

from paddlestar.bots.coach import chances
from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.move import CHANCE, Move
from paddlestar.games.shelf import from_record

MOST_POINTS: Final = 300  # at rest; the turning points come on top
MOST_TURNS: Final = 5
CLOSER_LOOKS: Final = 8  # the stretches, between points, that are gone through move by move
LEAST_SWING: Final = 0.08


class Point:
    """The position after so many moves."""

    def __init__(self, number: int, game: Game) -> None:
        self.number = number
        self.game = game.copy()
        self.chances = chances(game)

    def to_json(self) -> Json:
        shares = [round(share, 4) for share in self.chances]
        return {"move": self.number, "round": self.game.round, "chances": shares}


class Swing:
    """From one point to a later one, for the seat whose chances changed most."""

    def __init__(self, before: Point, after: Point) -> None:
        self.before = before
        self.after = after
        changes = [abs(now - before.chances[seat]) for seat, now in enumerate(after.chances)]
        self.size = max(changes)
        # Between two players the gain is the loss, and it is the gain that is told.
        tied = [seat for seat, change in enumerate(changes) if change > self.size - 1e-9]
        gainers = [seat for seat in tied if after.chances[seat] > before.chances[seat]]
        self.seat = (gainers or tied)[0]


def review(record: Any) -> Json:
    """Each seat's chances over time, as `points`, and the `turning_points` among them."""
    end = from_record(record)
    moves = end.played()
    points = _points_at_rest(end.rulebook.new_game(), moves)
    stretches = [Swing(points[index], point) for index, point in enumerate(points[1:])]
    steps: list[Swing] = []
    for stretch in _greatest(stretches, CLOSER_LOOKS):
        steps += _move_by_move(stretch, moves)
    turns = _greatest([step for step in steps if _has_cause(step, moves)], MOST_TURNS)
    charted = {point.number: point for point in points}
    for turn in turns:
        charted |= {turn.before.number: turn.before, turn.after.number: turn.after}
    return {
        "measured": end.rulebook.box.is_measured(end.rulebook.settings),
        "points": [charted[number].to_json() for number in sorted(charted)],
        "turning_points": [_told(turn, moves) for turn in sorted(turns, key=_moment)],
    }


def _points_at_rest(game: Game, moves: list[tuple[int, Move]]) -> list[Point]:
    """With the first position and the last."""
    forecaster = game.rulebook.judge().forecaster
    gap = len(moves) // MOST_POINTS + 1
    points = [Point(0, game)]
    was_at_rest = True
    for number, (seat, move) in enumerate(moves, 1):
        _play(game, seat, move)
        at_rest = forecaster.is_at_rest(game)
        is_due = at_rest and not was_at_rest and number - points[-1].number >= gap
        if is_due or number == len(moves):
            points.append(Point(number, game))
        was_at_rest = at_rest
    return points


def _move_by_move(stretch: Swing, moves: list[tuple[int, Move]]) -> list[Swing]:
    steps = []
    before, game = stretch.before, stretch.before.game.copy()
    for seat, move in moves[before.number : stretch.after.number]:
        _play(game, seat, move)
        after = Point(before.number + 1, game)
        steps.append(Swing(before, after))
        before = after
    return steps


def _play(game: Game, seat: int, move: Move, events: list[Event] | None = None) -> None:
    game.play(None if seat == CHANCE else seat, move, events)


def _greatest(swings: list[Swing], most: int) -> list[Swing]:
    return sorted([each for each in swings if each.size >= LEAST_SWING], key=_smallness)[:most]


def _smallness(swing: Swing) -> float:
    return -swing.size


def _moment(swing: Swing) -> int:
    return swing.after.number


def _author(step: Swing, moves: list[tuple[int, Move]]) -> int:
    seat, move = moves[step.before.number]
    game = step.after.game
    return game.rulebook.judge().forecaster.author(game, seat, move)


def _has_cause(step: Swing, moves: list[tuple[int, Move]]) -> bool:
    """A forced move, a referee's correction and time running out are neither luck nor a choice."""
    seat, move = moves[step.before.number]
    before, after = step.before.game, step.after.game
    if after.is_over and not after.winners:
        return False
    if seat == CHANCE:
        return before.may_happen(move)
    return _author(step, moves) != seat or len(before.moves_of(seat)) > 1


def _told(turn: Swing, moves: list[tuple[int, Move]]) -> Json:
    seat, author = turn.seat, _author(turn, moves)
    before, after = turn.before.chances[seat], turn.after.chances[seat]
    cause = "luck" if author == CHANCE else "own_choice" if author == seat else "rival_choice"
    values = {"seat": seat, "before": round(100 * before), "after": round(100 * after)}
    events: list[Event] = []
    mover, move = moves[turn.before.number]
    _play(turn.before.game.copy(), mover, move, events)
    return {
        "move": turn.after.number,
        "round": turn.before.game.round,
        "seat": seat,
        "kind": "luck" if author == CHANCE else "choice",
        "before": round(before, 4),
        "after": round(after, 4),
        "text": f"coach.turning.{cause}_{'up' if after > before else 'down'}",
        "values": values if author == CHANCE else values | {"chooser": author},
        "events": [event.to_json() for event in events],
    }
