"""The shapes of the report's two pictures. The template draws them."""

from collections import Counter
from math import ceil, sqrt

from paddlestar.engine.data import Json
from paddlestar.engine.observer import Observer
from paddlestar.lab.report.wording import Wording

MOST_COLUMNS = 40
MOST_LABELS = 8
SHOWN = 0.995  # of the games; the last column takes in the rest, or one game could set the scale
LARGEST_RADIUS = 40


def histogram(rounds: Json) -> Json:
    games, seen = sum(count for _, count in rounds["counts"]), 0
    for last, count in rounds["counts"]:  # noqa: B007
        seen += count
        if seen >= SHOWN * games:
            break
    width = ceil(last / MOST_COLUMNS)
    counts: Counter[int] = Counter()
    for length, count in rounds["counts"]:
        counts[(min(length, last) - 1) // width] += count
    size = max(counts) + 1
    every = next(step for step in (1, 2, 5) if size <= step * MOST_LABELS)
    columns = [
        {
            "height": round(100 * counts[index] / max(counts.values()), 1),
            "label": "" if (index + 1) % every else (index + 1) * width,
        }
        for index in range(size)
    ]
    ends = {end: rounds[end]["rounds"] for end in ("shortest", "longest")}
    return {"columns": columns, **ends}


def heat_map(chart: Json, observer: Observer, visits: list[Json], wording: Wording) -> Json:
    """A disc's area is the number of moves that end there. `named` has the busiest first."""
    by_id = {each["id"]: each for each in visits}
    most = max((each["mean"] for each in visits), default=1)
    spots, named = [], []
    for place in chart["places"]:
        name = wording.text(observer.name_of("place", place["id"])) if place["named"] else ""
        name = name[:1].upper() + name[1:]
        heat = by_id[place["id"]]["mean"] / most if place["id"] in by_id else 0
        radius = round(LARGEST_RADIUS * sqrt(heat), 1)
        label = place.get("mark", name)
        spots.append(place | {"heat": round(heat, 2), "radius": radius, "label": label})
        if name and heat:
            named.append((name, by_id[place["id"]]))
    named.sort(key=lambda each: -each[1]["mean"])
    return chart | {"places": spots, "named": named}
