"""A gem may be left at any site."""

from __future__ import annotations

from dataclasses import dataclass

from paddlestar.games.niagara.moves import NOTHING, STAY, UNLOAD, Trip, trip
from paddlestar.games.niagara.river import COLOURS, NO_SITE, SITE_BESIDE, places_from
from paddlestar.games.niagara.rule import NiagaraRule


@dataclass
class Unloading(NiagaraRule):
    def gems_at(self, site: int, gems: list[int]) -> list[int]:
        return list(range(COLOURS))

    def loaded_trips(self, letter: int, origin: int) -> list[Trip]:
        places = places_from(origin)
        trips = [trip(letter, NOTHING, to, UNLOAD) for to in places if SITE_BESIDE[to] != NO_SITE]
        if SITE_BESIDE[origin] != NO_SITE:
            for to in [STAY, *places]:
                trips.append(trip(letter, UNLOAD, to))
                trips += self.book.questions.takings.ask(letter, UNLOAD, origin, to)
        return trips
