"""One rule set, played many times by the same bots."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from paddlestar.bots import Bot, check_bot, new_bot
from paddlestar.bots.guests import new_guest
from paddlestar.engine.move import Move
from paddlestar.engine.observer import Observer
from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.settings import whole_number
from paddlestar.errors import PaddlestarError, brief
from paddlestar.files import RuleSet
from paddlestar.games.shelf import find_box

MOST_GAMES = 10**9
MOST_UNASKED = 20_000  # games, in a study that stops by itself
LEAST_BETWEEN_LOOKS = 24  # games

Guests = dict[str, Any]  # a class or a `BotFile`, by the name that it plays under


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
    rotates: bool = False  # the bots move one seat along with each game
    grows: bool = False  # it is looked at as it goes, and may stop short of `games`
    guests: Guests = field(default_factory=dict)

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
        turn = number % self.players if self.rotates else 0
        return self.bots[turn:] + self.bots[:turn]

    def new_bot(self, name: str, dice: Random) -> Bot:
        seed = dice.getrandbits(64)
        if name in self.guests:
            return new_guest(name, self.guests[name], seed)
        return new_bot(name, seed)

    def check_bots(self, names: list[str]) -> None:
        for name in names:
            check_bot(name, self.rules.game, self.guests.get(name) if self.guests else None)

    def next_look(self, played: int) -> int:
        """When it may next stop. That hangs on the games alone, so any workers stop alike."""
        look = 0 if self.grows else self.games
        while look <= played:
            look += max(LEAST_BETWEEN_LOOKS, look // 8)
        return min(look, self.games)

    def is_look(self, played: int) -> bool:
        return played > 0 and self.next_look(played - 1) == played

    def deal(self, number: int, cards: list[Move]) -> list[Move]:
        """In each run of as many games as there are cards, every seat gets every card once."""
        if not cards or not self.deals:
            return []
        run, turn = divmod(number, len(cards))
        order = Random(f"{self.seed}/{self.label}/deal {run}").sample(cards, len(cards))
        return [order[(seat + turn) % len(order)] for seat in range(self.players)]


def new_study(
    rules: RuleSet,
    players: object,
    bots: list[str],
    games: object,
    seed: object,
    deals: bool,
    guests: Guests | None = None,
) -> Study:
    """Refuses what cannot be played, before any worker starts. One bot takes every seat."""
    seats = find_box(rules.game).new_game(players, rules.settings).players
    if len(bots) not in (1, seats):
        raise LabError("bots_for_seats", bots=len(bots), players=seats)
    study = Study(
        rules,
        tuple(bots * seats if len(bots) == 1 else bots),
        within("games", games, 1, MOST_GAMES),
        within("seed", seed, -(2**64), 2**64),
        deals=deals,
        guests=guests or {},
    )
    study.check_bots(bots)
    return study


def within(name: str, value: object, low: int, high: int) -> int:
    number = whole_number(value)
    if number is None or not low <= number <= high:
        raise LabError("lab_number", name=name, value=brief(value), low=low, high=high)
    return number
