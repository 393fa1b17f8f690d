"""The state of a game, and the course of a turn. It names no house rule: it asks them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final

from paddlestar.engine.game import NO_MOVES, Game
from paddlestar.engine.move import Correction, Move
from paddlestar.engine.rule import Chooser
from paddlestar.games.star import referee
from paddlestar.games.star.dice import ONE, PLAIN_DIE, face
from paddlestar.games.star.events import Adjusted, Delayed, Rolled
from paddlestar.games.star.money import pay
from paddlestar.games.star.moves import END, STAY, Moves, StarMove
from paddlestar.games.star.offers import offers
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import Space
from paddlestar.games.star.steps import Choice, Flip, Roll, Step
from paddlestar.games.star.view import view
from paddlestar.games.star.wire import StarOffer, StarView

if TYPE_CHECKING:
    from paddlestar.games.star.rulebook import StarRulebook

JUST_END: Final[Moves] = (END,)
ONLY: Final[list[tuple[int, ...]]] = [(seat,) for seat in range(6)]


class Star(Game):
    def __init__(self, book: StarRulebook) -> None:
        """An empty table, which `SettingOut` or `copy` fills."""
        super().__init__(book)
        self.book = book
        self.map = book.map
        self.seats: list[Player] = []
        self.order: tuple[int, ...] = ()
        self.face_down = 0  # a bit for each city
        self.tokens_left: tuple[int, ...] = ()  # how many of each kind
        self.star_found = False
        # The turn.
        self.mover = 0
        self.turns_in_round = 0
        self.told = ""  # of a round's end or beginning, while the next turn waits for what follows
        self.extra_turns = 0  # that the mover has had in a row
        self.step: Step | None = None
        self.is_fresh = True  # no move has been made in it
        self.is_closing = False  # its main move has been made
        self.is_turn_over = False
        self.may_buy = False  # as a closing move
        self.may_try = False
        self._legal: Moves | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Less the map, which the rulebook has."""
        kind, given, state = super().__reduce__()
        return kind, given, {name: value for name, value in state.items() if name != "map"}

    def copy(self) -> Star:
        other = Star(self.book)
        self.copy_into(other)
        other.seats = [player.copy() for player in self.seats]
        other.order = self.order
        other.face_down = self.face_down
        other.tokens_left = self.tokens_left
        other.star_found = self.star_found
        other.mover = self.mover
        other.turns_in_round = self.turns_in_round
        other.told = self.told
        other.extra_turns = self.extra_turns
        other.is_turn_over = self.is_turn_over
        other.step = self.step
        other.is_fresh = self.is_fresh
        other.is_closing = self.is_closing
        other.may_buy = self.may_buy
        other.may_try = self.may_try
        other._legal = self._legal
        return other

    # Which moves are legal.

    def to_move(self) -> tuple[int, ...]:
        return () if self.is_over or self.is_chance else ONLY[self.mover]

    def moves_of(self, seat: int) -> tuple[Move, ...]:
        if self.is_over or self.is_chance or seat != self.mover:
            return NO_MOVES
        return self._legal or self.legal(self.seats[seat])

    def legal(self, mover: Player) -> Moves:
        if self._legal is None:
            self._legal = self._list_legal(mover)
        return self._legal

    def _list_legal(self, player: Player) -> Moves:
        if isinstance(self.step, Choice):
            return self.step.legal(self, player)
        legal: list[StarMove] = []
        if self.is_closing:
            for rule in player.answers.on[player.space].closing_moves.rules:
                self.add_legal(legal, rule, player, rule.closing_moves(self, player))
            if not legal:
                return JUST_END
            legal.append(END)
        else:
            for rule in player.answers.on[player.space].opening_moves.rules:
                self.add_legal(legal, rule, player, rule.opening_moves(self, player))
            if all(move.aside for move in legal):
                legal.append(STAY)
        return tuple(legal)

    def add_legal(self, legal: list[StarMove], by: Chooser, player: Player, moves: Moves) -> None:
        for move in moves:
            if not self.why_not(by, player, move):
                legal.append(move)

    def why_not(self, by: Chooser, player: Player, move: StarMove) -> str:
        """A `star.why.*` code, or empty if the move is legal."""
        for rule in player.answers.forbids.rules:
            if why := rule.forbids(self, player, move):
                return why
        if why := by.obstacle(self, player, move):
            return why
        if by.cost(self, player, move) > player.money:
            return "price" if player.money else "penniless"
        return ""

    # Chance.

    def chance_outcomes(self) -> Sequence[tuple[Move, float]]:
        if isinstance(self.step, Flip):
            return self.step.outcomes(self)
        return self.book.die.outcomes if self.is_chance else ()

    def draw(self, fraction: float) -> Move:
        if isinstance(self.step, Flip):
            return self.step.draw(self, fraction)
        rolls = self.book.die.rolls
        return rolls[int(fraction * len(rolls))]

    def may_happen(self, outcome: Move) -> bool:
        if not self.is_chance or not isinstance(outcome, StarMove):
            return False
        if isinstance(self.step, Flip):
            return self.step.may_show(self, outcome)
        return outcome.verb == self.book.die.verb

    # Playing.

    def apply(self, seat: int, move: Move) -> None:
        assert isinstance(move, StarMove)
        player = self.seats[self.mover]
        by = self._take_up(player, move)
        if cost := by.cost(self, player, move):
            pay(self, player, cost, by.key)
        by.play(self, player, move)
        if self.is_turn_over and not self.agenda:
            self.book.turns.pass_on(self)
        while self.agenda and self._goes_on():
            self.book.turns.pass_on(self)
        self.is_chance = self.step is not None and not isinstance(self.step, Choice)
        self._legal = None

    def _goes_on(self) -> bool:
        """To the next turn. Home-made rules come first, and may have to wait for a step."""
        if self.agenda and self.book.agenda is not None:
            self.book.agenda.work(self)
        return self.is_turn_over and not self.agenda

    def _take_up(self, player: Player, move: StarMove) -> Chooser:
        """Moves the turn along, and gives the step or the rule that is to play the move."""
        step = self.step
        if step is None:
            self.is_fresh = False
            self.is_closing = self.is_closing or not move.aside
            return player.answers.owners[move]
        self.step = step.then
        if isinstance(step, Roll):
            self._note_roll(player, step, move)
        return step

    def _note_roll(self, player: Player, step: Roll, roll: StarMove) -> None:
        if self.events is not None:
            digits = None if self.book.die is PLAIN_DIE else roll.word
            seat, value = step.roller(player.seat), roll.target / ONE
            self.tell(Rolled(step.key, seat, step.purpose, face(roll), value, digits))
        for rule in player.answers.rolled.rules:
            if step.roller(player.seat) == player.seat:
                rule.rolled(self, player, roll)

    def check_correction(self, correction: Correction) -> None:
        referee.check(self, correction)

    def correct(self, correction: Correction) -> None:
        referee.correct(self, correction)
        self._legal = None

    # What rules ask and do.

    def begin(self, step: Step) -> None:
        """Makes `step` the next thing to happen."""
        step.then = self.step
        self.step = step

    def has_token(self, space: Space) -> bool:
        return self.map.is_city(space) and self.face_down >> space & 1 == 1

    def only_islands_left(self) -> bool:
        return self.face_down != 0 and self.face_down & self.map.mainland == 0

    def rivals_at(self, player: Player, space: Space) -> list[Player]:
        return [other for other in self.seats if other.space == space and other is not player]

    def delay(self, player: Player, turns: int, rule: str) -> None:
        if turns:
            for each in player.answers.turns_to_lose.rules:
                changed = each.turns_to_lose(self, player, turns)
                turns = self.adjusted(player, "turns", turns, changed, each.key)
        if turns:
            player.skip = self.skip_after(player, turns)
            if self.events is not None:
                self.tell(Delayed(rule, player.seat, turns))

    def skip_after(self, player: Player, turns: int) -> int:
        """How many turns the player would have to lose, after losing these."""
        return player.skip + turns if self.book.turns.lost_turns_add_up else max(player.skip, turns)

    def adjusted(self, player: Player, what: str, was: int, now: int, rule: str) -> int:
        """Gives `now`, and tells of the change if there was one."""
        if self.events is not None and now != was:
            self.tell(Adjusted(rule, player.seat, what, was, now))
        return now

    # What a table asks.

    def seen_by(self, seat: int | None) -> StarView:
        return view(self)

    def offers(self, seat: int) -> list[StarOffer]:
        return offers(self, self.seats[seat]) if seat in self.to_move() else []

    def retractable(self, seat: int) -> int | None:
        last = self.history
        if last is None or last.seat != seat or seat not in self.to_move() or self.is_fresh:
            return None
        assert isinstance(last.move, StarMove)
        return None if last.move.aside else 0

    def whose_turn(self) -> int | None:
        return self.mover if self.order else None

    def standings(self) -> list[int]:
        return [player.money for player in self.seats]
