"""The commands in a pseudo-terminal of 80 by 24, and in a shell's pipes."""

import json
import os
import random
import re
import signal
import subprocess
import sys

import pexpect
import pytest

import paddlestar

COMMAND = [sys.executable, "-m", "paddlestar"]
PROMPT = "quit.*\r\n> "
STYLE = re.compile(r"\x1b\[[\d;]*m")
COLOUR = re.compile(r"\x1b\[(\d+;)*(3\d|9\d)(;\d+)*m")


def environment(**variables):
    usual = {key: os.environ[key] for key in ("PATH", "PYTHONPATH") if key in os.environ}
    return usual | {"TERM": "xterm", "LANG": "C.UTF-8"} | variables


@pytest.fixture
def play(tmp_path):
    started = []

    def play(*arguments, size=(24, 80), **variables):
        options = ["--pause", "0", "--seed", "1", "--save", "game.json"]
        terminal = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], "play", *arguments, *options],
            cwd=tmp_path,
            env=environment(**variables),
            dimensions=size,
            encoding="utf-8",
            timeout=120,
        )
        terminal.delaybeforesend = None
        started.append(terminal)
        return terminal

    yield play
    for terminal in started:
        terminal.close(force=True)


def saved(folder):
    return json.loads((folder / "game.json").read_text("utf-8"))


@pytest.mark.parametrize("rules", ["niagara", "star"])
def test_a_whole_game_is_played_by_the_numbers_on_the_screen(play, tmp_path, rules):
    terminal, rng, answers = play(rules, "--player", "Aino"), random.Random(1), 0
    while terminal.expect([PROMPT, pexpect.EOF]) == 0:
        screen = STYLE.sub("", terminal.before.rpartition("\x1b[H")[2])
        assert len(screen.splitlines()) == 23
        assert "not a choice" not in screen
        choices = re.findall(r"  ?(\d+) [A-Z]", screen.rpartition("Aino: ")[2])
        terminal.sendline(rng.choice(choices))
        answers += 1
        assert answers < 2000
    assert terminal.wait() == 0
    game = paddlestar.from_record(saved(tmp_path))
    winner = saved(tmp_path)["seats"][game.winners[0]]["name"]
    assert re.search(f"The game is over.*{winner}", terminal.before.rpartition("\x1b[?1049l")[2])
    assert answers >= 3  # a lucky bot may win Star in a few rounds


def test_a_secret_card_is_not_echoed_or_shown(play):
    terminal = play("niagara", "-p", "Aino", "-p", "Bo")
    terminal.expect(PROMPT)
    terminal.sendline("5")
    terminal.expect(PROMPT)
    echo, _, screen = STYLE.sub("", terminal.before).partition("\x1b[2J")
    assert echo.strip() == ""
    assert "Aino @ 123456C [?]" in screen


def test_a_hint_on_a_secret_card_comes_after_a_warning_and_is_wiped(play):
    terminal, screens = play("niagara", "-p", "Aino", "-p", "Bo"), []
    for typed in ("h", "", "", "q"):
        terminal.expect("> ")
        screens.append(terminal.before)
        terminal.sendline(typed)
    assert "look away" in screens[1]
    assert ["Hint:" in screen for screen in screens] == [False, False, True, False]


@pytest.mark.parametrize("end", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_nothing_is_lost_however_it_is_ended(play, tmp_path, end):
    terminal = play("star:classic", "-p", "Aino", "-p", "Bo")
    terminal.expect(PROMPT)
    terminal.sendline("2")
    terminal.expect(PROMPT)
    terminal.kill(end)
    terminal.expect(pexpect.EOF)
    assert saved(tmp_path)["moves"] == [[0, "start tangier"]]
    assert "Traceback" not in terminal.before
    assert ("--continue game.json" in terminal.before) == (end == signal.SIGINT)


@pytest.mark.parametrize(("variables", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color(play, variables, is_coloured):
    terminal = play("niagara", **variables)
    terminal.expect(PROMPT)
    assert bool(COLOUR.search(terminal.before)) == is_coloured


def test_a_small_window_that_knows_only_ascii_scrolls(play):
    terminal = play("niagara", size=(15, 40), PYTHONIOENCODING="ascii")
    terminal.expect(PROMPT)
    assert terminal.before.isascii()
    assert "+-----------------+" in terminal.before
    assert "\x1b[2J" not in terminal.before


def test_a_reader_that_leaves_early_causes_no_traceback():
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "rules", "star"], env=environment(), **pipes) as command:
        command.stdout.close()
        assert command.stderr.read() == b""


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("pl", ["play"]),
        ("play star:", ["star:ss", "star:classic", "star:ss-fair", "star:nordic"]),
        ("play -b ra", ["random"]),
    ],
)
def test_shell_completion(run, monkeypatch, line, offered):
    monkeypatch.setenv("_PADDLESTAR_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"paddlestar {line}")
    monkeypatch.setenv("COMP_CWORD", str(len(line.split())))
    assert run()[1].split() == offered
