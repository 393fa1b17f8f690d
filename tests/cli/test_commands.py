import inspect
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import paddlestar
from paddlestar.cli.main import app
from paddlestar.cli.terminal import LANGUAGE_VARIABLES, users_language
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import LANGUAGES, Voice

PRESETS = [f"{game}:{preset}" for game in game_names() for preset in find_box(game).presets]


def played(name, moves=100_000):
    rng = random.Random(1)
    game = paddlestar.new_game(name, 3)
    bot = paddlestar.new_bot("normal", seed=1)
    for _ in range(moves):
        if game.is_chance:
            game.play(None, game.sample_chance(rng))
        elif not game.is_over:
            seat = game.to_move()[0]
            game.play(seat, bot.choose(game, seat))
    return game


def saved(record, folder):
    file = folder / "game.json"
    file.write_text(json.dumps(record))
    return file


def test_the_version_says_which_build_it_is(run):
    build = "plain" if inspect.isfunction(paddlestar.new_game) else "compiled"
    assert run("--version") == (0, f"paddlestar {paddlestar.__version__} ({build})\n", "")


def test_help_loads_neither_the_server_nor_the_lab():
    command = [sys.executable, "-X", "importtime", "-m", "paddlestar", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "replay" in done.stdout
    assert "typer" in loaded
    assert not loaded & {"fastapi", "uvicorn", "sqlalchemy", "numpy"}
    assert not loaded & {"paddlestar.server", "paddlestar.tables", "paddlestar.lab"}


def test_with_no_command_it_serves(run, monkeypatch):
    calls = []
    monkeypatch.setattr("paddlestar.server.run.serve", lambda **options: calls.append(options))
    assert run()[0] == run("--port", "5")[0] == run("serve")[0] == 0
    assert calls[0] == calls[2]
    assert calls[0]["or_visit"], "a plain second start opens the table that is running"
    assert calls[1] == calls[0] | {"port": 5, "or_visit": False}


def test_rules_as_json_are_every_setting(run):
    _, output, _ = run("rules", "star:classic", "--set", "casino.every=3", "--json")
    game = paddlestar.new_game("star", 2, "classic", {"casino": True, "casino.every": 3})
    assert json.loads(output) == game.settings


def test_set_overrides_a_file(run, tmp_path):
    (tmp_path / "ours").write_text('game = "star"\n[rules]\nstart_money = 500\nbombs = false')
    settings = json.loads(run("rules", "ours", "--set", "Start-Money=£700", "--json")[1])
    assert (settings["start_money"], settings["bombs"]) == (700, False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", PRESETS)
def test_rules_are_told_in_the_users_language(run, monkeypatch, rules, language):
    monkeypatch.setenv("LANGUAGE", language)
    status, output, _ = run("rules", rules)
    game = rules.partition(":")[0]
    assert status == 0
    assert output.startswith(Voice(language).say(f"{game}.name"))
    assert f"{game}." not in output
    assert "{" not in output


def test_rules_in_words_have_the_numbers_in_force(run):
    output = run("rules", "star", "--set", "start_money=1234")[1]
    heading, _, chapters = output.partition("\n\n")
    assert "(start_money): £1,234" in heading
    assert "£1,234" in chapters


@pytest.mark.parametrize("name", game_names())
def test_replay_tells_the_story_and_the_result(run, tmp_path, name):
    game = played(name)
    file = saved(game.record(), tmp_path)
    result = {"view": game.view(), "over": True, "winners": list(game.winners)}
    assert json.loads(run("replay", file, "--json")[1]) == result
    story = run("replay", file)[1]
    assert f"Player {game.winners[0] + 1}" in story.splitlines()[-1]
    assert f"{name}." not in story


def test_replay_says_when_a_game_is_unfinished(run, tmp_path):
    story = run("replay", saved(played("niagara", moves=5).record(), tmp_path))[1]
    assert story.endswith("The game is not over.\n")


def test_a_name_stays_text_in_the_terminal(run, tmp_path):
    record = played("niagara", moves=20).record()
    record["seats"][0]["name"] = "[red]:smile:{seat}[/x]\x1b[2J\n\u202e"
    story = run("replay", saved(record, tmp_path))[1]
    assert r"[red]:smile:{seat}[/x]\x1b[2J\n\u202e" in story
    assert "\x1b" not in story


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rules", "chess"], "The games are niagara and star."),
        (["rules", "star:new"], "There is no preset called 'new'."),
        (["rules", "gone.toml"], "gone.toml: There is no such file."),
        (["rules", "star", "--set", "bomb=false"], "Did you mean bombs?"),
        (["rules", "star", "--set", "bombs"], "--set takes a key and a value"),
        (["rules", "star", "--set", "bombs=on", "--set", "bombs=off"], "given twice"),
        (["rules"], "RULES"),
        (["replay", "\x1b[2J[b].json"], r"\x1b[2J[b].json: There is no such file."),
        (["serve", "--port", "99999"], "65535"),
        (["backup", "new.db", "--db", "gone.db"], "gone.db"),
        (["backup", "new.db", "--db", "x" * 300], "Cannot open the database"),
        (["copy", "new.db", "--db", "x" * 300], "Cannot open the database"),
        (["copy", "new.db", "--db", "sqlite+aiosqlite:///a.db"], "must be a file’s path"),
        (["copy", "new.db", "--db", "~no-such-user/a.db"], "must be a file’s path"),
        (["--\x1b[2J"], "No such option"),
        (["rulez"], "rules"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(run, arguments, message):
    status, output, errors = run(*arguments)
    assert (status, output) == (2, "")
    assert message in errors
    assert "\x1b" not in errors


@pytest.mark.parametrize("target", ["x" * 300, "gone/new.db"])
def test_a_backup_that_cannot_be_written_leaves_nothing_behind(run, target):
    Path("tables.db").touch()
    status, _, errors = run("backup", target, "--db", "tables.db")
    assert status == 2
    assert "Cannot write the copy" in errors
    assert [file.name for file in Path().iterdir()] == ["tables.db"]


def test_a_damaged_record_prints_no_half_story(run, tmp_path):
    record = played("niagara", moves=20).record()
    record["moves"][10][1] = "fly home"
    status, output, errors = run("replay", saved(record, tmp_path))
    assert (status, output) == (2, "")
    assert "game.json, line 1: Move 11 of the record cannot be played." in errors


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fi_FI.UTF-8"}, "fi"),
        ({"LANG": "fi_FI.UTF-8", "LC_ALL": "sv_FI"}, "sv"),
        ({"LANGUAGE": "de:sv:en"}, "sv"),
        ({"LANG": "fil_PH"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_language_is_the_systems(monkeypatch, variables, language):
    for name in LANGUAGE_VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert users_language() == language


def test_the_docs_name_every_command_and_option():
    page = (Path(__file__).parents[2] / "docs/commands.md").read_text("utf-8")
    for name, command in typer.main.get_command(app).commands.items():
        assert f"`paddlestar {name}" in page
        options = [each.opts[0] for each in command.params if each.opts[0].startswith("--")]
        assert [option for option in options if option not in page] == []
