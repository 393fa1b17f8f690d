"""The ways that Milou can run, when he takes one branch of each fork."""

from __future__ import annotations

from typing import Final

from paddlestar.games.star.routes import Routes
from paddlestar.games.star.space import Space

Trail = tuple[Space, ...]  # without the space where it began

LONGEST: Final = 6


def trails_from(routes: Routes, start: Space, through: Space) -> list[Trail]:
    """The shortest first. None visits a space twice, or enters a start city."""
    trails: list[Trail] = [(through,)]
    for trail in trails:
        if len(trail) < LONGEST:
            for to in routes.neighbours[trail[-1]]:
                if to != start and to not in trail and not routes.map.is_start(to):
                    trails.append((*trail, to))
    return trails


def best_trails(trails: list[Trail], pawns: list[Space], steps: int) -> dict[Space, Trail]:
    """By the last pawn that each reaches, less those whose pawns another reaches too."""
    found = [trail for trail in trails if len(trail) <= steps and trail[-1] in pawns]
    caught = {trail: {space for space in trail if space in pawns} for trail in found}
    kept: dict[Space, Trail] = {}
    for trail in sorted(found, key=lambda each: -len(caught[each])):
        if not any(caught[trail] <= caught[other] for other in kept.values()):
            kept.setdefault(trail[-1], trail)
    return kept
