"""Follows a game for the lab.

Niagara's events cost more than its moves do, so the stats read what they can from the moves
themselves, and ask for events only when the river is about to flow, or a home-made rule may act.
"""

from typing import Final

from paddlestar.engine.event import Event
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.observer import GameStats, count
from paddlestar.games.niagara.events import CanoeLost, GemWashedBack, Pushed
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.moves import STAY, STEAL, UNLOAD, Buy, ChooseCard, MoveWeather, Trip
from paddlestar.games.niagara.river import LOST, PLACE_NAMES
from paddlestar.games.niagara.winning import way_to_win

# Their events would count them a second time.
COUNTED: Final = ("round", "weather", "winning", "trips", "stealing", "unloading", "lost_canoes")


class NiagaraStats(GameStats):
    def before(self, game: Game, move: Move) -> list[Event] | None:
        assert isinstance(game, Niagara)
        ends_round = not game.is_chance and self._note(game, move)
        if not ends_round and game.book.agenda is None:
            return None
        self.read_events()
        return self.events

    def _note(self, game: Niagara, move: Move) -> bool:
        """Whether the move ends the round."""
        if isinstance(move, ChooseCard):
            return False
        if isinstance(move, Trip):
            self._note_trip(game, move)
            return False
        if isinstance(move, Buy):
            count(self.fired, "lost_canoes")
            return False
        if move in game.book.owners:
            if game.book.agenda is None:
                count(self.fired, game.book.owners[move].key)
            return False
        if isinstance(move, MoveWeather):
            count(self.fired, "weather")
        elif game.at[2 * game.turn] == LOST and game.at[2 * game.turn + 1] == LOST:
            self.lost_turns += 1
        return (game.turn + 1) % game.players == game.lifebuoy()

    def close(self, game: Game) -> None:
        assert isinstance(game, Niagara)
        super().close(game)
        self.fired["round"] = game.round
        self.fired["winning"] = 1
        ways = [way_to_win(game.book.winning, game.collection(seat)) for seat in game.winners]
        if ways:
            self.ending = ways[0] if ways.count(ways[0]) == len(ways) else "several"

    def read_events(self) -> None:
        for event in self.events:
            if isinstance(event, CanoeLost):
                count(self.visits, PLACE_NAMES[LOST])
            elif not isinstance(event, (Pushed, GemWashedBack)) and event.rule not in COUNTED:
                count(self.fired, event.rule)
        self.events.clear()

    def _note_trip(self, game: Niagara, trip: Trip) -> None:
        count(self.fired, "trips")
        to = game.at[2 * game.turn + trip.letter] if trip.to == STAY else trip.to
        count(self.visits, PLACE_NAMES[to])
        if trip.last == STEAL:
            count(self.fired, "stealing")
        if UNLOAD in (trip.first, trip.last):
            count(self.fired, "unloading")
