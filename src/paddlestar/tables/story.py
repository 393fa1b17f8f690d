"""What the ending shows of a game: the standings over time, and how the dice fell."""

from collections import Counter
from statistics import fmean

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.record import opening, replay
from paddlestar.games.shelf import find_box

ROLLED = "rolled"  # a game with dice tells this event, with a `seat` and a `face`


def story(record: Json) -> Json:
    game = opening(record, find_box)
    standings = {0: game.standings()}  # at the end of each round, or as far as it has got
    rolls: list[list[int]] = [[] for _ in range(game.players)]
    odds: dict[int, float] = {}
    before = game.copy()
    for events in replay(game, record["moves"]):
        for roll in _rolls(events):
            rolls[roll["seat"]].append(roll["face"])
            odds = odds or _odds(before)
        standings[before.round] = game.standings()
        before = game.copy()
    return {
        "standings": [{"round": number, "seats": seats} for number, seats in standings.items()],
        "rolls": [_against(odds, faces) for faces in rolls] if odds else None,
    }


def _rolls(events: list[Event]) -> list[Json]:
    return [event.to_json() for event in events if event.kind == ROLLED]


def _odds(about_to_roll: Game) -> dict[int, float]:
    """The chance of each face, found by asking the game what each outcome would show."""
    odds: dict[int, float] = {}
    for outcome, probability in about_to_roll.chance_outcomes():
        events: list[Event] = []
        about_to_roll.copy().play(None, outcome, events)
        face = _rolls(events)[0]["face"]
        odds[face] = odds.get(face, 0.0) + probability
    return dict(sorted(odds.items()))


def _against(odds: dict[int, float], faces: list[int]) -> Json:
    counts = Counter(faces)
    return {
        "count": len(faces),
        "mean": round(fmean(faces), 3) if faces else None,
        "expected_mean": round(sum(face * chance for face, chance in odds.items()), 3),
        "faces": [
            {"face": face, "count": counts[face], "expected": round(chance * len(faces), 3)}
            for face, chance in odds.items()
        ],
    }
