"""Reads a game's events for the lab."""

from typing import Final

from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.observer import GameStats, count
from paddlestar.games.star.events import (
    Adjusted,
    Carried,
    MoneyEvent,
    OrderSettled,
    Picked,
    Rolled,
    SetOut,
    TokenTurned,
    TurnBegan,
    TurnSkipped,
    Walked,
    Won,
)
from paddlestar.games.star.game import Star
from paddlestar.games.star.observer.luck import Luck

NO_CHARACTER: Final = "no_character"  # as a group, where there are too few to go round


class StarStats(GameStats):
    """A rule counts as having fired once in a turn, however many events it has there."""

    def __init__(self, players: int, luck: Luck) -> None:
        super().__init__()
        self.players = players
        self.fired_in_turn: list[str] = []
        self.luck = luck.of_seats
        self._luck = luck

    def before(self, game: Game, move: Move) -> list[Event] | None:
        if game.is_chance:
            assert isinstance(game, Star)
            self._luck.note(game, move)
        self.read_events()
        return self.events

    def read_events(self) -> None:
        for event in self.events:
            # Most events are of these kinds, and an `isinstance` that fails is slow.
            if type(event) is TurnBegan:
                self.fired_in_turn.clear()
            elif type(event) is Walked:
                count(self.visits, event.to)
            elif type(event) is not Rolled and type(event) is not Adjusted:
                self._note(event)
            rule = event.rule
            if rule not in self.fired_in_turn:
                self.fired_in_turn.append(rule)
                count(self.fired, rule)
        self.events.clear()

    def _note(self, event: Event) -> None:
        if isinstance(event, MoneyEvent):
            if pounds := event.pounds_moved():
                count(self.moved, event.rule, pounds)
        elif isinstance(event, Carried):
            count(self.visits, event.to)
        elif isinstance(event, TurnSkipped):
            self.lost_turns += 1
        elif isinstance(event, TokenTurned):
            if event.token == "star":
                self.facts.setdefault("star", event.at)
        elif isinstance(event, Won):
            self.ending = event.token if self.ending in ("", event.token) else "both"
        else:
            self._note_opening(event)

    def _note_opening(self, event: Event) -> None:
        if isinstance(event, Picked):
            self._group("character", NO_CHARACTER)[event.seat] = event.character
        elif isinstance(event, SetOut):
            self._group("start")[event.seat] = event.at
        elif isinstance(event, OrderSettled):
            for place, seat in enumerate(event.order):
                self._group("order")[seat] = str(place + 1)

    def _group(self, kind: str, usual: str = "") -> list[str]:
        return self.groups.setdefault(kind, [usual] * self.players)
