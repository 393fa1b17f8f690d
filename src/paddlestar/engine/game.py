"""A game in progress: its rules, and the moves that have been played."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from random import Random
from typing import Any, Final, SupportsIndex

from paddlestar.engine.data import Json, Offer, Settings, View
from paddlestar.engine.event import Event
from paddlestar.engine.move import CHANCE, Correction, Move, Played, read_correction, unlink
from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.settings import whole_number
from paddlestar.errors import IllegalMove, brief
from paddlestar.texts.voice import Voice

RECORD_FORMAT: Final = "paddlestar-record"
RECORD_VERSION: Final = 1
NO_MOVES: Final[tuple[Move, ...]] = ()
NO_NOTES: Final[list[int]] = []
PICTURE_SIZE: Final = (76, 28)  # columns and rows


class Game:
    """Pure: no clock and no random numbers. Chance is a move that the caller supplies.

    The first half of this class is the public interface, and checks what it is given. A game
    fills in the second half, which trusts its callers.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.is_over = False
        self.is_chance = False
        self.winners: tuple[int, ...] = ()
        self.round = 1
        self.notes = NO_NOTES  # what the rules remember; `lay_out_notes` makes room
        self.agenda: tuple[Any, ...] = ()  # what home-made rules have yet to do
        self.history: Played | None = None
        self.events: list[Event] | None = None  # where to tell what happens, during a move

    @property
    def name(self) -> str:
        return self.rulebook.box.name

    @property
    def players(self) -> int:
        return self.rulebook.players

    @property
    def settings(self) -> Settings:
        return deepcopy(self.rulebook.settings)

    def to_move(self) -> tuple[int, ...]:
        """The seats that may move, ascending: none at chance or at the end."""
        raise NotImplementedError

    def legal_moves(self, seat: SupportsIndex) -> tuple[Move, ...]:
        return self.moves_of(self._seat(seat))

    def all_moves(self) -> list[Move]:
        """Every move that these rules allow this many players."""
        return list(self.rulebook.moves.values())

    def chance_outcomes(self) -> Sequence[tuple[Move, float]]:
        return ()

    def sample_chance(self, rng: Random) -> Move:
        if not self.is_chance:
            raise IllegalMove("not_chance")
        return self.draw(rng.random())

    def play(
        self, seat: SupportsIndex | None, move: object, events: list[Event] | None = None
    ) -> None:
        """Plays a move or its notation, and appends what happened to `events`."""
        mover = CHANCE if seat is None else self._seat(seat)
        chosen = move if isinstance(move, Move) else self._read(move)
        allowed = self.may_happen(chosen) if mover == CHANCE else chosen in self.moves_of(mover)
        if not allowed:
            self._check_correction(mover, chosen)
        self.history = Played(self.history, mover, chosen)
        self.events = events
        if isinstance(chosen, Correction):
            self.correct(chosen)
        else:
            self.apply(mover, chosen)
        self.events = None

    def view(self, seat: SupportsIndex | None = None) -> View:
        """What that seat, or a spectator, may see."""
        return self.seen_by(None if seat is None else self._seat(seat))

    def copy(self) -> Game:
        """A game that needs speed copies its fields by hand."""
        other = type(self)(self.rulebook)
        state: Any = self.__getstate__()
        for name, value in state.items():
            is_shared = value is self.rulebook or value is self.history
            setattr(other, name, value if is_shared else deepcopy(value))
        other.events = None
        return other

    def imagine(self, seat: SupportsIndex, rng: Random) -> Game:
        """A copy with no history, in which all that is secret from `seat` is drawn afresh."""
        imagined = self.copy()
        imagined.history = None
        imagined.redraw_secrets(self._seat(seat), rng)
        return imagined

    def record(self) -> Json:
        return {
            "format": RECORD_FORMAT,
            "version": RECORD_VERSION,
            "game": self.name,
            "rules": self.rulebook.box.recorded(self.settings),
            "seats": [{"name": f"Player {seat + 1}"} for seat in range(self.players)],
            "moves": [
                [None if seat == CHANCE else seat, move.text] for seat, move in self.played()
            ],
        }

    def __repr__(self) -> str:
        state = f"won by {list(self.winners)}" if self.is_over else f"round {self.round}"
        return f"<Game of {self.name}, {self.players} players, {state}>"

    def __str__(self) -> str:
        """The position that a spectator sees, as the terminal draws it."""
        box, view = self.rulebook.box, self.view()
        text_board = box.text_board(self.rulebook, Voice(texts=box.texts(self.rulebook.settings)))
        picture = text_board.picture(view, {}, PICTURE_SIZE[0], PICTURE_SIZE[1])
        lines = [*picture, [], *text_board.summary(view)] if picture else text_board.summary(view)
        return "\n".join(["".join([text for text, _ in line]).rstrip() for line in lines])

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rulebook,), self.__getstate__()

    # What a game fills in.

    def moves_of(self, seat: int) -> tuple[Move, ...]:
        """The legal moves in a repeatable order; none if it is not that seat's move."""
        raise NotImplementedError

    def apply(self, seat: int, move: Move) -> None:
        """Plays a move that is known to be legal."""
        raise NotImplementedError

    def seen_by(self, seat: int | None) -> View:
        """With a list of `players`. It is built from what may be seen."""
        raise NotImplementedError

    # What a game may fill in.
    def may_happen(self, outcome: Move) -> bool:
        return any(each is outcome for each, _ in self.chance_outcomes())

    def draw(self, fraction: float) -> Move:
        """The outcome of chance that lies this far, from 0 up to 1, along the odds."""
        outcomes = self.chance_outcomes()
        for outcome, odds in outcomes:
            fraction -= odds
            if fraction < 0:
                return outcome
        return outcomes[-1][0]

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        """A game with no secrets has nothing to do."""

    def check_correction(self, correction: Correction) -> None:
        """Raises `IllegalMove` unless a referee may make it now."""
        raise IllegalMove("unknown_move", move=brief(correction.text))

    def correct(self, correction: Correction) -> None:
        raise NotImplementedError

    # What a table asks, on behalf of the people at it.

    def offers(self, seat: int) -> Sequence[Offer]:
        """The seat's moves as a person needs them, and those that they expect but cannot make."""
        rule = self.rulebook.box.contents[0].key
        moves = self.moves_of(seat)
        return [{"move": move.text, "verb": move.text.split()[0], "rule": rule} for move in moves]

    def retractable(self, seat: int) -> int | None:
        """How many moves back (0 is the latest) lies one that the seat may freely take back.

        The game without that move, and with all that followed it, is still a legal game.
        """
        return None

    def advance_offers(self, seat: int) -> Sequence[Offer]:
        """The moves of which the seat may leave one now, to be played in the next round."""
        return ()

    def takes_advance(self, seat: int) -> bool:
        """Whether a move that was left may be played: the seat has nothing else to decide."""
        return False

    def whose_turn(self) -> int | None:
        """None before the first turn, and while all choose at once."""
        movers = self.to_move()
        return movers[0] if len(movers) == 1 else None

    def has_secret(self, seat: int) -> bool:
        """Whether the seat sees anything that a spectator does not."""
        return False

    def secret_moves(self) -> int:
        """How many of the latest moves must be cut off to leave none that is still secret."""
        return 0

    def standings(self) -> list[int]:
        """Each seat's score, such as money or gems. It need not say who wins."""
        return [int(seat in self.winners) for seat in range(self.players)]

    def rematch_settings(self) -> Settings:
        return self.settings | self.rulebook.box.carried_over(self.standings(), self.winners)

    # What games share.

    def is_forced(self, seat: int) -> bool:
        """Whether the seat's move is no choice, and so may be played for a person."""
        legal = [offer for offer in self.offers(seat) if "why" not in offer]
        return len(legal) == 1 and not legal[0].get("by_hand")

    def lay_out_notes(self) -> None:
        """Before the first move."""
        if self.rulebook.note_count:
            self.notes = [0] * self.rulebook.note_count

    def played(self) -> list[tuple[int, Move]]:
        return unlink(self.history)

    def tell(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def copy_into(self, other: Game) -> None:
        other.is_over = self.is_over
        other.is_chance = self.is_chance
        other.winners = self.winners
        other.round = self.round
        other.history = self.history
        other.agenda = self.agenda
        if self.notes is not NO_NOTES:
            other.notes = self.notes.copy()

    def _seat(self, seat: object) -> int:
        if type(seat) is int and 0 <= seat < self.rulebook.players:
            return seat
        number = whole_number(seat)
        if number is None or not 0 <= number < self.rulebook.players:
            raise IllegalMove("no_such_seat", seat=brief(seat), last=self.players - 1)
        return number

    def _read(self, notation: object) -> Move:
        if isinstance(notation, str):
            move = self.rulebook.moves.get(notation) or self.rulebook.outcomes.get(notation)
            if move := move or read_correction(notation):
                return move
        raise IllegalMove("unknown_move", move=brief(notation))

    def _check_correction(self, seat: int, move: Move) -> None:
        """What is neither a legal move nor an outcome of chance can only be a correction."""
        if seat != CHANCE or self.is_over or not isinstance(move, Correction):
            raise self._refusal(seat, move)
        self._seat(move.seat)
        self.check_correction(move)

    def _refusal(self, seat: int, move: Move) -> IllegalMove:
        if self.is_over:
            return IllegalMove("game_over")
        if seat == CHANCE:
            return IllegalMove("cannot_happen" if self.is_chance else "not_chance", move=move.text)
        if seat not in self.to_move():
            return IllegalMove("not_your_move", seat=seat)
        for offer in self.offers(seat):
            if offer["move"] == move.text and "why" in offer:
                return IllegalMove("barred_move", **offer)
        legal = [each.text for each in self.moves_of(seat)]
        return IllegalMove("illegal_move", move=move.text, legal=legal)
