"""How much of a win each seat owes to its tokens and its rolls.

Before a chance outcome, a rough model says what each outcome would do to the mover's chance of
winning. The *surprise* is what the real outcome did, less the average by the true odds. So luck
averages exactly zero, however poor the model: a better one only takes more noise out of a study.
"""

from typing import Final

from paddlestar.engine.move import Move
from paddlestar.games.star.classic.tokens import GEMS, HORSESHOE, ROBBER, STAR, RollToTry, TurnOver
from paddlestar.games.star.dice import face
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.judge import StarJudge
from paddlestar.games.star.judge.tours import LONGEST, Runner
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.steps import TravelRoll

# A player's chance is their share of everybody's strength. These were fitted, by least squares,
# to games of `normal` bots under `ss` and `classic`.
HASTE: Final = 2.62  # strength falls with this power of the turns home
HUNTER: Final = 0.0032  # the strength of one who hunts, if every token would send them home
HOPE: Final = 0.48  # it falls with this power of the share of the tokens that would
AT_HOME: Final = 0.86  # the strength of one who has won, while the round is played out
RICHES: Final = 0.11  # of an even share, for each turn that money saves before the star is found

FACES: Final = 6
# Weighing a roll is dear, and tells nothing of players who wander with the star, as `random` does.
MOST_ROLLS_HOME: Final = 30  # that are weighed in one game; `normal` bots make about four


class Luck:
    def __init__(self, judge: StarJudge, players: int) -> None:
        self.judge = judge
        self.of_seats = [0.0] * players
        self._first_of_two: list[float] = []  # what each second roll would leave the player
        self._rolls_home = 0

    def note(self, game: Star, outcome: Move) -> None:
        """The outcome is about to be played."""
        assert isinstance(outcome, StarMove)
        step, player = game.step, game.seats[game.mover]
        if player.is_homeward():
            if isinstance(step, TravelRoll) and self._rolls_home < MOST_ROLLS_HOME:
                self._rolls_home += 1
                self._roll_home(game, player, step.way, outcome)
        elif isinstance(step, TurnOver):
            self._turn_over(game, player, outcome)
        elif game.star_found and isinstance(step, RollToTry):
            self._try(game, player, outcome)

    def _turn_over(self, game: Star, player: Player, token: StarMove) -> None:
        if not game.star_found:
            self._hunt_star(game, player, token)
        elif hope := _hope(game):
            strengths = self._strengths(game)
            is_found = token is STAR or token is HORSESHOE
            surprise = self._gain_by_find(game, player, strengths) * (is_found - hope)
            self._credit(player, surprise, strengths)

    def _hunt_star(self, game: Star, player: Player, token: StarMove) -> None:
        players, traveller = len(game.seats), self.judge.travellers.like(game, player)
        after = game.copy()
        finder = after.seats[player.seat]
        finder.has_star = after.star_found = True
        own = _strength(1 + self._turns_home(after, finder))
        with_star = own / (own + (players - 1) * HUNTER * _hope(after) ** HOPE)
        surprise = 0.0
        for each, odds in game.book.tokens.outcomes(game):
            chance = RICHES / players * traveller.wealth(_money_after(game, player, each))
            chance += with_star - 1 / players if each is STAR else 0.0
            surprise += chance * ((each is token) - odds)
        self._credit(player, surprise, [1.0] * players)

    def _try(self, game: Star, player: Player, roll: StarMove) -> None:
        lowest, strengths = game.book.tokens.lowest_face(game, player), self._strengths(game)
        at_stake = _hope(game) * self._gain_by_find(game, player, strengths)
        surprise = at_stake * ((face(roll) >= lowest) - game.book.die.odds(lowest))
        self._credit(player, surprise, strengths)

    def _roll_home(self, game: Star, player: Player, way: int, roll: StarMove) -> None:
        die, strengths = game.book.die, self._strengths(game)
        odds = [die.odds(pips) - die.odds(pips + 1) for pips in range(1, FACES + 1)]
        chances, self._first_of_two = self._first_of_two, []
        if not chances:
            chances = self._chances_by_face(game, player, way, _rivals(player, strengths))
            if player.answers.rolls_twice.ask():
                self._first_of_two = _at_least(chances, chances[face(roll) - 1])
                chances = [_average(_at_least(chances, first), odds) for first in chances]
        self._credit(player, chances[face(roll) - 1] - _average(chances, odds), strengths)

    def _chances_by_face(self, game: Star, player: Player, way: int, rivals: float) -> list[float]:
        appraisal = self.judge.appraise(game, player.seat)
        rolling = appraisal.rolling(player.money)
        home = appraisal.plans.at_home(appraisal.traveller.purse(player.money))
        chances = []
        for roll in self.judge.travellers.throws.by_face:
            turns = home - rolling.keeping(roll, way)
            if turns < 0.5 and not game.book.finishes_round:
                chances.append(1.0)
            else:
                own = AT_HOME if turns < 0.5 else _strength(1 + min(LONGEST, max(1.0, turns)))
                chances.append(own / (own + rivals))
        return chances

    def _gain_by_find(self, game: Star, player: Player, strengths: list[float]) -> float:
        if game.winners:
            return 0.0
        rivals = _rivals(player, strengths)
        was, now = strengths[player.seat], _strength(1 + self._turns_home(game, player))
        return now / (now + rivals) - (was / (was + rivals) if was else 0.0)

    def _strengths(self, game: Star) -> list[float]:
        """Once somebody has won, only those who have yet to move in this round can join them."""
        hunter = 0.0 if game.winners else HUNTER * _hope(game) ** HOPE
        strengths = []
        for player in game.seats:
            if player.has_won or not player.is_homeward():
                strengths.append(AT_HOME if player.has_won else hunter)
            else:
                runner = Runner(game, player, self.judge.travellers.like(game, player))
                is_too_late = runner.has_moved and bool(game.winners)
                strengths.append(0.0 if is_too_late else _strength(runner.home_at))
        return strengths

    def _turns_home(self, game: Star, player: Player) -> float:
        return max(1.0, Runner(game, player, self.judge.travellers.like(game, player)).turns_home)

    def _credit(self, player: Player, surprise: float, strengths: list[float]) -> None:
        """What the player gains, the rivals lose, each by their strength."""
        rivals = _rivals(player, strengths)
        if rivals > 0.0:
            for seat, strength in enumerate(strengths):
                is_mover = seat == player.seat
                self.of_seats[seat] += surprise if is_mover else -surprise * strength / rivals


def _strength(turns_home: float) -> float:
    return float(turns_home**-HASTE)


def _rivals(player: Player, strengths: list[float]) -> float:
    return sum([each for seat, each in enumerate(strengths) if seat != player.seat])


def _hope(game: Star) -> float:
    """The chance that a token sends its finder home, once the star is found."""
    left = game.tokens_left
    return (left[STAR.target] + left[HORSESHOE.target]) / max(1, sum(left))


def _money_after(game: Star, player: Player, token: StarMove) -> int:
    tokens = game.book.tokens
    if token is ROBBER:
        return player.money - tokens.robber_loss(game, player)
    return player.money + (tokens.worth(game, player, token, player.space) if token in GEMS else 0)


def _at_least(chances: list[float], floor: float) -> list[float]:
    return [max(chance, floor) for chance in chances]


def _average(chances: list[float], odds: list[float]) -> float:
    return sum([chance * odds[index] for index, chance in enumerate(chances)])
