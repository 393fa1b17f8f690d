"""A ship at the quay in Tangier. Nothing happens aboard."""

from __future__ import annotations

from dataclasses import dataclass

from paddlestar.games.star.rule import StarRule


@dataclass
class KristinaCruises(StarRule):
    """The board opens a route for as long as the rule that it names is on."""

    def is_silent(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["liner"]
