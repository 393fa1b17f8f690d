"""The position as data. Nothing in Star is secret, so every seat sees the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.data import Json
from paddlestar.games.star.board import CITIES, IDS, NOWHERE
from paddlestar.games.star.classic.tokens import TOKENS
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


def view(game: Star) -> Json:
    step = game.step
    seen: Json = {
        "round": game.round,
        "face_down": sorted(IDS[city] for city in range(CITIES) if game.has_token(city)),
        "crisis": False,  # a position has this key and "pilgrim" under any rules
        "players": [_card(game, player) for player in game.seats],
        "order": list(game.order),
        "mover": None if game.is_over else game.mover,
        "phase": _phase(game),
        "step": None if step is None else {"rule": step.key, "purpose": step.purpose},
        "tokens_left": {token.word: game.tokens_left[token.target] for token in TOKENS},
        "star_found": game.star_found,
        "richest": _richest(game),
    }
    for rule in game.book.rules:
        rule.show_table(game, seen)
    return seen


def _card(game: Star, player: Player) -> Json:
    character = player.answers.character
    card: Json = {
        "at": None if player.at == NOWHERE else IDS[player.at],
        "money": player.money,
        "character": None if character is None else character.key,
        "star": player.has_star,
        "horseshoes": player.horseshoes,
        "skip": player.skip,
        "held": player.held,
        "pilgrim": False,
        "near": None if player.at == NOWHERE else IDS[game.book.routes.nearest_stop(player.at)],
        "late_horseshoe": player.has_late_horseshoe,
        "on_deck": player.on_deck,
        "won": player.has_won,
        "waits": {},  # by verb, in how many of the player's turns it comes round again
    }
    for rule in player.answers.rules:
        rule.show_player(game, player, card)
    return card


def _phase(game: Star) -> str:
    if game.is_over:
        return "over"
    if not game.order:
        return "setting_out"
    return "closing" if game.is_closing else "opening"


def _richest(game: Star) -> list[int]:
    """At the end, these are Aimo Massinen."""
    most = max(game.standings())
    return [player.seat for player in game.seats if player.money == most]
