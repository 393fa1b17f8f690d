"""A game, who sits at it, and the file that keeps it. The file is an ordinary record."""

import json
import os
import time
from pathlib import Path

from platformdirs import user_data_path

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.move import Move
from paddlestar.errors import PaddlestarError
from paddlestar.files import load_record
from paddlestar.games.shelf import from_record


class SavedGame:
    def __init__(self, record: Json, file: Path) -> None:
        self.record = record
        self.seats: list[Json] = record["seats"]
        self.people = [number for number, seat in enumerate(self.seats) if not seat.get("bot")]
        self.file = file
        self.game = from_record(record | {"moves": []})
        self.events: list[list[Event]] = []  # by move
        self.choices: list[int] = []  # the numbers of the moves that a person really chose
        for seat, move in record["moves"]:
            self.play(seat, move)
        self._saved = self.game.history

    def play(self, seat: int | None, move: Move | str) -> None:
        is_choice = seat is not None and len(self.game.legal_moves(seat)) > 1
        events: list[Event] = []
        self.game.play(seat, move, events)
        if is_choice and seat in self.people:
            self.choices.append(len(self.events))
        self.events.append(events)

    def take_back(self) -> int:
        """Goes back to the latest choice that a person made, and gives their seat."""
        moves, number = self.game.record()["moves"], self.choices[-1]
        # Replayed aside, so that Ctrl+C cannot leave half of the game to be saved.
        then = SavedGame(self.record | {"moves": moves[:number]}, self.file)
        self.game, self.events, self.choices = then.game, then.events, then.choices
        return int(moves[number][0])

    def save_changes(self) -> None:
        if self.game.history is not self._saved:
            self.save()

    def save(self) -> None:
        """The file holds the old game or the new one, whenever the program or the power stops."""
        text = json.dumps(self.game.record() | {"seats": self.seats}, ensure_ascii=False)
        target = self.file.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                with draft.open("w", encoding="utf-8") as file:
                    file.write(text + "\n")
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise PaddlestarError("cannot_save", file=self.file, reason=error.strerror) from error
        self._saved = self.game.history


def saves_folder() -> Path:
    return user_data_path("paddlestar", appauthor=False) / "terminal"


def new_file(game: str) -> Path:
    """The process's number keeps apart two games that begin in the same second."""
    return saves_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json"


def latest_unfinished() -> Path | None:
    files = saves_folder().glob("*.json")
    for file in sorted(files, key=lambda file: file.stat().st_mtime, reverse=True):
        if not from_record(load_record(file)).is_over:
            return file
    return None
