"""How rules' answers combine, who comes first, and that a rule is whole in its own place."""

import re
import runpy
from dataclasses import dataclass
from pathlib import Path
from random import Random

import pytest
from samples import uncompiled

import paddlestar
from paddlestar.engine.questions import Chained, First, Gathered, Summed, Told
from paddlestar.engine.rule import Rule, in_order
from paddlestar.games.shelf import find_box, game_names

ROOT = Path(__file__).parent.parent
PRESETS = [(game, preset) for game in game_names() for preset in find_box(game).presets]


class Toy(Rule):
    def number(self, given):
        return 0

    def numbers(self):
        return []


@dataclass
class Plus(Toy):
    amount: int

    def number(self, given):
        return given + self.amount

    def numbers(self):
        return [self.amount] * 2


def test_each_way_of_combining():
    rules, heard = [Plus(-1), Toy(), Plus(2), Plus(5)], []
    assert Summed(rules, Toy.number).ask(1) == 0 + 3 + 6
    assert Chained(rules, Toy.number).ask(start=1) == 7
    assert First(rules, Toy.number).ask(1) == 3
    assert First(rules, Toy.number).who(1) is rules[2]
    assert First([], Toy.number).ask(1) is None
    assert Gathered(rules, Toy.numbers).ask() == [-1, -1, 2, 2, 5, 5]
    Told([Plus([1]), Plus([2])], Toy.number).tell(Adding(heard))
    assert heard == [1, 2]


@dataclass
class Adding:
    to: list

    def __add__(self, more):
        self.to.extend(more)


def toy(key, *earlier, group="toys"):
    rule = type(key, (Toy,), {"comes_after": lambda _: earlier})()
    rule.key, rule.listed_under = key, group
    return rule


def test_a_rule_waits_for_the_classes_and_groups_that_it_comes_after():
    dog = toy("dog", group="pets")
    rules = [toy("last", "pets", "toys"), toy("cat", type(dog), group="pets"), toy("ball"), dog]
    assert [rule.key for rule in in_order(rules)] == ["ball", "dog", "cat", "last"]


def test_rules_that_wait_for_each_other_are_named():
    with pytest.raises(ValueError, match=r"\['hen', 'egg'\]"):
        in_order([toy("hen", "toys"), toy("egg", "toys")])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_the_order_of_the_list_changes_nothing_that_happens(name, preset, seed, monkeypatch):
    box, rng = find_box(name), Random(seed)
    game = paddlestar.new_game(name, box.most_players, preset)
    monkeypatch.setattr(box, "contents", rng.sample(box.contents, len(box.contents)))
    shuffled = box.rulebook(game.players, game.settings).new_game()
    bot = paddlestar.new_bot("easy", seed)
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        if seat is not None:
            assert set(shuffled.legal_moves(seat)) == set(game.legal_moves(seat))
        move = game.sample_chance(rng) if seat is None else bot.choose(game, seat)
        usual, other = [], []
        game.play(seat, move, usual)
        shuffled.play(seat, move, other)
        assert [each.to_json() for each in other] == [each.to_json() for each in usual]
    assert shuffled.view() == game.view()


@pytest.mark.parametrize("word", ["bomb", "rockefeller", "robber_?collector", "island_?passage"])
def test_only_a_rules_own_files_and_the_lists_name_it(word):
    source, name = ROOT / "src/paddlestar", re.compile(word.encode(), re.IGNORECASE)
    files = [file for file in source.rglob("*.*") if file.suffix not in (".pyc", ".png", ".woff2")]
    written = set(files) - set(source.glob("lab/presets/*"))  # a script makes those
    naming = [file for file in written if name.search(file.read_bytes())]
    others = {file.name for file in naming if not name.match(file.name.encode())}
    assert others == {"contents.py", "record-1.json"}


@uncompiled
def test_the_page_of_questions_is_current():
    script = runpy.run_path(ROOT / "scripts/questions.py")
    assert script["PAGE"].read_text("utf-8") == script["page"](), "Run scripts/questions.py"
