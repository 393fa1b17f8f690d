"""What is kept to save time stays within its bounds, and changes no game."""

import gc
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import paddlestar
from paddlestar.engine.budget import JUDGES, Budget, Cache
from paddlestar.engine.rulebook import KEPT_BYTES, RULEBOOK_BYTES, Rulebook
from paddlestar.games.star.judge.timetable import TIMETABLES
from paddlestar.games.star.paths import PATHS
from paddlestar.tables import idle
from paddlestar.tables.table import Table


class Notes(Cache):
    def __init__(self, name, forgotten):
        self.name, self.forgotten = name, forgotten

    def forget(self):
        self.forgotten.append(self.name)


def play(game, moves, now_and_then=lambda: None):
    rng, bot = Random(1), paddlestar.new_bot("normal", 1)
    for number in range(moves):
        seat = None if game.is_chance else game.to_move()[0]
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat))
        game.view()
        if number % 8 == 0:
            now_and_then()
    return game.record()["moves"]


def test_a_budget_empties_the_cache_that_grew_longest_ago():
    budget, forgotten = Budget(10), []
    a, b, c = (Notes(name, forgotten) for name in "abc")
    for cache, size in ((a, 3), (b, 3), (a, 3), (c, 3)):
        budget.charge(cache, size)
    assert (forgotten, budget.used) == (["b"], 9)
    budget.charge(c, 8)
    assert (forgotten, budget.used) == (["b", "a", "c"], 8)


def test_a_cache_may_have_more_while_it_is_the_only_one():
    budget, forgotten = Budget(10, most_alone=20), []
    a, b = (Notes(name, forgotten) for name in "ab")
    for cache, size in ((b, 1), (a, 9), (a, 11)):
        budget.charge(cache, size)
    assert (forgotten, budget.used) == (["b"], 20)
    budget.charge(b, 1)
    assert (forgotten, budget.used) == (["b", "a"], 1)


@pytest.mark.parametrize(("name", "preset"), [("star", "ss"), ("niagara", "swedish")])
def test_bots_play_the_same_when_all_is_forgotten_between_their_moves(name, preset):
    usual = play(paddlestar.new_game(name, 3, preset), 24)
    assert play(paddlestar.new_game(name, 3, preset), 24, forget_all) == usual


def forget_all():
    for budget in (JUDGES, TIMETABLES, PATHS):
        budget.charge(Notes("all", []), budget.most)


def rulebooks(setting, value):
    gc.collect()
    books = [each for each in gc.get_objects() if isinstance(each, Rulebook)]
    return sum(book.settings.get(setting) == value for book in books)


def rulebooks_in_play_and_later(name, setting, value):
    play(paddlestar.new_game(name, 3, None, {setting: value}), 12)
    in_play = rulebooks(setting, value)
    forget_all()
    for number in range(KEPT_BYTES // RULEBOOK_BYTES):
        paddlestar.new_game("niagara", 3, None, {"names": {"river": f"{name} {number}"}})
    paddlestar.new_game(name, 3)
    return in_play, rulebooks(setting, value)


@pytest.mark.parametrize("case", [("star", "start_money", 1700), ("niagara", "gems_per_site", 9)])
def test_a_rule_set_that_was_played_is_let_go(case):
    """In a process of its own: `gc.collect` does nothing while another thread collects, and
    `gc.get_objects` breaks a tuple that another thread is building.
    """
    script = f"import test_memory; print(*test_memory.rulebooks_in_play_and_later{case})"
    counts = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parent, text=True, timeout=60
    )
    assert counts.split() == ["1", "0"]


def test_a_rematch_shares_what_the_bots_have_worked_out():
    first, rematch = (
        paddlestar.new_game("star", 3, None, {"pick_order": order}) for order in ([], [2, 0, 1])
    )
    forget_all()
    play(first, 3)
    used = JUDGES.used
    play(rematch, 1)
    assert rematch.rulebook.judge().travellers is first.rulebook.judge().travellers
    assert JUDGES.used - used < RULEBOOK_BYTES


def test_idle_tables_hold_only_so_many_rule_sets(monkeypatch):
    monkeypatch.setattr(idle, "IDLE_RULEBOOK_BYTES", 2 * RULEBOOK_BYTES)
    players = {"a": 3, "b": 3, "c": 4, "d": 5, "e": 3, "f": 2}
    tables = [Table(name, paddlestar.new_game("star", count)) for name, count in players.items()]
    assert idle.too_costly(tables) == ["d", "f"]
