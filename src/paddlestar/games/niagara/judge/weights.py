"""All of the judge's opinions. The unit is a plain gem, brought home."""

from dataclasses import dataclass


@dataclass
class Weights:
    # A gem.
    same_colour: float = 0.9  # more for the last but one of a colour, in proportion for others
    new_colour: float = 0.5  # the same, for colours toward a full set
    winning_gem: float = 4.0

    # A gem on its way: each is a factor of its worth.
    per_round: float = 0.75  # for each round that it still needs to get home
    per_depth: float = 0.97  # for each step from the dock
    not_loaded: float = 0.55  # while it lies on the bank
    per_step_away: float = 0.9  # for each step between an empty canoe and it

    # A canoe.
    lost_canoe: float = 1.0
    lost_spare_canoe: float = 0.3  # when points are shared, one canoe is nearly as good as two
    crowding: float = 0.5  # launching a second canoe to share the points
    usual_flow: float = 2.0  # pushes expected next round, in calm weather
    peril: float = 0.4  # the part of a canoe that counts as lost if it cannot outrun that

    # The cards and the other players.
    card_point: float = 0.04  # what each point of a card would be worth in a later round
    spite: float = 0.2  # what a rival's loss of a gem is worth
