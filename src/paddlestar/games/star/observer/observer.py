"""Characters, start cities, the two ways to win, and what tuning may try."""

from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.move import Move
from paddlestar.engine.observer import GameStats, Lever, Observer, places_in_order
from paddlestar.engine.rulebook import Rulebook
from paddlestar.games.star.judge.judge import StarJudge
from paddlestar.games.star.moves import move
from paddlestar.games.star.observer.luck import Luck
from paddlestar.games.star.observer.shapes import chart
from paddlestar.games.star.observer.stats import NO_CHARACTER, StarStats
from paddlestar.games.star.rulebook import StarRulebook

HELPS: Final = 1
HINDERS: Final = -1
LEVERS: Final[dict[str, list[Lever]]] = {
    "even": [
        Lever("bandit.loot_percent", 25, 75, 25, "bandit", HELPS),
        Lever("sailor.sea_bonus", 1, 3, 1, "sailor", HELPS),
        Lever("livingstone.hit_face", 3, 5, 1, "livingstone", HINDERS),
        Lever("baron.flight_price", 0, 200, 50, "baron", HINDERS),
        Lever("baron.boost", 2, 4, 1, "baron", HELPS),
        Lever("local.land_bonus", 0, 2, 1, "local", HELPS),
        Lever("local.knack", 0, 3, 1, "local", HELPS),
        Lever("tintti.robber_percent", 25, 100, 25, "tintti", HINDERS),
    ],
    "length": [
        Lever("start_money", 0, 1000, 100),
        Lever("flight_price", 100, 600, 100),
        Lever("token_price", 0, 400, 100),
        Lever("stars", 1, 3),
    ],
}
MORE_REMEDIES: Final = [
    Lever("bandit.share_percent", 0, 100, 50, "bandit", HELPS),
    Lever("livingstone.shortcut_factor", 1, 4, 1, "livingstone", HELPS),
    Lever("tintti.milou_price", 0, 300, 100, "tintti", HINDERS),
    Lever("finish_round", 0, 1, 1, "order"),
]


class StarObserver(Observer):
    def __init__(self, book: Rulebook) -> None:
        assert isinstance(book, StarRulebook)
        super().__init__(book)
        self.book = book
        self.characters = [rule.key for rule in book.characters]

    def new_stats(self) -> GameStats:
        judge, players = self.book.judge(), self.book.players
        assert isinstance(judge, StarJudge)
        return StarStats(players, Luck(judge, players))

    def groups(self) -> dict[str, list[str]]:
        without = [NO_CHARACTER] if len(self.characters) < self.book.players else []
        groups = {"character": self.characters + without} if self.characters else {}
        return groups | {
            "order": places_in_order(self.book.players),
            "start": self.book.map.ids[: self.book.map.starts],
        }

    def facts(self) -> list[str]:
        return ["star"]

    def endings(self) -> list[str]:
        return ["star", "horseshoe", "both"]

    def name_of(self, kind: str, member: str) -> str:
        return f"star.{member}.name" if kind == "character" else f"star.place.{member}.name"

    def to_deal(self) -> list[Move]:
        return [move("pick", character) for character in self.characters]

    def chart(self) -> Json:
        return chart(self.book.routes)

    def levers(self, goal: str) -> list[Lever]:
        return LEVERS[goal]

    def remedies(self) -> list[Lever]:
        return LEVERS["even"] + MORE_REMEDIES
