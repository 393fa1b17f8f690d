"""Each question that the game asks, and how its answers combine."""

from __future__ import annotations

from paddlestar.engine.questions import Chained, First, Gathered, Summed, Told
from paddlestar.games.star.rule import StarRule


class TableQuestions:
    """Asked of all the rules, every character too."""

    def __init__(self, rules: list[StarRule]) -> None:
        self.die = First(rules, StarRule.die)
        self.laid_out = Told(rules, StarRule.laid_out)
        self.more_tokens = Gathered(rules, StarRule.more_tokens)
        self.more_outcomes = Gathered(rules, StarRule.more_outcomes)
        self.round_began = Told(rules, StarRule.round_began)
        self.round_ended = Told(rules, StarRule.round_ended)
        self.start_for = First(rules, StarRule.start_for)
        self.finishes_round = First(rules, StarRule.finishes_round)
        self.mixes_travel = First(rules, StarRule.mixes_travel)
        self.inflated = Chained(rules, StarRule.inflated)
        self.payout = Chained(rules, StarRule.payout)
        self.roll_prize = Summed(rules, StarRule.roll_prize)
        self.show_table = Told(rules, StarRule.show_table)
        self.player_numbers = Told(rules, StarRule.player_numbers)


class PlayerQuestions:
    """Asked about a player, of their own character and of the rules that are no character."""

    def __init__(self, rules: list[StarRule]) -> None:
        self.turn_began = Told(rules, StarRule.turn_began)
        self.turns_to_lose = Chained(rules, StarRule.turns_to_lose)
        self.forbids = First(rules, StarRule.forbids)
        self.ending_turn = Told(rules, StarRule.ending_turn)
        self.ends_by_hand = First(rules, StarRule.ends_by_hand)
        self.rolled = Told(rules, StarRule.rolled)
        self.rolls_to_move = First(rules, StarRule.rolls_to_move)
        self.rolled_to_move = Told(rules, StarRule.rolled_to_move)
        self.uses_up_roll = First(rules, StarRule.uses_up_roll)
        self.roll_bonus = Summed(rules, StarRule.roll_bonus)
        self.adjust_stride = Told(rules, StarRule.adjust_stride)
        self.detours = Gathered(rules, StarRule.detours)
        self.walked = Told(rules, StarRule.walked)
        self.waives_fare = First(rules, StarRule.waives_fare)
        self.airfare = Chained(rules, StarRule.airfare)
        self.ticket_surcharge = Summed(rules, StarRule.ticket_surcharge)
        self.escapes = First(rules, StarRule.escapes)
        self.token_cost = Chained(rules, StarRule.token_cost)
        self.try_bonus = Summed(rules, StarRule.try_bonus)
        self.gem_value = Chained(rules, StarRule.gem_value)
        self.robber_takes = Chained(rules, StarRule.robber_takes)
        self.rival_robbed = Told(rules, StarRule.rival_robbed)
        self.token_turned = Told(rules, StarRule.token_turned)
        self.received = Told(rules, StarRule.received)
        self.toll = Summed(rules, StarRule.toll)
        self.attractions = Gathered(rules, StarRule.attractions)
        self.rolls_twice = First(rules, StarRule.rolls_twice)
        self.leaves_the_routes = First(rules, StarRule.leaves_the_routes)
        self.expected_roll = First(rules, StarRule.expected_roll)
        self.chance_to_rob = Summed(rules, StarRule.chance_to_rob)
        self.loot_from = Summed(rules, StarRule.loot_from)
        self.show_player = Told(rules, StarRule.show_player)


class SpaceQuestions:
    """Asked about a player on a space, of those of their rules that act on it."""

    def __init__(self, rules: list[StarRule]) -> None:
        self.opening_moves = Gathered(rules, StarRule.opening_moves)
        self.closing_moves = Gathered(rules, StarRule.closing_moves)
        self.diverts = First(rules, StarRule.diverts)
        self.arrived = Told(rules, StarRule.arrived)
        self.diversion = Chained(rules, StarRule.diversion)
        self.windfall_at = Summed(rules, StarRule.windfall_at)
        self.delay_at = Summed(rules, StarRule.delay_at)
        self.carries = Gathered(rules, StarRule.carries)
