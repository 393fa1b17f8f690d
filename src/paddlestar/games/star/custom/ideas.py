"""Ready inventions, from which the editor's users can begin."""

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.menu import Idea
from paddlestar.games.star.map import Map


def ideas(on: Map) -> list[Idea]:
    cities = on.ids[on.starts : on.cities]
    near, far = cities[0], cities[len(cities) // 2]
    nurse = _named("nurse")
    return [
        _idea("treasure", "coin", _rule("treasure", "arrives", [{"at": [far]}], {"receive": 300})),
        _idea(
            "charity",
            "heart",
            _rule("charity", "round_starts", [{"rank": "poorest"}], {"receive": 100}),
        ),
        _idea("six", "sun", _rule("six", "rolls", [{"face": [6]}], {"extra_turn": True})),
        _idea(
            "tag",
            "paw",
            _rule("tag", "meets", [{"holds": "star", "who": "other"}], {"take_thing": "star"}),
        ),
        _idea(
            "map",
            "map",
            {
                "name": _named("map"),
                "kind": "token",
                "picture": "map",
                "then": [{"roll_again": True}],
            },
        ),
        _idea(
            "nurse",
            "nurse",
            {"name": nurse, "kind": "character", "picture": "nurse"},
            _rule("recovery", "always", [], {"turns_lost": 1}) | {"of": nurse},
            _rule("fee", "is_met", [], {"take": 100}) | {"of": nurse},
        ),
        _idea(
            "cards",
            "card",
            _rule("cards", "rolls", [{"face": [1]}], {"draw": True}),
            _card("tailwind", {"move": 3}),
            _card("sandstorm", {"lose_turns": 1}),
            _card("birthday", {"take": 100, "from": "others"}),
        ),
        _idea("express", "train", {"name": _named("express"), "between": [near, far], "fare": 100}),
    ]


def _named(key: str) -> str:
    return f"@star.word.idea.{key}"


def _idea(key: str, picture: str, *inventions: Json) -> Idea:
    return {"key": f"star.word.idea.{key}", "picture": picture, "inventions": list(inventions)}


def _rule(key: str, when: str, conditions: list[Json], effect: Json) -> Json:
    return {"name": _named(key), "when": when, "if": conditions, "then": [effect]}


def _card(key: str, effect: Json) -> Json:
    return {"name": _named(key), "kind": "card", "count": 2, "then": [effect]}
