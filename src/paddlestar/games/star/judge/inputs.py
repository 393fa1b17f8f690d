"""How each player stands, for the networks. Times are in turns, and money in what it buys."""

from math import exp, log
from typing import Final

from paddlestar.games.star.classic.tokens import GEMS, HORSESHOE, ROBBER, STAR
from paddlestar.games.star.dice import ONE
from paddlestar.games.star.game import Star
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.judge.timetable import NEVER
from paddlestar.games.star.judge.tours import LONGEST, Runner, Tour, Touring
from paddlestar.games.star.judge.traveller import Travellers

CHARACTERS: Final = ("bandit", "sailor", "livingstone", "baron", "local", "tintti")
REACH: Final = 0.45  # how fast a player's hold on a token falls with each turn to it


class Field:
    """What the players' features have in common."""

    def __init__(self, game: Star, travellers: Travellers) -> None:
        self.game = game
        self.runners = [Runner(game, each, travellers.like(game, each)) for each in game.seats]
        for runner in self.runners:
            if not runner.player.is_homeward():
                runner.survey(game.face_down)
        left = game.tokens_left
        self.tokens = max(1, sum(left))
        winning = left[STAR.target] + (left[HORSESHOE.target] if game.star_found else 0)
        self.luck = winning / self.tokens  # that a token sends its finder home
        self.holds = [
            [exp(-REACH * when) if when < NEVER else 0.0 for when in runner.reaches]
            for runner in self.runners
        ]
        self.all_holds = [0.02] * game.map.cities
        for holds in self.holds:
            for city, hold in enumerate(holds):
                if hold > 0.0:
                    self.all_holds[city] += hold

    def deadline(self, runner: Runner) -> float:
        """When the first of the rivals should be home."""
        soonest = NEVER
        for other in self.runners:
            if other is not runner and other.player.is_homeward():
                soonest = min(soonest, other.home_at)
        return soonest


def features(game: Star, travellers: Travellers) -> list[list[float]]:
    field = Field(game, travellers)
    rows = []
    for runner in field.runners:
        appraisal = Appraisal(game, runner.player, runner.traveller, travellers.weights)
        row = _table(field) + _means(field, runner) + _race(field, runner)
        rows.append(row + _hunt(field, runner, appraisal) + _character(field, runner, appraisal))
    return rows


def _table(field: Field) -> list[float]:
    game = field.game
    return [
        1 / len(game.seats),
        field.tokens / (game.map.cities - game.map.first_town),
        field.luck,
        game.tokens_left[HORSESHOE.target] / field.tokens,
        game.tokens_left[ROBBER.target] / field.tokens,
        float(game.book.finishes_round),
    ]


def _means(field: Field, runner: Runner) -> list[float]:
    game, traveller, money = field.game, runner.traveller, runner.player.money
    gems = 0
    for gem in GEMS:
        gems += game.tokens_left[gem.target] * game.book.tokens.values[gem.target]
    return [
        min(2.0, gems / field.tokens / traveller.outlay),
        money / (money + traveller.outlay),
        min(1.0, money / (4 * traveller.outlay)),
        float(money >= traveller.token_price),
        min(4.0, runner.wait),
        runner.queue,
    ]


def _race(field: Field, runner: Runner) -> list[float]:
    player, deadline = runner.player, min(LONGEST, field.deadline(runner))
    bound = float(player.is_homeward())
    lead = (deadline - runner.home_at) / (0.5 + 0.12 * min(deadline, runner.home_at))
    walking = runner.turns_home_with(runner.traveller.purse(0))
    is_too_late = bool(field.game.winners) and (runner.has_moved or runner.home_at > 2.5)
    return [
        bound,
        float(player.has_won),
        float(is_too_late and not player.has_won),
        float(runner.has_moved and field.game.book.finishes_round),
        runner.turns_home,
        bound * min(LONGEST, runner.home_at),
        bound * exp(-0.5 * runner.home_at),
        bound * max(-6.0, min(6.0, lead)),
        bound * (walking - runner.turns_home),
        deadline,
    ]


def _hunt(field: Field, runner: Runner, appraisal: Appraisal) -> list[float]:
    game, player = field.game, runner.player
    tour, plan = Tour(), 0.0
    if not player.is_homeward():
        tour = Touring(runner, field.runners, field.deadline(runner)).best(game.face_down)
        plan = max(-LONGEST, appraisal.staying(player.money) - runner.purse.wealth)
    near = own = 0.0
    for city, hold in enumerate(field.holds[player.seat]):
        if hold > 0.0:
            near += hold
            own += hold / field.all_holds[city]
    return [
        tour.worth,
        0.0 if player.is_homeward() else log(0.001 + field.luck * tour.worth),
        tour.finds,
        tour.finds * field.luck,
        tour.remoteness / (0.01 + tour.finds),
        tour.first_at,
        tour.first_is_free,
        tour.change / (tour.change + runner.traveller.outlay),
        plan,
        exp(-0.5 * min(LONGEST, runner.soonest)),
        near,
        near * field.luck,
        own / field.tokens,
    ]


def _character(field: Field, runner: Runner, appraisal: Appraisal) -> list[float]:
    game, player = field.game, runner.player
    character = player.answers.character
    key = "" if character is None else character.key
    is_special = isinstance(character, Character) and not character.special_obstacle(game, player)
    in_range = 0.0  # of the rifle and the dog
    for other in game.seats:
        hunter = other.answers.character
        if other is not player and hunter is not None and hunter.key in ("livingstone", "tintti"):
            in_range += game.book.die.odds(game.book.routes.distance(other.space, player.space))
    at_risk = player.money / (player.money + runner.traveller.outlay)
    return [float(key == each) for each in CHARACTERS] + [
        float(is_special),
        max(-2.0, min(2.0, game.book.travel.bonus(game, player) / ONE)),
        at_risk * appraisal.chance_of_robbery(player.space),
        in_range,
    ]
