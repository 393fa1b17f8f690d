"""A package of plug-ins for the tests: one of each game that uses all it may, and broken ones."""

from dataclasses import dataclass

from paddlestar.plugin import (
    SPACE,
    Event,
    NiagaraRule,
    Note,
    StarRule,
    award_gem,
    forfeit_gem,
    pay,
    pounds,
    setting,
    switch,
)


@dataclass
class Thawed(Event):
    round: int


@dataclass
class Thaw(NiagaraRule):
    every: int = setting(3, between=(1, 9))
    generous: bool = switch(True)

    texts = {"event.thawed": {"en": "Thaw in round {round}!", "fi": "Suojasää: {round}!"}}  # noqa: RUF012

    def extra_pushes(self, game):
        return 2 if game.round % self.every == 0 else 0

    def collected(self, game, seat, gem):
        if self.generous:
            award_gem(game, seat, gem, self.key)

    def canoe_lost(self, game, seat):
        forfeit_gem(game, seat, "purple", self.key)

    def flowed(self, game):
        if self.extra_pushes(game):
            game.tell(Thawed(self.key, game.round))


class Toll(StarRule):
    """With no `@dataclass` and no texts. Each visit to Egypt costs more than the last."""

    step: int = pounds(100)

    def prepare(self, book):
        self.visits = Note(book)

    def token_turnd(self, game, player, token):
        raise AssertionError

    def arrived(self, game, player):
        if player.at == SPACE["egypt"]:
            due = -self.windfall_at(game, player, player.at, player.money)
            pay(game, player, due, self.key)
            self.visits.write(game, player, self.visits.of(game, player) + 1)

    def windfall_at(self, game, player, space, money):
        due = self.step * (1 + self.visits.of(game, player))
        return -min(money, due) if space == SPACE["egypt"] else 0


class OwnKey(StarRule):
    key = "mine"


@dataclass
class BareField(StarRule):
    price: int = 3


@dataclass
class BadDefault(StarRule):
    price: int = setting(9, between=(1, 3))


class NoRule:
    pass
