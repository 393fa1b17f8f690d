"""The position as data. Nothing in Star is secret, so every seat sees the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.games.star.player import Player
from paddlestar.games.star.space import NOWHERE
from paddlestar.games.star.wire import Phase, PlayerView, StarView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


def view(game: Star) -> StarView:
    step, tokens = game.step, game.book.tokens.kinds
    seen: StarView = {
        "round": game.round,
        "face_down": sorted(
            game.map.ids[city] for city in range(game.map.cities) if game.has_token(city)
        ),
        "crisis": False,  # a position has this key and "pilgrim" under any rules
        "players": [_card(game, player) for player in game.seats],
        "order": list(game.order),
        "mover": None if game.is_over else game.mover,
        "phase": _phase(game),
        "step": None if step is None else {"rule": step.key, "purpose": step.purpose},
        "tokens_left": {token.word: game.tokens_left[token.target] for token in tokens},
        "star_found": game.star_found,
        "richest": _richest(game),
        "cape_town_prize": 0,
    }
    game.book.questions.show_table.tell(game, seen)
    return seen


def _card(game: Star, player: Player) -> PlayerView:
    character = player.answers.character
    card: PlayerView = {
        "at": None if player.space == NOWHERE else game.map.ids[player.space],
        "money": player.money,
        "character": None if character is None else character.key,
        "star": player.has_star,
        "horseshoes": player.horseshoes,
        "skip": player.skip,
        "held": player.held,
        "pilgrim": False,
        "near": None
        if player.space == NOWHERE
        else game.map.ids[game.book.routes.nearest_stop(player.space)],
        "late_horseshoe": player.has_late_horseshoe,
        "on_deck": player.on_deck,
        "won": player.has_won,
        "waits": {},
    }
    player.answers.show_player.tell(game, player, card)
    return card


def _phase(game: Star) -> Phase:
    if game.is_over:
        return "over"
    if not game.order:
        return "setting_out"
    return "closing" if game.is_closing else "opening"


def _richest(game: Star) -> list[int]:
    """At the end, these are Aimo Massinen."""
    most = max(game.standings())
    return [player.seat for player in game.seats if player.money == most]
