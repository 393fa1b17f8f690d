"""`paddlestar serve`, as a real process."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from server.harness import BOT, OWNER_KEY, eventually, open_table, serving

from paddlestar.cli.main import main

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_a_killed_server_comes_back_with_every_move_and_its_bots_go_on(tmp_path):
    database = tmp_path / "tables.db"

    def bots_version():
        with closing(sqlite3.connect(database)) as connection:
            query = "SELECT max(number) FROM entries WHERE table_id = ?"
            return connection.execute(query, [bots.table]).fetchone()[0]

    with serving(database) as (http, output):
        host = open_table(http, "Aino", "Bo", "Cai", game="niagara")
        for _ in range(8):
            host.play(host.look()["to_move"][0])
        bots = open_table(http, BOT, BOT, BOT, game="niagara")
        before = [host.look(seat) for seat in range(3)]
    assert host.token not in "".join(output)
    assert OWNER_KEY not in "".join(output)
    killed_at = bots_version()
    with serving(database) as (http, _):
        eventually(lambda: bots_version() > killed_at + 5)  # though nobody has asked for them
        assert [host.at(http=http).look(seat) for seat in range(3)] == before


def test_a_few_kills_at_random_moments_lose_and_double_nothing():
    command = [sys.executable, BENCHMARKS / "faults.py", "--kills", "3", "--tables", "2"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=240, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "0 lost, 0 doubled" in result.stdout


def test_the_load_benchmark_runs_small():
    command = [sys.executable, BENCHMARKS / "load.py", "thinking", "flat-out", "capacity"]
    command += ["--tables", "4", "--seconds", "4"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=400, check=False)
    assert result.stderr == ""  # whether it meets its goals is for a quiet machine to say
    assert "4 tables, 16 sockets, 8 moves" in result.stdout
    assert "Moves a second, over the baseline's" in result.stdout
    assert "Tables to a core, over the baseline's" in result.stdout


def test_the_soak_benchmark_runs_small():
    command = [sys.executable, BENCHMARKS / "soak.py", "--tables", "4", "--moves", "10"]
    command += ["--waiting", "20", "--seconds", "1"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=400, check=False)
    assert result.stderr == ""  # a second is too short to tell 1% of a core from 2%
    assert "4 rule sets" in result.stdout
    assert "(goal: at most 300)\n" in result.stdout
    assert "Idle after a restart" in result.stdout


def refusal_of(capsys, *options):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--no-browser", *map(str, options)])
    return capsys.readouterr().err


def test_a_port_in_use_is_named_and_the_database_is_left_alone(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal_of(capsys, "--port", port, "--db", tmp_path / "tables.db")
    assert f"Port {port} is already in use" in message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["file/tables.db", ".", "file"])
def test_an_unusable_database_is_named(tmp_path, capsys, name):
    (tmp_path / "file").write_text("Not a folder, and not a database either. " * 9)
    message = refusal_of(capsys, "--port", 0, "--db", tmp_path / name)
    assert f"Cannot open the database {tmp_path / name}" in message
