"""Runs a game: rolls the dice, moves the bots, asks the people, and saves before it shows."""

from collections.abc import Iterable
from random import Random

from paddlestar.bots import new_bot
from paddlestar.cli.play.prompts import Question
from paddlestar.cli.play.saved_game import SavedGame
from paddlestar.cli.play.scroll import Scene, Scroll
from paddlestar.cli.wording import table_voice
from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.move import Move
from paddlestar.tables.seat import STAND_IN

MOST_NEWS = 60  # sentences in a scene


class Host:
    def __init__(self, saved: SavedGame, screen: Scroll, language: str, rng: Random) -> None:
        self.saved = saved
        self.screen = screen
        self.rng = rng
        rulebook = saved.game.rulebook
        self.voice = table_voice(language, saved.seats, saved.game)
        self.text_board = rulebook.box.text_board(rulebook, self.voice)
        self.bots = {
            number: new_bot(seat["bot"], rng.getrandbits(32))
            for number, seat in enumerate(saved.seats)
            if seat.get("bot")
        }
        self.news = self._story(saved.events)
        self.unread = 0  # of the news, since a person last answered
        self._unwatched = False

    def say(self, key: str, values: Json | None = None) -> str:
        return self.voice.say(f"play.{key}", values)

    def scene(self) -> Scene:
        """People who share the screen see only what a spectator does."""
        people = self.saved.people
        view = self.saved.game.view(people[0] if len(people) == 1 else None)
        return Scene(view, self.news[-MOST_NEWS:], self.unread)

    def run(self) -> None:
        """To the end, unless `EOFError` or `KeyboardInterrupt` says that the people have left."""
        while not (game := self.saved.game).is_over:
            if game.is_chance:
                self._play(None, game.sample_chance(self.rng))
                continue
            seat = min(game.to_move(), key=lambda seat: seat not in self.bots)
            if seat in self.bots:
                self._let_people_watch()
                self._move_bot(seat)
            else:
                self._ask(seat)

    def _let_people_watch(self) -> None:
        if self._unwatched:
            self.saved.save_changes()
            self.screen.watch(self.text_board, self.scene())
        self._unwatched = False

    def _move_bot(self, seat: int) -> None:
        imagined = self.saved.game.imagine(seat, self.rng)
        legal = {str(move) for move in imagined.legal_moves(seat)}
        try:
            move = str(self.bots[seat].choose(imagined.copy(), seat))
        except Exception:  # noqa: BLE001  (another package's bot may raise anything)
            move = ""
        if move not in legal:
            self._tell([self.say("bot_failed", {"seat": seat})])
            move = str(new_bot(STAND_IN).choose(imagined, seat))
        self._play(seat, move)

    def _ask(self, seat: int) -> None:
        game = self.saved.game
        if game.is_forced(seat):
            self._play(seat, game.legal_moves(seat)[0].text)
            return
        self.saved.save_changes()
        move = Question(self, seat).answer()
        self.unread = 0
        if move is None:
            taker = self.saved.take_back()
            self.news = self._story(self.saved.events)
            self._tell([self.say("taken_back", {"seat": taker})])
        else:
            self._play(seat, move)
        self.saved.save_changes()

    def _play(self, seat: int | None, move: Move | str) -> None:
        self.saved.play(seat, move)
        self._tell(self._story(self.saved.events[-1:]))

    def _tell(self, sentences: list[str]) -> None:
        self.news += sentences
        self.unread += len(sentences)
        self._unwatched = self._unwatched or bool(sentences)
        for sentence in sentences:
            self.screen.tell(sentence)

    def _story(self, moves: Iterable[list[Event]]) -> list[str]:
        name = self.saved.game.name
        told = (self.voice.narrate(name, event.to_json()) for events in moves for event in events)
        return list(filter(None, told))
