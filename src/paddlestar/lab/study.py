"""One rule set, played many times by the same bots."""

from dataclasses import dataclass
from random import Random

from paddlestar.bots import new_bot
from paddlestar.engine.move import Move
from paddlestar.engine.observer import Observer
from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.settings import whole_number
from paddlestar.errors import PaddlestarError, brief
from paddlestar.files import RuleSet
from paddlestar.games.shelf import find_box

MOST_GAMES = 10**9


class LabError(PaddlestarError, ValueError):
    """The lab cannot do as it was asked."""


@dataclass(frozen=True)
class Study:
    """All that decides its games. Studies with different labels have independent seeds."""

    rules: RuleSet
    bots: tuple[str, ...]  # by seat
    games: int
    seed: int
    label: str = "run"
    deals: bool = True  # else the bots pick their characters
    swaps: bool = False  # two bots change places in every other game

    @property
    def players(self) -> int:
        return len(self.bots)

    def rulebook(self) -> Rulebook:
        return find_box(self.rules.game).new_game(self.players, self.rules.settings).rulebook

    def observer(self) -> Observer:
        rulebook = self.rulebook()
        return rulebook.box.observer(rulebook)

    def dice(self, number: int) -> Random:
        """A game's luck hangs on its number, not on who plays it or when."""
        return Random(f"{self.seed}/{self.label}/{number}")

    def lineup(self, number: int) -> tuple[str, ...]:
        if self.swaps and number % 2:
            one, other = self.bots[:2]
            return tuple(other if bot == one else one for bot in self.bots)
        return self.bots

    def deal(self, number: int, cards: list[Move]) -> list[Move]:
        """In each run of as many games as there are cards, every seat gets every card once."""
        if not cards or not self.deals:
            return []
        run, turn = divmod(number, len(cards))
        order = Random(f"{self.seed}/{self.label}/deal {run}").sample(cards, len(cards))
        return [order[(seat + turn) % len(order)] for seat in range(self.players)]


def new_study(
    rules: RuleSet, players: object, bots: list[str], games: object, seed: object, deals: bool
) -> Study:
    """Refuses what cannot be played, before any worker starts. One bot takes every seat."""
    seats = find_box(rules.game).new_game(players, rules.settings).players
    for bot in bots:
        new_bot(bot)
    if len(bots) not in (1, seats):
        raise LabError("bots_for_seats", bots=len(bots), players=seats)
    return Study(
        rules,
        tuple(bots * seats if len(bots) == 1 else bots),
        within("games", games, 1, MOST_GAMES),
        within("seed", seed, -(2**64), 2**64),
        deals=deals,
    )


def within(name: str, value: object, low: int, high: int) -> int:
    number = whole_number(value)
    if number is None or not low <= number <= high:
        raise LabError("lab_number", name=name, value=brief(value), low=low, high=high)
    return number
