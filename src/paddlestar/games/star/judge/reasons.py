"""What a good move is for, as the coach tells it."""

from paddlestar.engine.judge import BEST_PROSPECTS, Reason
from paddlestar.games.star.classic.tokens import BUY, HORSESHOE, STAR, TRY
from paddlestar.games.star.classic.travel import ROLL, SAIL
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.judge.plans import Plan
from paddlestar.games.star.moves import END, StarMove
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.verb import ARRIVING


def reason_for(appraisal: Appraisal, move: StarMove) -> Reason:
    reason = appraisal.game.book.verb_of(move).reason
    if reason:
        return _arriving(appraisal, move.target) if reason == ARRIVING else (reason, {})
    if move is END:
        return "star.coach.save_money" if appraisal.game.may_buy else "star.coach.enough", {}
    if move is BUY or move is TRY:
        return _turning_over(appraisal, move)
    if move.verb in ("roll", "sail"):
        plain = ROLL if move.verb == "roll" else SAIL
        way = appraisal.game.book.travel.way_for(appraisal.player, plain)
        return _heading(appraisal, appraisal.setting_off(way, appraisal.player.money))
    return _heading(appraisal, Plan(0.0, NOWHERE))


def _turning_over(appraisal: Appraisal, move: StarMove) -> Reason:
    game = appraisal.game
    if appraisal.plans.is_homeward:
        return "star.coach.fare_home", {}
    if move is TRY:
        return "star.coach.try", {}
    values = {"tokens": sum(game.tokens_left), "winning": game.tokens_left[STAR.target]}
    if not game.star_found:
        return "star.coach.may_be_star", values
    values["winning"] += game.tokens_left[HORSESHOE.target]
    return ("star.coach.may_be_horseshoe", values) if values["winning"] else (BEST_PROSPECTS, {})


def _arriving(appraisal: Appraisal, space: Space) -> Reason:
    game, player = appraisal.game, appraisal.player
    space = player.answers.landing(space)
    if appraisal.plans.is_homeward:
        return "coach.reason.wins" if game.map.is_goal(space) else "star.coach.home", {}
    pounds = player.answers.windfall(game, player, space, player.money)
    if pounds > 0:
        return "star.coach.windfall", {"pounds": pounds}
    if game.has_token(space):
        key = "star.coach.horseshoe" if game.star_found else "star.coach.token"
        return key, {"place": game.map.ids[space]}
    return _heading(appraisal, appraisal.plan_at(space, player.money, player.on_deck))


def _heading(appraisal: Appraisal, plan: Plan) -> Reason:
    if appraisal.plans.is_homeward:
        return "star.coach.home", {}
    if plan.goal == NOWHERE:
        return BEST_PROSPECTS, {}
    return "star.coach.towards", {"place": appraisal.map.ids[plan.goal]}
