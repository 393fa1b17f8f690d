"""Moving a pawn. Only `arrive` makes anything happen where it lands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.games.star.events import Carried, Walked
from paddlestar.games.star.paths import Path
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


def walk(game: Star, player: Player, path: Path, rule: str) -> None:
    end = path.end
    player.space = end
    if game.events is not None:
        ids = [game.map.ids[space] for space in path.spaces]
        stop = game.book.routes.nearest_stop(end)
        where = "at" if stop == end else "near"
        game.tell(
            Walked(
                rule, player.seat, ids, len(ids) - 1, game.map.ids[end], where, game.map.ids[stop]
            )
        )


def carry(game: Star, player: Player, to: Space, means: str, rule: str) -> None:
    if game.events is not None:
        game.tell(Carried(rule, player.seat, means, game.map.ids[player.space], game.map.ids[to]))
    player.space = to


def set_free(player: Player) -> None:
    """For a pawn that is taken away from its captors or its ship."""
    player.held = player.on_deck = False


def arrive(game: Star, player: Player) -> None:
    for rule in player.answers.on[player.space].diverts.rules:
        if rule.diverts(game, player):
            break
    game.may_buy = game.has_token(player.space)
    for rule in player.answers.on[player.space].arrived.rules:
        rule.arrived(game, player)
