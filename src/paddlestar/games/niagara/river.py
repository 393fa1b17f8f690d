"""The board. Places, gems and sites are small numbers, which index these tables.

                                  ┌─ 6L ─ 7L ─┐
dock ─ 1 ─ 2 ─ 3 ───── 4 ──── 5 ──┤           ├─ the fall
             purple  white yellow └─ 6R ─ 7R ─┘
                                    blue  red
"""

from typing import Final

PLACE_NAMES: Final[tuple[str, ...]] = (
    "dock", "1", "2", "3", "4", "5", "6L", "7L", "6R", "7R", "lost",
)  # fmt: skip
DOCK: Final = 0
LOST: Final = 10

ARM_NAMES: Final[tuple[str, ...]] = ("L", "R")
# The two ways from the dock to the brink, one through each arm.
COURSES: Final[tuple[tuple[int, ...], ...]] = ((0, 1, 2, 3, 4, 5, 6, 7), (0, 1, 2, 3, 4, 5, 8, 9))
DEPTH: Final[tuple[int, ...]] = (0, 1, 2, 3, 4, 5, 6, 7, 6, 7)

# A site has the number and the name of its own gem.
GEM_NAMES: Final[tuple[str, ...]] = ("purple", "white", "yellow", "blue", "red")
COLOURS: Final = 5
NO_GEM: Final = -1
NO_SITE: Final = -1
SITE_BESIDE: Final[tuple[int, ...]] = (-1, -1, -1, 0, 1, 2, 3, 4, 3, 4, -1)

# Canoes are numbered through the table: seat 0 has 0 and 1, seat 1 has 2 and 3, and so on.
CANOE_LETTERS: Final[tuple[str, ...]] = ("a", "b")


def is_afloat(place: int) -> bool:
    return DOCK < place < LOST


def heap(site: int, gem: int) -> int:
    """The number of the heap in which gems of one colour lie at a site."""
    return site * COLOURS + gem


def path(origin: int, to: int) -> list[int]:
    """The places that a canoe enters on its way. Empty if there is no way: arms do not meet."""
    for course in COURSES:
        if origin in course and to in course:
            step = 1 if DEPTH[to] > DEPTH[origin] else -1
            return [course[depth + step] for depth in range(DEPTH[origin], DEPTH[to], step)]
    return []


def places_from(origin: int) -> list[int]:
    return [to for to in range(LOST) if path(origin, to)]


def _pushed(place: int, course: tuple[int, ...]) -> int:
    if not is_afloat(place) or place not in course:
        return place
    return LOST if place == course[-1] else course[DEPTH[place] + 1]


# Where one push leaves a canoe, by the push's arm and the canoe's place.
PUSHED: Final[tuple[tuple[int, ...], ...]] = tuple(
    tuple(_pushed(place, course) for place in range(LOST + 1)) for course in COURSES
)


def drift(place: int, first_arm: int, pushes: int) -> int:
    """Where a whole flow leaves a canoe."""
    for push in range(pushes):
        place = PUSHED[(first_arm + push) % 2][place]
    return place


def letter_of(canoe: int) -> str:
    return CANOE_LETTERS[canoe % 2]


def gem_name(gem: int) -> str | None:
    return None if gem == NO_GEM else GEM_NAMES[gem]
