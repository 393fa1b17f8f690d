"""Random inventions, put together from a game's own vocabulary, and the example rule sets."""

from pathlib import Path

import paddlestar
from paddlestar.engine.inventions.words import ALWAYS, CHOOSES, OTHER
from paddlestar.games.shelf import find_box
from paddlestar.games.star.maps.africa import AFRICA

EXAMPLES = Path(__file__).parents[1] / "examples/rule-sets"
NEAR_A_START = [
    name
    for space, name in enumerate(AFRICA.ids)
    if min(AFRICA.routes([]).distance(start, space) for start in range(AFRICA.starts)) <= 4
]
OWN_THINGS = ["Shell {0}", "Key"]


def example(name):
    return paddlestar.load_rules(EXAMPLES / f"{name}.toml").settings


def rule(name, when, *then, only=(), **more):
    return {"name": name, "when": when, "if": list(only), "then": list(then), **more}


class Inventor:
    def __init__(self, game, rng):
        self.vocabulary = find_box(game).settings["custom"].vocabulary()
        self.rng = rng
        self.own = {"characters": [], "tokens": [], "things": []}

    def inventions(self, count):
        kinds = ["rule"] * 6 + list(self.vocabulary.kinds)
        return [self.invention(f"№{n} {{seat}}", self.rng.choice(kinds)) for n in range(count)]

    def invention(self, name, kind):
        rng, parts = self.rng, self.vocabulary.kinds[kind]
        made = {"name": name, "kind": kind}
        if kind == "rule":
            made["when"] = rng.choice(parts["when"].choices)
        for key in self._extras(made):
            if key in parts and rng.random() < 0.3:
                made[key] = self.value(parts[key])
        if "of" in made and rng.random() < 0.3:
            made["special"] = True
        self.own.get(f"{kind}s", []).append(name)
        if kind != "character":
            gives = self.vocabulary.gives(made)
            made["if"] = [self.clause("if", gives) for _ in range(rng.choice([0, 0, 1, 1, 2]))]
            made["then"] = [self.clause("then", gives) for _ in range(rng.choice([1, 1, 2, 3]))]
        return made

    def clause(self, role, gives):
        words = [w for w in self.vocabulary.words.values() if w.role == role and w.needs <= gives]
        word = self.rng.choice(words)
        clause = {word.key: self.value(word.value)}
        if word.key == "gain" and self.rng.random() < 0.5:
            clause["gain"] = self.rng.choice(OWN_THINGS)
            self.own["things"].append(clause["gain"])
        for key, part in word.more.items():
            if self.rng.random() < 0.5 or part.default == OTHER:
                clause[key] = self.value(part, barred=() if OTHER in gives else [OTHER])
        return clause

    def value(self, part, barred=()):
        rng = self.rng
        own = self.own.get("characters" if part.among == "payees" else part.among, [])
        names = [each for each in [*part.choices, *own * 3] if each not in barred] or NEAR_A_START
        match part.kind:
            case "one":
                return rng.choice(names)
            case "some":
                return rng.sample(names, rng.randint(1, min(len(names), 8)))
            case "faces":
                return rng.sample(range(1, 7), rng.randint(1, 6))
            case "flag":
                return True
            case "switch":
                return rng.random() < 0.5
            case "text":
                return "{name} | # <b>"
        modest = rng.randint(part.low, min(part.high, 300 if part.kind == "pounds" else 3))
        return rng.choice([part.low, part.high, modest, modest, modest])

    def _extras(self, made):
        keys = ["of", "picture", "like", "count", "text"]
        keys += ["price", "wait", "either"] if made.get("when") == CHOOSES else []
        return keys + ([] if made.get("when") == ALWAYS else ["uses"])


def invented_game(name, rng, count, settings):
    """What is refused is given up, one invention at a time."""
    box, custom = find_box(name), Inventor(name, rng).inventions(count)
    players, preset = rng.randint(2, box.most_players), rng.choice(list(box.presets)[:2])
    while True:
        try:
            return paddlestar.new_game(name, players, preset, settings | {"custom": custom}), preset
        except paddlestar.RulesError as refusal:
            said, number = str(refusal), refusal.details.get("number", len(custom))
        assert "{" not in said.replace("{seat}", "").replace("{0}", "")
        del custom[number - 1]
