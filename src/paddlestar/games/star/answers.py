"""Who answers each question, gathered once so that a move asks only the rules that care."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.rulebook import StarRulebook


class OnSpace:
    """The rules that act on one space. Most rules belong to a few places."""

    def __init__(self, rules: list[Rule]) -> None:
        self.opening_moves = answering(rules, Rule.opening_moves)
        self.closing_moves = answering(rules, Rule.closing_moves)
        self.diverts = answering(rules, Rule.diverts)
        self.arrived = answering(rules, Rule.arrived)


class Answers:
    """The rules that apply to a player of one character, or of none."""

    def __init__(self, book: StarRulebook, character: Rule | None) -> None:
        rules = [rule for rule in book.rules if rule is character or not rule.is_character()]
        self.book = book
        self.character = character
        self.rules = rules
        self.owners: dict[StarMove, Rule] = {
            move: rule for rule in rules for move in rule.all_moves()
        }
        on_space = {
            idle: OnSpace([rule for rule in rules if rule.key not in idle])
            for idle in set(book.idle_on)
        }
        self.on = [on_space[idle] for idle in book.idle_on]  # by space
        self.opening_moves = answering(rules, Rule.opening_moves)
        self.forbids = answering(rules, Rule.forbids)
        self.ending_turn = answering(rules, Rule.ending_turn)
        self.ends_by_hand = answering(rules, Rule.ends_by_hand)
        self.rolled = answering(rules, Rule.rolled)
        self.rolls_to_move = answering(rules, Rule.rolls_to_move)
        self.rolled_to_move = answering(rules, Rule.rolled_to_move)
        self.uses_up_roll = answering(rules, Rule.uses_up_roll)
        self.roll_bonus = answering(rules, Rule.roll_bonus)
        self.adjust_stride = answering(rules, Rule.adjust_stride)
        self.detours = answering(rules, Rule.detours)
        self.walked = answering(rules, Rule.walked)
        self.waives_fare = answering(rules, Rule.waives_fare)
        self.airfare = answering(rules, Rule.airfare)
        self.ticket_surcharge = answering(rules, Rule.ticket_surcharge)
        self.escapes = answering(rules, Rule.escapes)
        self.try_bonus = answering(rules, Rule.try_bonus)
        self.gem_value = answering(rules, Rule.gem_value)
        self.robber_takes = answering(rules, Rule.robber_takes)
        self.robber_limit = answering(rules, Rule.robber_limit)
        self.rival_robbed = answering(rules, Rule.rival_robbed)
        self.token_turned = answering(rules, Rule.token_turned)
        self.inflated = answering(rules, Rule.inflated)
        self.payout = answering(rules, Rule.payout)
        self.received = answering(rules, Rule.received)
        self.diversion = answering(rules, Rule.diversion)
        self.windfall_at = answering(rules, Rule.windfall_at)
        self.delay_at = answering(rules, Rule.delay_at)
        self.carries = answering(rules, Rule.carries)
        self.toll = answering(rules, Rule.toll)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.book.answers_for, (self.character,)


def answering(rules: list[Rule], question: Any) -> list[Rule]:
    return [rule for rule in rules if getattr(type(rule), question.__name__) is not question]
