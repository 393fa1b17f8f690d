"""A trip: load or unload, paddle, and then load, unload, steal or land."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.move import Move
from paddlestar.games.niagara.events import Collected, Landed, Loaded, Paddled, Stole, Unloaded
from paddlestar.games.niagara.moves import LOAD, NOTHING, STAY, STEAL, UNLOAD, Trip
from paddlestar.games.niagara.river import (
    COLOURS,
    DEPTH,
    DOCK,
    GEM_NAMES,
    NO_GEM,
    PLACE_NAMES,
    SITE_BESIDE,
    letter_of,
    path,
)

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


def within(game: Niagara, canoe: int, least: int, most: int) -> tuple[Move, ...]:
    """The canoe's trips that cost `least` to `most` points, or that land for less."""
    options = game.book.trip_options(canoe % 2, game.at[canoe], game.cargo[canoe], least, most)
    moves = options.honest_trips(game.stock)
    if options.theft_places:
        for other, gem in enumerate(game.cargo):
            if gem != NO_GEM and other // 2 != canoe // 2:
                place = game.at[other]
                if (options.theft_places >> place) & 1:
                    theft: Move = options.theft(place, other // 2, gem)
                    if theft not in moves:  # both of the victim's canoes may fit
                        moves += (theft,)
    return moves


def make(game: Niagara, canoe: int, move: Trip) -> None:
    if move.first != NOTHING:
        _handle_gem(game, canoe, move.first, move)
    if move.to != STAY:
        _paddle(game, canoe, move.to)
    if move.last != NOTHING:
        _handle_gem(game, canoe, move.last, move)
    if move.to == DOCK:
        land(game, canoe)


def _handle_gem(game: Niagara, canoe: int, action: int, move: Trip) -> None:
    if action == LOAD:
        _load(game, canoe, move.gem)
    elif action == UNLOAD:
        _unload(game, canoe)
    elif action == STEAL:
        _steal(game, canoe, move.victim, move.gem)


def _paddle(game: Niagara, canoe: int, to: int) -> None:
    origin = game.at[canoe]
    game.at[canoe] = to
    if game.events is not None:
        names = [PLACE_NAMES[place] for place in path(origin, to)]
        direction = "up" if DEPTH[to] < DEPTH[origin] else "down"
        start = PLACE_NAMES[origin]
        game.tell(Paddled("trips", game.turn, letter_of(canoe), start, names[-1], names, direction))


def _load(game: Niagara, canoe: int, gem: int) -> None:
    site = SITE_BESIDE[game.at[canoe]]
    game.take_gem(site, gem)
    game.cargo[canoe] = gem
    if game.events is not None:
        game.tell(Loaded("trips", game.turn, letter_of(canoe), GEM_NAMES[gem], GEM_NAMES[site]))


def _unload(game: Niagara, canoe: int) -> None:
    site, gem = SITE_BESIDE[game.at[canoe]], game.cargo[canoe]
    game.put_gem(site, gem)
    game.cargo[canoe] = NO_GEM
    if game.events is not None:
        letter = letter_of(canoe)
        game.tell(Unloaded("unloading", game.turn, letter, GEM_NAMES[gem], GEM_NAMES[site]))


def _steal(game: Niagara, canoe: int, victim: int, gem: int) -> None:
    robbed = 2 * victim
    if game.at[robbed] != game.at[canoe] or game.cargo[robbed] != gem:
        robbed += 1
    game.cargo[robbed] = NO_GEM
    game.cargo[canoe] = gem
    if game.events is not None:
        letter = letter_of(canoe)
        game.tell(Stole("stealing", game.turn, letter, GEM_NAMES[gem], victim, letter_of(robbed)))


def land(game: Niagara, canoe: int) -> None:
    seat, gem = canoe // 2, game.cargo[canoe]
    if gem != NO_GEM:
        game.gems[seat * COLOURS + gem] += 1
        game.cargo[canoe] = NO_GEM
    if game.events is not None:
        game.tell(
            Landed("trips", seat, letter_of(canoe))
            if gem == NO_GEM
            else Collected("trips", seat, letter_of(canoe), GEM_NAMES[gem])
        )
    if gem != NO_GEM:
        for rule in game.book.questions.collected.rules:
            rule.collected(game, seat, GEM_NAMES[gem])
        for rule in game.book.questions.brought_home.rules:
            rule.brought_home(game, canoe, gem)
