"""All of the judge's opinions. The unit is a plain gem, brought home."""

from dataclasses import dataclass


@dataclass
class Weights:
    # A gem.
    same_colour: float = 1.4  # more for the last but one of a colour, in proportion for others
    new_colour: float = 0.25  # more for the last but one colour of a full set
    winning_gem: float = 8.0
    later_gems: float = 1.2  # what a canoe will earn after the gem that it is busy with

    # A voyage, as parts of what it would earn.
    patience: float = 0.92  # what is left for each round that it takes
    wreck: float = 0.3  # what is lost as well, if it ends over the fall

    # A canoe.
    lost_canoe: float = 1.0
    lost_spare_canoe: float = 0.25  # when points are shared, one canoe is nearly as good as two
    crowding: float = 1.9  # launching a second to share them, in canoes at the dock

    # The other players.
    think_alike: float = 0.18  # the chance that no unknown card is lower than one's own
    indifference: float = 0.1  # cards this near the best are as good, so bots do not move as one
    spite: float = 0.05  # what a rival's loss is worth
