"""What a good move is for, as the coach tells it."""

from typing import Final

from paddlestar.engine.judge import BEST_PROSPECTS, Reason
from paddlestar.games.star.board import IDS, NOWHERE, Space, is_start
from paddlestar.games.star.classic.tokens import BUY, HORSESHOE, STAR, TRY
from paddlestar.games.star.classic.travel import ROLL, SAIL
from paddlestar.games.star.house.character import unboosted
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.moves import END, StarMove

ARRIVALS: Final = ("go", "fly", "train", "hijack", "shortcut")
BY_VERB: Final[dict[str, str]] = {
    "pick": "star.coach.character",
    "morph": "star.coach.character",
    "start": "star.coach.start",
    "keep": "star.coach.keep",
    "bomb": "star.coach.hinder",
    "milou": "star.coach.hinder",
    "shoot": "star.coach.hinder",
    "bet": "star.coach.bet",
    "convert": "star.coach.convert",
    "praise": "star.coach.praise",
}


def reason_for(appraisal: Appraisal, move: StarMove) -> Reason:
    if move.verb in BY_VERB:
        return BY_VERB[move.verb], {}
    if move.verb == "fire":
        return "star.coach.hinder" if move.word else "star.coach.save_money", {}
    if move is END:
        return "star.coach.save_money" if appraisal.game.may_buy else "star.coach.enough", {}
    if move is BUY or move is TRY:
        return _turning_over(appraisal, move)
    if move.verb in ARRIVALS:
        return _arriving(appraisal, move.target)
    if move.verb in ("roll", "sail"):
        plain = move if move is ROLL or move is SAIL else unboosted(move)
        way = appraisal.game.book.travel.way_for(appraisal.player, plain)
        appraisal.setting_off(way, appraisal.player.money)
    return _heading(appraisal)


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
    for rule in player.answers.diversion:
        space = rule.diversion(space)
    if appraisal.plans.is_homeward:
        return "coach.reason.wins" if is_start(space) else "star.coach.home", {}
    pounds = 0
    for rule in player.answers.windfall_at:
        pounds += rule.windfall_at(game, player, space, player.money)
    if pounds > 0:
        return "star.coach.windfall", {"pounds": pounds}
    if game.has_token(space):
        key = "star.coach.horseshoe" if game.star_found else "star.coach.token"
        return key, {"place": IDS[space]}
    appraisal.standing(space, player.money, player.on_deck)
    return _heading(appraisal)


def _heading(appraisal: Appraisal) -> Reason:
    """Where the plan that was last worked out leads."""
    plans = appraisal.plans
    if plans.is_homeward:
        return "star.coach.home", {}
    if plans.goal == NOWHERE:
        return BEST_PROSPECTS, {}
    return "star.coach.towards", {"place": IDS[plans.goal]}
