"""What an invention can ask about a player."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.inventions.sentences import Clause, Scene
from paddlestar.games.star.space import NOWHERE, Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

GROUNDS: Final = ("city", "start", "island", "land", "sea", "token")


def space_of(game: Star, seat: int, scene: Scene) -> Space:
    """A scene may be about a space that its player is passing, or thinking of."""
    return scene.spot if seat == scene.seat and scene.spot != NOWHERE else game.seats[seat].space


def is_at(game: Star, seat: int, scene: Scene, clause: Clause) -> bool:
    return space_of(game, seat, scene) in clause.chosen


def is_on(game: Star, seat: int, scene: Scene, clause: Clause) -> bool:
    space = space_of(game, seat, scene)
    return space != NOWHERE and any(_is_ground(game, space, kind) for kind in clause.keys)


def _is_ground(game: Star, space: Space, kind: str) -> bool:
    on = game.map
    if kind == "island":
        return space in on.islands
    if kind == "token":
        return game.has_token(space)
    if kind in ("city", "start"):
        return on.is_city(space) if kind == "city" else on.is_start(space)
    return not on.is_stop(space) and bool(game.book.routes.by_sea[space]) == (kind == "sea")


def has_at_least(game: Star, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.seats[seat].money >= clause.number


def has_at_most(game: Star, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.seats[seat].money <= clause.number


def is_character(game: Star, seat: int, scene: Scene, clause: Clause) -> bool:
    return character_of(game, seat) in clause.keys


def character_of(game: Star, seat: int) -> str:
    character = game.seats[seat].answers.character
    return "" if character is None else character.key


def shows(game: Star, seat: int, scene: Scene, clause: Clause) -> bool:
    """The face that was rolled, or the token that was turned."""
    return scene.detail in clause.chosen


def is_star_found(game: Star, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.star_found
