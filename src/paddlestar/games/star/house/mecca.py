"""A player may become a pilgrim in Mecca. Pilgrims fare well in the north, and must give praise."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.features import Blocks
from paddlestar.engine.memory import Note
from paddlestar.engine.rule import Earlier
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.cooldown import Cooldown
from paddlestar.games.star.dice import face
from paddlestar.games.star.money import receive
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import FREE_GAIN, NEEDLESS, StarRule
from paddlestar.games.star.space import MISSING, Space, as_bits
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import Cue, PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.judge.traveller import Traveller
    from paddlestar.games.star.rulebook import StarRulebook

CONVERT: Final = move("convert")
PRAISE: Final = move("praise", aside=True)
TRIED: Final = 0.5  # of a player's tokens; the rest are bought
AT_A_CAMP: Final = 0.25  # the chance that a pilgrim comes to one before the game ends


@dataclass
class Converted(Event):
    seat: int


@dataclass
class Praised(Event):
    seat: int


@dataclass
class Lapsed(Event):
    seat: int
    how: str  # "forgot" to give praise, or gave it "out_of_place"


@dataclass
class Mecca(StarRule):
    knack: int = setting(1, between=(0, 5))
    camp_gift: int = pounds(200)
    praise_face: int = setting(6, between=(1, 6))
    lost_turns: int = setting(1, between=(1, 10))

    def comes_after(self) -> Earlier:
        """The camp lets a pilgrim go before it gives its gift."""
        return (Captors,)

    def prepare(self, book: StarRulebook) -> None:
        self.camps = book.map.marked("bedouin")
        self.in_pilgrim_lands = [name in book.map.data["pilgrim_lands"] for name in book.map.ids]
        self.towns = as_bits([at for at in range(book.map.cities) if self.in_pilgrim_lands[at]])
        self.city = book.map.find("mecca")
        self.pilgrim = Note(book)
        self.owes = Note(book)  # never shown: remembering it is the game
        self.praised = Cooldown(book, every=1)

    def is_pilgrim(self, game: Star, player: Player) -> bool:
        return self.pilgrim.of(game, player) != 0

    def try_bonus(self, game: Star, player: Player) -> int:
        return (
            self.knack
            if self.is_pilgrim(game, player) and self.in_pilgrim_lands[player.space]
            else 0
        )

    def escapes(self, game: Star, player: Player, captor: str) -> bool:
        return captor == "camp" and self.is_pilgrim(game, player)

    def arrived(self, game: Star, player: Player) -> None:
        receive(game, player, self.windfall_at(game, player, player.space, player.money), self.key)

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        return self.camp_gift if space in self.camps and self.is_pilgrim(game, player) else 0

    def rolled(self, game: Star, player: Player, roll: StarMove) -> None:
        if self.is_pilgrim(game, player):
            self.praised.clear(game, player)
            if face(roll) == self.praise_face and self.in_pilgrim_lands[player.space]:
                self.owes.write(game, player, 1)

    def ending_turn(self, game: Star, player: Player) -> None:
        if self.owes.of(game, player):
            self.owes.write(game, player, 0)
            self._lapse(game, player, "forgot")

    def ends_by_hand(self, game: Star, player: Player) -> bool:
        return self.is_pilgrim(game, player)

    def all_moves(self) -> Moves:
        return (CONVERT, PRAISE)

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return (PRAISE,) if self.is_pilgrim(game, player) else NONE

    def closing_moves(self, game: Star, player: Player) -> Moves:
        if self.is_pilgrim(game, player):
            return (PRAISE,)
        return (CONVERT,) if player.space == self.city else NONE

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "praised" if move is PRAISE and self.praised.wait(game, player) else ""

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if move is CONVERT:
            self.pilgrim.write(game, player, 1)
            game.tell(Converted(self.key, player.seat))
            return
        self.praised.start(game, player)
        if game.events is not None:
            game.tell(Praised(self.key, player.seat))
        if not self.owes.of(game, player) and not self.in_pilgrim_lands[player.space]:
            self._lapse(game, player, "out_of_place")
        self.owes.write(game, player, 0)

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        card["pilgrim"] = self.is_pilgrim(game, player)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        if move is CONVERT:  # a bot never forgets to give praise
            return FREE_GAIN
        return (
            float(self.lost_turns) if self.owes.of(appraisal.game, appraisal.player) else NEEDLESS
        )

    def attractions(
        self, game: Star, player: Player, traveller: Traveller
    ) -> list[tuple[Space, float]]:
        """About half of the tokens that are left will be turned, a share of them by this player."""
        if self.city == MISSING or self.is_pilgrim(game, player):
            return []
        tokens = (game.face_down & self.towns).bit_count() / (2 * len(game.seats))
        with_knack = self.book.die.odds(self.book.tokens.lowest_face(game, player) - self.knack)
        saved = TRIED * tokens * (traveller.turns_to_try - 1 / with_knack)
        gift = traveller.wealth(player.money + self.camp_gift) - traveller.wealth(player.money)
        return [(self.city, saved + AT_A_CAMP * gift)]

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["signs"][4] = float(card["pilgrim"])

    def verbs(self) -> list[Verb]:
        return [
            Verb("convert", "mecca", rank=10, reason="star.coach.convert"),
            Verb("praise", "hands", rank=15, reason="star.coach.praise", lure=-1.5),
        ]

    def cues(self) -> dict[str, Cue]:
        return {"converted": {"act": "cheer"}}

    def pictures(self) -> list[str]:
        return ["mecca"]

    def _lapse(self, game: Star, player: Player, how: str) -> None:
        if game.events is not None:
            game.tell(Lapsed(self.key, player.seat, how))
        game.delay(player, self.lost_turns, self.key)
