"""All of the judge's opinions. The unit is a plain gem, brought home."""

import json
from dataclasses import dataclass
from importlib import resources


@dataclass
class Weights:
    # A gem.
    same_colour: float  # more for the last but one of a colour, in proportion for others
    new_colour: float  # more for the last but one colour of a full set
    winning_gem: float
    later_gems: float  # what a canoe will earn after the gem that it is busy with

    # A voyage, as parts of what it would earn.
    patience: float  # what is left for each round that it takes
    wreck: float  # what is lost as well, if it ends over the fall

    # A canoe.
    lost_canoe: float
    lost_spare_canoe: float  # when points are shared, one canoe is nearly as good as two
    crowding: float  # launching a second to share them, in canoes at the dock

    # The other players.
    think_alike: float  # the chance that no unknown card is lower than one's own
    indifference: float  # cards this near the best are as good, so bots do not move as one
    spite: float  # what a rival's loss is worth


def tuned() -> Weights:
    """As `scripts/tune_weights.py` left them."""
    file = resources.files("paddlestar.games.niagara.judge") / "weights.json"
    return Weights(**json.loads(file.read_bytes()))
