"""What several tests go through: the transcripts, and the values that a setting can take."""

import gzip
import json
from pathlib import Path

import pytest

from paddlestar.engine import game
from paddlestar.engine.listing import Listing
from paddlestar.games.star.custom.vocabulary import CHARACTERS
from paddlestar.games.star.maps.africa import AFRICA

TRANSCRIPTS = [
    json.loads(line)
    for file in sorted((Path(__file__).parent / "transcripts").glob("*.jsonl.gz"))
    for line in gzip.decompress(file.read_bytes()).splitlines()
]
IDS, CITIES = AFRICA.ids, AFRICA.cities
MARKED = [
    at for mark in ("bedouin", "whale", "pirates", "gulls") for at in AFRICA.data["marks"][mark]
]
GIFT = {"name": "Luck", "when": "turn_ends", "then": [{"lose_turns": 1, "who": "next"}]}

uncompiled = pytest.mark.skipif(
    not game.__file__.endswith(".py"), reason="it reads or extends uncompiled classes"
)


def box_with(box, rule, group):
    """Adds a rule that is always on. The box must be the test's own."""
    box.contents.append(Listing(rule, group))
    return box


def extremes(setting):
    """Two values that are as unlike as can be."""
    match setting.kind:
        case "switch":
            return [False, True]
        case "seats":
            return [[], [1, 0]]
        case "seat_pounds" | "seat_numbers":
            return [[1], [0, setting.high]]
        case "place" | "map":
            return [setting.choices[0], setting.choices[-1]]
        case "names":
            return [{}, {key: f"Nimi {number}" for number, key in enumerate(setting.choices)}]
        case "custom":
            return [[], [GIFT]]
    return [setting.low, setting.high]


def home_made_rules(rng, most=12):
    """Random ones, crowded near the starts so that they are met, and so that they meet."""
    spaces = [IDS[space] for space in range(len(IDS)) if _from_a_start(space) <= 4]
    spaces = rng.sample(spaces, 10) + rng.sample([*IDS[:CITIES], *MARKED], 4)
    rules = []
    for number in range(rng.randint(0, most)):
        rule = {"name": f"Rule {{{number}}}"}
        if rng.random() < 0.15:
            cities = [rng.choice(IDS[:2]), rng.choice(IDS[2:CITIES])]
            rules.append(rule | {"between": cities, "fare": rng.choice([0, 100, 250])})
            continue
        effects = [
            {"receive": rng.choice([1, 100, 5000, 100_000])},
            {"pay": rng.choice([50, 100, 1000])},
            {"pay": 100, "pay_to": rng.choice(CHARACTERS)},
            {"lose_turns": rng.randint(1, 3)},
            *[{"carry_to": rng.choice(spaces)}] * 2,
        ]
        rule |= {"at": rng.choice(spaces)} | rng.choice(effects)
        if rng.random() < 0.4:
            rule["faces"] = rng.sample(range(1, 7), rng.randint(1, 6))
        if rng.random() < 0.2:
            rule["characters"] = rng.sample(CHARACTERS, 3)
        rules.append(rule)
    return rules


def _from_a_start(space):
    return min(AFRICA.routes([]).distance(start, space) for start in range(AFRICA.starts))
