"""A small neural network, which turns a seat's features into its strength."""

import json
from functools import cache
from importlib import resources
from math import exp

from paddlestar.engine.data import Json


class Unit:
    def __init__(self, weights: list[float], bias: float, say: float) -> None:
        self.weights = weights
        self.bias = bias
        self.say = say  # how much it adds to the strength

    def total(self, features: list[float]) -> float:
        # Not `sum`, which rounds otherwise in some Pythons: every build must play alike.
        weights, total = self.weights, self.bias
        for index, feature in enumerate(features):
            total += weights[index] * feature
        return total


class Network:
    """A weighted sum of the features, and one layer of units that count only above zero."""

    def __init__(self, data: Json) -> None:
        self.confidence: float = data.get("confidence", 1.0)  # a power, to make the odds come true
        self.direct = Unit(data["direct"], 0.0, 1.0)
        self.hidden = [Unit(each["weights"], each["bias"], each["say"]) for each in data["hidden"]]

    def strength(self, features: list[float]) -> float:
        strength = self.direct.total(features)
        for unit in self.hidden:
            total = unit.total(features)
            if total > 0.0:
                strength += unit.say * total
        return strength


def shares(strengths: list[float]) -> list[float]:
    """Shares of 1, in which one more of strength is e times the odds."""
    top = max(strengths)
    odds = [exp(strength - top) for strength in strengths]
    total = 0.0
    for each in odds:
        total += each
    return [each / total for each in odds]


@cache
def networks_in(package: str) -> dict[str, Network]:
    stages = json.loads((resources.files(package) / "networks.json").read_bytes())
    return {stage: Network(data) for stage, data in stages.items()}
