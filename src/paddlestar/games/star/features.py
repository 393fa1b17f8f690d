"""Star's position as numbers. A rule that is off leaves its numbers at 0."""

from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.features import (
    Blocks,
    Features,
    flags,
    from_own_seat,
    one_hot,
    share,
    side_by_side,
)
from paddlestar.games.star.board import CITIES, IDS
from paddlestar.games.star.rulebook import StarRulebook

PHASES: Final = ("setting_out", "opening", "closing", "over")
SIGNS: Final = ("star", "late_horseshoe", "held", "on_deck", "pilgrim", "astronomy", "won")
MOUNTS: Final = ("ostrich", "horse")
WAITS: Final = ("bet", "bomb", "milou")
MOST_COUNTED: Final = 10  # turns, steps, horseshoes or robbers
A_FORTUNE: Final = 1000


class StarFeatures(Features):
    def __init__(self, book: StarRulebook) -> None:
        self.characters = [character.key for character in book.characters]
        self.round_limit: int = book.settings["round_limit"]

    def blocks(self, view: Json, seat: int) -> Blocks:
        seats = from_own_seat(seat, len(view["players"]))
        order: list[int] = view["order"] or []
        table = {
            "round": [share(view["round"], self.round_limit)],
            "phase": one_hot(view["phase"], PHASES),
            "mover": one_hot(view["mover"], seats),
            "order": [share(order.index(n) + 1, len(seats)) if order else 0.0 for n in seats],
            "face_down": flags([city in view["face_down"] for city in IDS[:CITIES]]),
            "tokens_left": [share(count, CITIES) for count in view["tokens_left"].values()],
            "news": flags([view["star_found"], view["crisis"], view.get("cape_town_prize")]),
            "bank": [_wealth(view.get("bank", 0))],
            "rolls": [min(1.0, value / MOST_COUNTED) for value in view.get("rolls", [0.0, 0.0])],
        }
        return table | side_by_side([self._player(view["players"][each]) for each in seats])

    def _player(self, player: Json) -> Blocks:
        counts = [player["skip"], player["horseshoes"], player.get("robbers", 0)]
        return {
            "at": one_hot(player["at"], IDS),
            "money": [_wealth(player["money"])],
            "character": one_hot(player["character"], self.characters),
            "signs": flags([player.get(sign) for sign in SIGNS]),
            "special": flags([player.get("special", {}).get("works")]),
            "mount": one_hot(player.get("mount"), MOUNTS),
            "counts": [share(count, MOST_COUNTED) for count in counts],
            "waits": [share(player["waits"].get(verb, 0), MOST_COUNTED) for verb in WAITS],
        }


def _wealth(pounds: int) -> float:
    """Money has no top, so this only nears 1."""
    return share(pounds, pounds + A_FORTUNE)
