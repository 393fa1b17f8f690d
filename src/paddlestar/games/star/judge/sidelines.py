"""Moves that leave the pawn where it is. Each is worth the turns that it gains over not acting."""

from typing import Final

from paddlestar.games.star.house.bombs import Bombs
from paddlestar.games.star.house.casino import Casino
from paddlestar.games.star.house.livingstone import SHOOT, Fire
from paddlestar.games.star.house.mecca import CONVERT, Mecca
from paddlestar.games.star.house.tintti import Tintti
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player

FREE_GAIN: Final = 0.01  # worth having, once nothing else is
NEEDLESS: Final = -0.01


def gain(appraisal: Appraisal, move: StarMove) -> float:
    """A move that the judge does not know is needless."""
    game, player = appraisal.game, appraisal.player
    rule = player.answers.owners[move]
    if move is SHOOT or move is CONVERT:  # a bot never forgets to give praise
        return FREE_GAIN
    if isinstance(rule, Mecca):
        return float(rule.lost_turns) if rule.owes.of(game, player) else NEEDLESS
    if isinstance(rule, Casino):
        return _betting(appraisal, rule, move.target) + NEEDLESS
    if isinstance(rule, Bombs):
        harm = _bombing(appraisal, rule, move)
    elif isinstance(rule, Tintti):
        harm = _sending_milou(appraisal, rule, move)
    else:
        return NEEDLESS
    return harm - appraisal.spending(rule.cost(game, player, move)) + NEEDLESS


def firing(appraisal: Appraisal, step: Fire, shot: StarMove) -> float:
    game, player = appraisal.game, appraisal.player
    harm = 0.0
    for victim in step.victims(game, player, shot):
        harm += _delaying(appraisal, victim, step.rule.lost_turns)
    cost = step.cost(game, player, shot)
    return harm - appraisal.spending(cost) + (NEEDLESS if cost else 0.0)


def _betting(appraisal: Appraisal, casino: Casino, stake: int) -> float:
    game, money = appraisal.game, appraisal.player.money
    odds = game.book.die.odds(casino.win_face)
    lost = appraisal.staying(money - stake)
    won = appraisal.staying(money - stake + stake * casino.payout_factor)
    return odds * won + (1 - odds) * lost - appraisal.staying(money)


def _bombing(appraisal: Appraisal, bombs: Bombs, bomb: StarMove) -> float:
    game, player = appraisal.game, appraisal.player
    hits = game.book.die.odds(bombs.lowest_face(player, bomb.target))
    caught = 1 - game.book.die.odds(bombs.customs_face + 1)  # which costs this turn
    harm = 0.0
    for victim in game.rivals_at(player, bomb.target):
        harm += _delaying(appraisal, victim, bombs.lost_turns)
    return hits * harm - caught


def _sending_milou(appraisal: Appraisal, tintti: Tintti, move: StarMove) -> float:
    game = appraisal.game
    steps = tintti.run(appraisal.player.at, move.target)
    harm = 0.0
    for other in game.seats:
        harm += game.book.die.odds(steps[other.at]) * _delaying(appraisal, other, tintti.lost_turns)
    return harm


def _delaying(appraisal: Appraisal, rival: Player, turns: int) -> float:
    game, weights = appraisal.game, appraisal.weights
    if rival.has_won:
        return 0.0
    each = weights.alarm if rival.is_homeward() else weights.spite / (len(game.seats) - 1)
    return each * (game.skip_after(rival, turns) - rival.skip)
