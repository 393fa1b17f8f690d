"""Each question that the game asks, and how its answers combine."""

from __future__ import annotations

from paddlestar.engine.questions import Chained, First, Gathered, Summed, Told
from paddlestar.games.niagara.rule import NiagaraRule


class NiagaraQuestions:
    """Asked of all the rules."""

    def __init__(self, rules: list[NiagaraRule]) -> None:
        self.gems_at = Chained(rules, NiagaraRule.gems_at)
        self.takings = Gathered(rules, NiagaraRule.takings)
        self.loaded_trips = Gathered(rules, NiagaraRule.loaded_trips)
        self.laid_out = Told(rules, NiagaraRule.laid_out)
        self.round_began = Told(rules, NiagaraRule.round_began)
        self.cards_chosen = Told(rules, NiagaraRule.cards_chosen)
        self.extra_pushes = Summed(rules, NiagaraRule.extra_pushes)
        self.canoe_lost = Told(rules, NiagaraRule.canoe_lost)
        self.canoe_fell = Told(rules, NiagaraRule.canoe_fell)
        self.flowed = Told(rules, NiagaraRule.flowed)
        self.turn_began = Told(rules, NiagaraRule.turn_began)
        self.aside_moves = Gathered(rules, NiagaraRule.aside_moves)
        self.least_to_spend = Chained(rules, NiagaraRule.least_to_spend)
        self.most_to_spend = Chained(rules, NiagaraRule.most_to_spend)
        self.collected = Told(rules, NiagaraRule.collected)
        self.brought_home = Told(rules, NiagaraRule.brought_home)
        self.trip_made = Told(rules, NiagaraRule.trip_made)
        self.forbids_end = First(rules, NiagaraRule.forbids_end)
        self.turn_ended = Told(rules, NiagaraRule.turn_ended)
        self.winners = Chained(rules, NiagaraRule.winners)
        self.gem_worths = Chained(rules, NiagaraRule.gem_worths)
        self.trip_worth = Chained(rules, NiagaraRule.trip_worth)
        self.shown_numbers = Gathered(rules, NiagaraRule.shown_numbers)
