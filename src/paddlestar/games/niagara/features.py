"""Niagara's position as numbers."""

from typing import Final

from paddlestar.engine.features import (
    Blocks,
    Features,
    counted,
    flags,
    from_own_seat,
    one_hot,
    share,
    side_by_side,
)
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.rulebook import Rulebook
from paddlestar.games.niagara.cards import CARDS_IN, card_name, full_hand
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.moves import CHOICES_FROM, NOBODY, ChooseCard
from paddlestar.games.niagara.river import ARM_NAMES, CANOE_LETTERS, GEM_NAMES, PLACE_NAMES
from paddlestar.games.niagara.secrets import has_secret_card
from paddlestar.games.niagara.wire import NiagaraView, PlayerView, TurnView

NO_TURN: Final[TurnView] = {
    "seat": NOBODY,
    "card": "",
    "points": 0,
    "may_paddle": [],
    "must_paddle": [],
}


class NiagaraFeatures(Features):
    def __init__(self, rulebook: Rulebook) -> None:
        self.settings = settings = rulebook.settings
        self.cards = [card_name(card) for card in CARDS_IN[full_hand(settings["highest_card"])]]
        self.weathers = list(range(settings["lowest_weather"], settings["highest_weather"] + 1))
        self.points = list(range(1, settings["highest_card"] + 1))

    def blocks(self, view: NiagaraView, seat: int) -> Blocks:
        seats = from_own_seat(seat, len(view["players"]))
        turn = view["turn"] or NO_TURN
        heaps = [view["sites"][site].get(gem, 0) for site in GEM_NAMES for gem in GEM_NAMES]
        table = {
            "round": [share(view["round"], self.settings["round_limit"])],
            "weather": one_hot(view["weather"], self.weathers),
            "next_arm": one_hot(view["next_arm"], ARM_NAMES),
            "sites": [share(heap, self.settings["gems_per_site"]) for heap in heaps],
            "lifebuoy": one_hot(view["lifebuoy"], seats),
            "turn": one_hot(turn["seat"], seats),
            "points": one_hot(turn["points"], self.points),
            "may_paddle": flags([name in turn["may_paddle"] for name in CANOE_LETTERS]),
            "must_paddle": flags([name in turn["must_paddle"] for name in CANOE_LETTERS]),
        }
        return table | side_by_side([self._player(view["players"][each]) for each in seats])

    def _player(self, player: PlayerView) -> Blocks:
        first, second = player["canoes"]["a"], player["canoes"]["b"]
        enough = self.settings["win_same"]
        blocks = {
            "gems": [share(player["gems"].get(gem, 0), enough) for gem in GEM_NAMES],
            "canoes": one_hot(first["at"], PLACE_NAMES) + one_hot(second["at"], PLACE_NAMES),
            "cargo": one_hot(first["gem"], GEM_NAMES) + one_hot(second["gem"], GEM_NAMES),
            "hand": flags([card in player["hand"] for card in self.cards]),
            "card": one_hot(player["card"], self.cards),
            "chosen": flags([player["chosen"]]),
            "shown": flags([player["shown"]]),
        }
        for rule, numbers in player.get("house", {}).items():
            blocks[rule] = [counted(number) for number in numbers.values()]
        return blocks

    def has_secrets(self) -> bool:
        return True

    def secrets(self, game: Game, seat: int) -> dict[int, tuple[Move, ...]]:
        assert isinstance(game, Niagara)
        latest = {
            mover: number
            for number, (mover, move) in enumerate(game.played())
            if isinstance(move, ChooseCard)
        }
        return {
            number: CHOICES_FROM[game.hands[mover]]
            for mover, number in latest.items()
            if mover != seat and has_secret_card(game, mover)
        }
