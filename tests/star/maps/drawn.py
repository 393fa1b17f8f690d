"""Maps for the tests: a small one as a person would type it, and random ones."""

import math
from itertools import combinations
from random import Random

import paddlestar
from paddlestar.games.star.maps.checks import settled
from paddlestar.games.star.maps.form import REPEATED, SPECIAL

ISLAND = {
    "name": "Summer island",
    "places": {
        "Jetty": [100, 500],
        "Sauna": [300, 420],
        "Old Well": [520, 480],
        "Hill-top": [420, 230],
        "Lighthouse": [700, 200],
        "Skär": [850, 620],
    },
    "starts": ["Jetty"],
    "roads": [
        ["Jetty", "Sauna", 2],
        ["Sauna", "Old Well", 2],
        ["Sauna", "Hill-top", 2],
        ["Hill-top", "Old Well", 3],
        ["Hill-top", "Lighthouse", 3],
    ],
    "sea_lanes": [["Old Well", "Skär", 4], ["Lighthouse", "Skär", 4]],
    "flights": [["Jetty", "Lighthouse"], ["Sauna", "Skär"]],
}


def random_map(seed, count):
    """Connected, with islands, flights, perhaps a goal, and whichever special spaces fit."""
    rng = Random(seed)
    points, side = [], 170 * math.sqrt(count)
    while len(points) < count:
        point = complex(rng.uniform(0, side), rng.uniform(0, side))
        if all(abs(point - other) > 90 for other in points):
            points.append(point)
    names = [f"Place {number}" for number in range(count)]
    pairs = sorted(combinations(range(count), 2), key=lambda p: abs(points[p[0]] - points[p[1]]))
    group, degree, wetness = list(range(count)), [0] * count, rng.choice([0, 0.15, 0.4])
    routes = {"road": [], "lane": []}
    for rank, (one, other) in enumerate(pairs):
        is_spare = rank < 2 * count and rng.random() < 0.6 and max(degree[one], degree[other]) < 4
        if group[one] != group[other] or is_spare:
            group = [group[one] if each == group[other] else each for each in group]
            degree[one] += 1
            degree[other] += 1
            routes["lane" if rng.random() < wetness else "road"].append([names[one], names[other]])
    shuffled = rng.sample(names, count)
    starts = [shuffled.pop() for _ in range(rng.randint(1, 2))]
    typed = {
        "places": {
            n: [round(at.real), round(at.imag)] for n, at in zip(names, points, strict=True)
        },
        "starts": starts,
        "goals": [shuffled.pop()] if rng.random() < 0.3 else [],
        "roads": routes["road"],
        "sea_lanes": routes["lane"],
        "flights": [rng.sample(names, 2) for _ in range(rng.randint(0, count * 2 // 3))],
    }
    among = routes | {"city": names, "town": shuffled}
    typed["special"] = {
        key: [
            rng.choice(among[need])
            for need in needs * (rng.randint(1, 2) if key in REPEATED else 1)
        ]
        for key, needs in SPECIAL.items()
        if rng.random() < 0.6 and all(among[need] for need in needs)
    }
    reader = settled(typed)
    assert all(spot[0] == "special" for spot, _ in reader.faults), reader.faults
    return reader.form


def play_out(game, level, seed, events=None):
    rng, bot = Random(seed), paddlestar.new_bot(level, seed)
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        assert seat is None or game.legal_moves(seat)
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat), events)
    return game
