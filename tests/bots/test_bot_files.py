"""A bot straight from a file or a class. Only the owner may name a file."""

import json
import subprocess
import sys
import time

import pytest
from server.harness import PATIENCE, Server, ok

from paddlestar import RulesError, lab, new_bot
from paddlestar.bots import guests
from paddlestar.bots.roster import invite
from paddlestar.plugin import Bot

SOURCE = """
from pathlib import Path
from paddlestar.plugin import Bot

class Last(Bot):
    games = ("niagara",)

    def pick(self, game, seat, moves):
        Path(__file__).with_suffix(".asked").touch()
        return moves[-1]
"""
QUICK = {"win_any": 1, "round_limit": 5}


class First(Bot):
    games = ("niagara",)

    def pick(self, game, seat, moves):
        return moves[0]


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv(guests.INVITED, "[]")
    (tmp_path / "my bot.py").write_text(SOURCE)
    return tmp_path / "my bot.py"


def duel(folder, game, *bots):
    command = [sys.executable, "-m", "paddlestar", "lab", "duel", game, *bots, "--games", "4"]
    return subprocess.run(
        [*command, "--json"], cwd=folder, capture_output=True, text=True, timeout=120, check=False
    )


def test_a_duel_takes_a_file_on_the_command_line(file):
    summary = json.loads(duel(file.parent, "niagara", "my bot.py:Last", "normal").stdout)
    assert (summary["games"], summary["pairs"][0]["bot"]) == (4, "my bot.py:Last")
    assert file.with_suffix(".asked").exists()


@pytest.mark.parametrize(
    ("game", "bot", "cause"),
    [
        ("star", "my bot.py:Last", "does not play Star of Africa"),
        ("niagara", "my bot.py:Lost", "no class called"),
        ("niagara", "none.py:Last", "FileNotFoundError"),
    ],
)
def test_a_file_that_will_not_do_is_refused_with_the_cause(file, game, bot, cause):
    done = duel(file.parent, game, bot, "normal")
    assert done.returncode == 2
    assert cause in " ".join(done.stderr.split())


def test_the_python_lab_takes_a_class():
    summary = lab.duel("niagara", 2, 4, [First, "random"], settings=QUICK).summary
    assert (summary["games"], summary["bots"]) == (4, ["First", "random"])
    assert lab.run("niagara", 2, 2, First, settings=QUICK).summary["bots"] == ["First", "First"]
    with pytest.raises(RulesError, match="does not play"):
        lab.run("star", 2, 2, First)


def test_no_name_runs_a_file(file):
    file.write_text("raise SystemExit('It was run.')")
    for ask in (new_bot, lambda name: lab.run("niagara", 2, 2, name)):
        with pytest.raises(RulesError) as refusal:
            ask(f"{file}:Last")
        assert refusal.value.code == "unknown_bot"


def test_a_server_offers_an_invited_bot_for_its_own_games_and_no_request_can_invite_one(file):
    invite(f"{file}:Last")
    server = Server(file.with_name("tables.db"))

    def lay(game, bot):
        return server.http.post(
            "/api/tables", json={"game": game, "seats": [{"name": "Aino"}, {"bot": bot}]}
        )

    try:
        shelf = {box["name"]: box["bots"] for box in ok(server.http.get("/api/games"))["games"]}
        assert ("Last" in shelf["niagara"], "Last" in shelf["star"]) == (True, False)
        assert lay("star", "Last").json()["error"]["code"] == "bot_plays_other_games"
        assert lay("niagara", f"{file}:Last").is_client_error
        ok(lay("niagara", "Last"), 201)
        deadline = time.monotonic() + 4 * PATIENCE
        while not file.with_suffix(".asked").exists():
            assert time.monotonic() < deadline
            time.sleep(0.1)
    finally:
        server.stop()
