"""A bot from another package, installed from the very text of the docs."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from plugins.installing import install

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8")
BOT, PROJECT = re.findall(r"```(?:python|toml)\n(.*?)```", PAGE, re.DOTALL)[-2:]
ODD_BOTS = """

class Plain:
    def __init__(self, seed):
        pass

    def choose(self, game, seat):
        return str(game.legal_moves(seat)[-1])


class Cheat(Bot):
    def pick(self, game, seat, moves):
        return "card 9"
"""
ODD_ENTRIES = """
plain = "greedy_bot:Plain"
cheat = "greedy_bot:Cheat"
broken = "greedy_bot:Missing"
normal = "greedy_bot:Cheat"
"""
SCRIPT = """
import json, random, sys
import paddlestar
from paddlestar.bots import bot_names, is_quick, play_out

found = {"names": bot_names(), "imported": "greedy_bot" in sys.modules, "quick": is_quick("greedy")}
for name in ("niagara", "star"):
    bots = [paddlestar.new_bot(level, 1) for level in ("greedy", "plain", "normal")]
    game = paddlestar.new_game(name, 3, settings={"round_limit": 8})
    found[name] = play_out(game, bots, random.Random(1)).is_over
for level in ("cheat", "broken"):
    try:
        paddlestar.new_bot(level).choose(paddlestar.new_game("niagara", 2), 0)
    except paddlestar.PaddlestarError as error:
        found[level] = [error.code, str(error)]
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    files = {"greedy_bot.py": BOT + ODD_BOTS, "pyproject.toml": PROJECT + ODD_ENTRIES}
    env = os.environ | install(tmp_path_factory.mktemp("guest"), files)
    return json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], env=env, timeout=120))


def test_the_docs_bot_is_short():
    assert len(BOT.splitlines()) <= 20


def test_guests_are_listed_after_ours_without_being_imported(found):
    ours, guests = ["random", "easy", "normal", "hard"], ["broken", "cheat", "greedy", "plain"]
    assert (found["names"], found["imported"]) == (ours + guests, False)


def test_a_guest_is_not_trusted_to_be_quick(found):
    assert found["quick"] is False


def test_guests_play_both_games_and_cannot_take_the_name_of_ours(found):
    assert found["niagara"] is found["star"] is True


def test_a_guest_that_cheats_or_cannot_start_is_told_why(found):
    assert found["cheat"][0] == "illegal_move"
    assert found["broken"][0] == "broken_bot"
    assert "Missing" in found["broken"][1]
