"""Star's position as numbers. A rule that is off leaves its numbers at 0."""

from typing import Final

from paddlestar.engine.features import (
    MOST_COUNTED,
    Blocks,
    Features,
    counted,
    flags,
    from_own_seat,
    one_hot,
    share,
    side_by_side,
)
from paddlestar.games.star.rulebook import StarRulebook
from paddlestar.games.star.wire import PlayerView, StarView

PHASES: Final = ("setting_out", "opening", "closing", "over")
A_FORTUNE: Final = 1000


class StarFeatures(Features):
    def __init__(self, book: StarRulebook) -> None:
        self.characters = [character.key for character in book.characters]
        self.map = book.map
        self.questions = book.questions
        self.round_limit: int = book.settings["round_limit"]

    def blocks(self, view: StarView, seat: int) -> Blocks:
        seats = from_own_seat(seat, len(view["players"]))
        order = view["order"]
        table = {
            "round": [share(view["round"], self.round_limit)],
            "phase": one_hot(view["phase"], PHASES),
            "mover": one_hot(view["mover"], seats),
            "order": [share(order.index(n) + 1, len(seats)) if order else 0.0 for n in seats],
            "face_down": flags(
                [city in view["face_down"] for city in self.map.ids[: self.map.cities]]
            ),
            "tokens_left": [
                share(count, self.map.cities) for count in view["tokens_left"].values()
            ],
            "news": flags([view["star_found"], view["crisis"], view["cape_town_prize"]]),
            "bank": [_wealth(view.get("bank", 0))],
            "rolls": [min(1.0, value / MOST_COUNTED) for value in view.get("rolls", [0.0, 0.0])],
        }
        return table | side_by_side([self._player(view["players"][each]) for each in seats])

    def _player(self, card: PlayerView) -> Blocks:
        """Trained agents depend on this layout, so each zero keeps a rule's place even when the
        rule is off. A new rule adds a block of its own.
        """
        signs = [card["star"], card["late_horseshoe"], card["held"], card["on_deck"]]
        blocks = {
            "at": one_hot(card["at"], self.map.ids),
            "money": [_wealth(card["money"])],
            "character": one_hot(card["character"], self.characters),
            "signs": [*flags(signs), 0.0, 0.0, float(card["won"])],
            "special": [0.0],
            "mount": [0.0, 0.0],
            "counts": [counted(card["skip"]), counted(card["horseshoes"]), 0.0],
            "waits": [0.0, 0.0, 0.0],
        }
        self.questions.player_numbers.tell(card, blocks)
        return blocks


def _wealth(pounds: int) -> float:
    """Money has no top, so this only nears 1."""
    return share(pounds, pounds + A_FORTUNE)
