"""The short form of a map, as a rule set and a record hold it, and its limits.

All that decides a game is written out in it, so a change in how maps are drawn alters no record.
"""

from typing import Final, NotRequired, TypedDict

FEWEST_PLACES: Final = 5
MOST_PLACES: Final = 100
FEWEST_TOWNS: Final = 2  # places with a token
MOST_STARTS: Final = 6
MOST_ROUTES: Final = 250  # by land and sea together
MOST_FLIGHTS: Final = 100
MOST_AT_A_PLACE: Final = 6  # routes; the number of paths grows as a power of it
MOST_DOTS: Final = 20  # on one route
MOST_SPACES: Final = 950
MOST_COAST_POINTS: Final = 3000
MOST_MARKS: Final = 6  # of one kind
MOST_BYTES: Final = 48_000  # as JSON, so that it fits in any request
FURTHEST: Final = 20_000  # a coordinate
NEAREST: Final = 60  # two places are at least the map's length divided by this apart

CLIMATES: Final = ("temperate", "north", "tropical")


class FormPlace(TypedDict):
    id: str
    name: str
    x: int
    y: int
    fi: NotRequired[str]
    sv: NotRequired[str]
    fi_cases: NotRequired[list[str]]  # "to", "in" and "of", where the usual rules go wrong
    fork: NotRequired[bool]  # a junction, where nobody stops


FormRoute = TypedDict("FormRoute", {"from": str, "to": str, "dots": int})


class MapForm(TypedDict):
    name: str
    fi: NotRequired[str]
    sv: NotRequired[str]
    climate: str
    size: NotRequired[list[int]]  # of the sheet, whose top left corner is 0, 0
    starts: list[str]
    goals: list[str]  # none, if the star is carried to a start
    places: list[FormPlace]
    roads: list[FormRoute]
    sea_lanes: list[FormRoute]
    flights: list[list[str]]
    special: dict[str, list[str]]
    land: list[str]  # each shore as "x,y x,y x,y"
    credit: NotRequired[str]  # for the shores


UNCOUNTED: Final = -1  # the dots of a route, until they have been worked out

CITY: Final = "city"
TOWN: Final = "town"
ROAD: Final = "road"
LANE: Final = "lane"

# What each special space needs. One of the REPEATED may have several.
SPECIAL: Final[dict[str, list[str]]] = {
    "cape_town": [CITY],
    "gold_coast": [TOWN],
    "slave_coast": [TOWN],
    "bedouin": [ROAD],
    "pirates": [LANE],
    "casino": [CITY],
    "french_railway": [TOWN, TOWN],
    "victoria_railway": [CITY, CITY],
    "whale": [LANE, CITY],
    "gulls": [LANE, LANE],
    "sailor": [TOWN],
    "mozambique_aid": [CITY],
    "astronomy_students": [CITY],
    "mecca": [CITY],
    "kristina_cruises": [CITY],
    "ss_tasa_arvo": [CITY],
}
REPEATED: Final = ("bedouin", "pirates", "casino")

# These rules add a place of their own, two dots from their city, by land or by sea.
ANNEXES: Final[dict[str, str]] = {
    "kristina_cruises": "land",
    "ss_tasa_arvo": "sea",
    "mecca": "land",
}
PILGRIM_STEPS: Final = 14  # from Mecca, by land


def annex_id(rule: str) -> str:
    return rule.replace("_", "-")


def routes_of(form: MapForm) -> list[tuple[str, FormRoute]]:
    """Each with its kind."""
    roads = [("land", route) for route in form["roads"]]
    return roads + [("sea", route) for route in form["sea_lanes"]]


def dot_ids(kind: str, route: FormRoute) -> list[str]:
    stem = f"{route['from']}{'~' if kind == 'sea' else '.'}{route['to']}"
    return [f"{stem}.{number}" for number in range(1, route["dots"] + 1)]


def joined(form: MapForm, routes: list[FormRoute]) -> dict[str, str]:
    """For each place, the first of those that these routes join it to, however far."""
    onward: dict[str, list[str]] = {place["id"]: [] for place in form["places"]}
    for route in routes:
        onward[route["from"]].append(route["to"])
        onward[route["to"]].append(route["from"])
    first: dict[str, str] = {}
    for place in onward:
        queue = [place]
        for here in queue:
            if here not in first:
                first[here] = place
                queue.extend(onward[here])
    return first
