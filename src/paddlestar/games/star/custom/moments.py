"""The rule that tells the inventions of each moment. They come after all else that happens then."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from paddlestar.engine.features import Blocks, counted
from paddlestar.engine.inventions.sentences import NOBODY, Invention, Scene, at_place
from paddlestar.engine.inventions.words import KEY
from paddlestar.engine.rule import Earlier
from paddlestar.games.star.classic.tokens import TOKENS
from paddlestar.games.star.custom import foresight
from paddlestar.games.star.custom.agenda import OF_A_SPACE, StarAgenda
from paddlestar.games.star.custom.circles import refuse_circles
from paddlestar.games.star.dice import face
from paddlestar.games.star.moves import Moves, StarMove, move
from paddlestar.games.star.paths import Path
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.wire import Cue, PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

# The questions that it answers only if some invention has one of these moments.
NEEDED_BY: Final[dict[str, Sequence[str]]] = {
    "arrived": OF_A_SPACE,
    "windfall_at": OF_A_SPACE,
    "delay_at": OF_A_SPACE,
    "carries": ["arrives"],
    "walked": ["passes"],
    "toll": ["passes"],
    "rolled_to_move": ["rolls"],
    "token_turned": ["turns_token", "token"],
    "ending_turn": ["turn_ends"],
    "round_began": ["game_starts", "round_starts"],
    "round_ended": ["round_ends"],
}


class Moments(StarRule):
    def __init__(self, agenda: StarAgenda) -> None:
        self.key = self.listed_under = KEY
        self.agenda = agenda
        self.passing = agenda.at("passes")
        self.rolling = agenda.at("rolls")
        self.turning = agenda.at("turns_token")
        self.own_tokens = agenda.at("token")
        self.starting_turn = agenda.at("turn_starts")
        self.ending = agenda.at("turn_ends")
        self.starting_round = agenda.at("round_starts")
        self.ending_round = agenda.at("round_ends")

    def has_answer(self, question: str) -> bool:
        if question in ("show_player", "player_numbers"):
            return bool(self.agenda.lexicon.things)
        needs = NEEDED_BY.get(question)
        return needs is None or any(self.agenda.at(moment) for moment in needs)

    def comes_after(self) -> Earlier:
        return (StarRule,)

    def prepare(self, book: StarRulebook) -> None:
        agenda, spaces = self.agenda, range(len(book.map.ids))
        agenda.prepare(book)
        agenda.book, book.agenda = book, agenda
        self.arriving = [at_place(space, agenda.at("arrives")) for space in spaces]
        self.meeting = [at_place(space, agenda.at("meets")) for space in spaces]
        self.being_met = [at_place(space, agenda.at("is_met")) for space in spaces]
        refuse_circles(book, self.arriving)

    def acts_on(self, space: Space) -> bool:
        return bool(self.arriving[space] or self.meeting[space] or self.being_met[space])

    def frees_the_stranded(self) -> bool:
        regular = self.starting_turn + self.ending + self.starting_round + self.ending_round
        return any(each.effects_of("receive") for each in regular)

    def more_tokens(self) -> list[tuple[StarMove, int]]:
        numbered = enumerate(self.own_tokens, len(TOKENS))
        return [(move("token", each.key, number), each.count) for number, each in numbered]

    def more_outcomes(self) -> Moves:
        return tuple(self.agenda.draws)

    # The moments.

    def round_began(self, game: Star) -> None:
        if game.round == 1:
            self._for_all(game, self.agenda.at("game_starts"))
        self._for_all(game, self.starting_round)

    def round_ended(self, game: Star) -> None:
        self._for_all(game, self.ending_round)

    def turn_began(self, game: Star, player: Player) -> None:
        self.agenda.begin_turn(game)
        if self.starting_turn:
            self.agenda.fire(game, self.starting_turn, Scene(player.seat))

    def ending_turn(self, game: Star, player: Player) -> None:
        self.agenda.fire(game, self.ending, Scene(player.seat))

    def rolled_to_move(self, game: Star, player: Player, roll: StarMove) -> None:
        """What needs no roll and moves nobody happens at once, and the rest after the move."""
        scene, waiting = Scene(player.seat, NOBODY, NOWHERE, face(roll)), game.agenda
        step, game.step, game.agenda = game.step, None, ()
        self.agenda.fire(game, [each for each in self.rolling if _is_quiet(each)], scene)
        self.agenda.work(game)
        game.step, game.agenda = step, waiting
        self.agenda.fire(game, [each for each in self.rolling if not _is_quiet(each)], scene)

    def walked(self, game: Star, player: Player, path: Path) -> None:
        for each in self.passing:
            if (scene := self._passed(game, each, player, path)) is not None:
                self.agenda.fire(game, [each], scene)

    def arrived(self, game: Star, player: Player) -> None:
        for invention, scene in self._met_at(game, player, player.space):
            self.agenda.fire(game, [invention], scene)

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        scene, own = Scene(player.seat, NOBODY, NOWHERE, token.target), token.target - len(TOKENS)
        self.agenda.fire(game, [self.own_tokens[own]] if own >= 0 else [], scene)
        self.agenda.fire(game, self.turning, scene)

    # What a bot can foresee.

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        met = self._met_at(game, player, space)
        return round(foresight.foresee(self.agenda, game, player, space, money, met).pounds)

    def delay_at(self, game: Star, player: Player, space: Space, money: int) -> float:
        met = self._met_at(game, player, space)
        return -foresight.foresee(self.agenda, game, player, space, money, met).turns

    def carries(self, player: Player, space: Space) -> list[tuple[Space, float]]:
        return foresight.carries(self.agenda, player, self.arriving[space])

    def toll(self, game: Star, player: Player, path: Path, money: int) -> int:
        scenes = [(each, self._passed(game, each, player, path)) for each in self.passing]
        met = [(each, scene) for each, scene in scenes if scene is not None]
        return -round(foresight.foresee(self.agenda, game, player, path.end, money, met).pounds)

    # What is shown.

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        lexicon = self.agenda.lexicon
        card["things"] = [
            {
                "name": thing.text,
                "picture": picture or "shell",
                "count": self.agenda.count(game, player.seat, thing.number),
            }
            for thing, picture in zip(lexicon.things, lexicon.thing_pictures, strict=True)
        ]

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["things"] = [counted(thing["count"]) for thing in card["things"]]

    def cues(self) -> dict[str, Cue]:
        good: dict[str, Cue] = {
            kind: {"act": "cheer"} for kind in ("gained", "took", "turn_gained")
        }
        return good | {"lost": {"act": "setback"}}

    def is_silent(self) -> bool:
        return True

    def _for_all(self, game: Star, inventions: list[Invention]) -> None:
        self.agenda.change_round(game)
        self.agenda.fire_for_all(game, inventions, list(game.order))

    def _passed(self, game: Star, rule: Invention, player: Player, path: Path) -> Scene | None:
        """At the first space on the way where the rule applies."""
        for space in path.spaces[1:-1]:
            scene = Scene(player.seat, NOBODY, space)
            if self.agenda.applies(game, rule, scene):
                return scene
        return None

    def _met_at(self, game: Star, player: Player, space: Space) -> list[tuple[Invention, Scene]]:
        seat = player.seat
        met = [(each, Scene(seat, NOBODY, space)) for each in self.arriving[space]]
        for other in game.seats:
            if other.space == space and other.seat != seat:
                met += [(each, Scene(seat, other.seat, space)) for each in self.meeting[space]]
                met += [(each, Scene(other.seat, seat, space)) for each in self.being_met[space]]
        return met


def _is_quiet(invention: Invention) -> bool:
    return invention.faces is None and not any(each.word.sets_off for each in invention.effects)
