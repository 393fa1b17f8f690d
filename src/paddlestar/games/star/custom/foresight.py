"""What inventions would do for a player. A bot finds out by trying them on a copy of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.inventions.agenda import BEGINNING, Agenda, Task
from paddlestar.engine.inventions.sentences import Invention, Scene
from paddlestar.games.star.custom.circles import ride, rides
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import NOWHERE, Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

# All in turns.
PACE: Final = 3.5  # steps in one
WAY_HOME: Final = 15.0  # the star, to someone who had nothing to take home
A_THING: Final = 0.3  # whoever made it up presumably gave it a use
SPITE: Final = 0.2  # of what a rival loses
ALARM: Final = 0.8  # of what a rival who is on the way home loses
A_TURNS_MONEY: Final = 400  # pounds


@mypyc_attr(acyclic=True)
class Outlook:
    def __init__(self, pounds: float, turns: float) -> None:
        self.pounds = pounds
        self.turns = turns  # gained


NOTHING: Final = Outlook(0.0, 0.0)


def foresee(
    agenda: Agenda,
    game: Star,
    player: Player,
    space: Space,
    money: int,
    met: list[tuple[Invention, Scene]],
) -> Outlook:
    """Of meeting these on that space with that much. Nobody in the copy is in turn, so whoever is
    carried does not arrive, and what would give the player a move is only estimated.
    """
    if not met:
        return NOTHING
    before = game.copy()
    before.step, before.agenda, before.mover = None, (), player.seat
    own = before.seats[player.seat]
    own.space, own.money, own.answers = space, money, player.answers
    agenda.begin_turn(before)
    turns, counts_place = 0.0, False
    for invention, scene in met:
        if agenda.applies(before, invention, scene):
            supposed = Scene(scene.seat, scene.other, scene.spot, scene.detail, in_turn=False)
            before.agenda += (Task(invention.place, supposed, BEGINNING),)
            turns += _haste(agenda, invention)
            counts_place = counts_place or ride(invention) == NOWHERE  # or `carries` tells of it
    if not before.agenda:
        return NOTHING
    pounds = 0.0
    for odds, after in agenda.futures(before.copy()):
        now: Player = after.seats[player.seat]
        pounds += odds * (now.money - money)
        turns += odds * (time_gained(agenda, before, after, own) + harm_done(before, after, own))
        turns += odds * (WAY_HOME * (now.is_homeward() - own.is_homeward()))
        turns += odds * _nearer_home(game, own, now) if counts_place else 0.0
    return Outlook(pounds, turns)


def carries(
    agenda: Agenda, player: Player, inventions: list[Invention]
) -> list[tuple[Space, float]]:
    character = player.answers.character
    found, still_there = [], 1.0
    for each in rides(inventions, "" if character is None else character.key):
        odds = still_there * (1.0 if each.faces is None else agenda.odds(each.faces))
        found.append((ride(each), odds))
        still_there -= odds
    return found


def time_gained(agenda: Agenda, before: Star, after: Star, player: Player) -> float:
    """By turns that are won and lost, and by things."""
    now, seat = after.seats[player.seat], player.seat
    things = now.horseshoes - player.horseshoes
    for thing in agenda.lexicon.things:
        things += agenda.count(after, seat, thing.number) - agenda.count(before, seat, thing.number)
    return _turns_won(player, now) + A_THING * things


def harm_done(before: Star, after: Star, player: Player) -> float:
    harm = 0.0
    for was in before.seats:
        if was.seat != player.seat:
            now = after.seats[was.seat]
            gain = _turns_won(was, now) + _nearer_home(before, was, now)
            gain += (now.money - was.money) / A_TURNS_MONEY
            harm -= gain * (ALARM if was.is_homeward() else SPITE / (len(before.seats) - 1))
    return harm


def _turns_won(was: Player, now: Player) -> int:
    return was.skip - now.skip + now.goes_again - was.goes_again


def _nearer_home(game: Star, was: Player, now: Player) -> float:
    if now.space == was.space or not now.is_homeward():
        return 0.0
    return (_steps_home(game, was.space) - _steps_home(game, now.space)) / PACE


def _steps_home(game: Star, space: Space) -> int:
    return min([game.book.routes.distance(goal, space) for goal in game.map.goals])


def _haste(agenda: Agenda, invention: Invention) -> float:
    steps = sum([each.number for each in invention.effects_of("move")])
    turns = steps / PACE + len(invention.effects_of("roll_again"))
    return 0.7 * turns * (1.0 if invention.faces is None else agenda.odds(invention.faces))
