"""Whose turn it is, lost turns, and the end of the game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.inventions.events import CutOff
from paddlestar.engine.questions import Told
from paddlestar.engine.settings import setting, switch
from paddlestar.games.star.events import LastRound, OutOfRounds, Stayed, TurnBegan, TurnSkipped
from paddlestar.games.star.moves import END, STAY, Moves, StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal

MOST_EXTRA_TURNS: Final = 3  # in a row


@dataclass
class Turns(StarRule):
    round_limit: int = setting(300, between=(1, 10_000))
    lost_turns_add_up: bool = switch(False)

    def all_moves(self) -> Moves:
        return (STAY, END)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["by_hand"] = move is END and bool(player.answers.ends_by_hand.ask(game, player))

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if move is STAY:
            if game.events is not None:
                game.tell(Stayed(self.key, player.seat))
            return
        for rule in player.answers.ending_turn.rules:
            rule.ending_turn(game, player)
        game.is_turn_over = True

    def pass_on(self, game: Star) -> None:
        """Begins the next turn that is not lost, or ends the game."""
        game.step = None
        game.is_fresh = True
        game.is_turn_over = game.is_closing = game.may_buy = game.may_try = False
        if game.events is not None and game.winners:
            self._tell_why_play_goes_on(game)
        player, questions = game.seats[game.mover], game.book.questions
        if player.goes_again and not game.told and self._go_again(game, player):
            return
        game.extra_turns = 0
        while not game.winners or self._plays_on(game):
            if game.turns_in_round == len(game.order):
                if questions.round_ended.rules and _waits_after(questions.round_ended, game):
                    return
                if game.round == self.round_limit:
                    break
                game.round += 1
                game.turns_in_round = 0
            is_first = game.turns_in_round == 0
            if (
                is_first
                and questions.round_began.rules
                and _waits_after(questions.round_began, game)
            ):
                return
            game.told = ""
            game.mover = game.order[game.turns_in_round]
            game.turns_in_round += 1
            if self._begin_turn(game, game.seats[game.mover]):
                return
        game.is_over, game.step, game.agenda = True, None, ()
        if not game.winners:
            game.tell(OutOfRounds(self.key, game.round))

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return 0.0 if move is END else appraisal.staying(appraisal.player.money)

    def verbs(self) -> list[Verb]:
        lure = 2.0  # without paying for a token: the die may turn it over for nothing next turn
        return [Verb("stay", "hourglass", rank=13), Verb("end", "done", rank=14, lure=lure)]

    def pictures(self) -> list[str]:
        return ["die"]

    def _go_again(self, game: Star, player: Player) -> bool:
        player.goes_again = False
        if game.winners:
            return False
        if game.extra_turns == MOST_EXTRA_TURNS:
            game.tell(CutOff(self.key, player.seat, MOST_EXTRA_TURNS))
            return False
        game.extra_turns += 1
        return self._begin_turn(game, player)

    def _tell_why_play_goes_on(self, game: Star) -> None:
        if game.seats[game.mover].has_won and self._plays_on(game):
            rule = game.book.questions.finishes_round.who()
            assert rule is not None
            game.tell(LastRound(rule.key, list(game.order[game.turns_in_round :])))

    def _plays_on(self, game: Star) -> bool:
        """Though somebody has won."""
        return game.book.finishes_round and game.turns_in_round < len(game.order)

    def _begin_turn(self, game: Star, player: Player) -> bool:
        player.turns += 1
        if player.skip:
            player.skip -= 1
            if game.events is not None:
                game.tell(TurnSkipped(self.key, player.seat))
            return False
        if game.events is not None:
            game.tell(TurnBegan(self.key, player.seat, game.round))
        for rule in player.answers.turn_began.rules:
            rule.turn_began(game, player)
        return True


def _waits_after(question: Told[StarRule, Star], game: Star) -> bool:
    """Tells the rules once. If that gives home-made ones work, `pass_on` is called again."""
    if game.told != question.name:
        game.told = question.name
        question.tell(game)
    game.is_turn_over = bool(game.agenda)
    return game.is_turn_over
