"""`paddlestar play` in a pipe."""

import json
import re
from pathlib import Path

import pytest

import paddlestar
from paddlestar.bots import bot_names
from paddlestar.cli.arguments import chosen_rules
from paddlestar.cli.play import host
from paddlestar.cli.play.evening import new_saved_game
from paddlestar.cli.play.saved_game import SavedGame

TWO = ("play", "niagara", "-p", "Aino", "-p", "Bo", "--save", "game.json")


def moves(file="game.json"):
    return json.loads(Path(file).read_text("utf-8"))["moves"]


def test_a_pipe_gets_plain_lines_and_its_end_saves_the_game(run):
    status, out, errors = run(*TWO, typed=[3, 5])
    assert (status, errors) == (0, "")
    assert "\x1b" not in out
    assert "Aino shows a 3." in out
    assert " 1 A1: Paddle to the purple site (3 points" in out
    assert out.endswith("paddlestar play --continue game.json\n")
    assert moves() == [[0, "card 3"], [1, "card 5"]]


def test_people_at_one_keyboard_are_shown_the_same_whatever_the_secret_card(run):
    shown = []
    for card in (5, 7):
        shown.append(run(*TWO, typed=[3, "h", card, "i", "m", "l"])[1])
        Path("game.json").unlink()
    assert shown[0] == shown[1]
    assert "Hint:" not in shown[0]


def test_the_latest_unfinished_game_goes_on_where_it_was(run):
    run("play", "niagara", "-p", "Aino", "-p", "Bo", typed=[3])
    _, out, _ = run("play", "--continue", typed=[5])
    assert "Bo: Choose a card" in out
    (file,) = Path("saves").iterdir()
    assert moves(file) == [[0, "card 3"], [1, "card 5"]]
    assert run("replay", file)[0] == 0


def test_continuing_into_a_new_file_leaves_the_old_one(run):
    run(*TWO, typed=[3])
    run("play", "-c", "game.json", "--save", "branch.json", typed=[5])
    assert (len(moves()), len(moves("branch.json"))) == (1, 2)


def test_taking_back_goes_to_the_last_real_choice_even_after_continuing(run):
    run("play", "niagara", "--save", "game.json", "--seed", 1, typed=[3, 1])
    assert [0, "end"] in moves()
    _, out, _ = run("play", "-c", "game.json", typed=["u"])
    assert "Player 1 takes a move back." in out
    assert moves()[-1] == [0, "card 3"]
    _, out, _ = run("play", "-c", "game.json", typed=["U", "u"])
    assert "nothing to take back" in out
    assert [seat for seat, _ in moves()] == [1, 2]


def test_an_interrupted_take_back_loses_nothing(run, monkeypatch):
    def play(self, seat, move):
        plays.append(move)
        if len(plays) == 3:  # the take-back's replay has begun
            raise KeyboardInterrupt
        really_play(self, seat, move)

    plays, really_play = [], SavedGame.play
    monkeypatch.setattr(SavedGame, "play", play)
    run(*TWO, "-p", "Cai", typed=[3, 5, "u"])
    assert len(plays) == 3
    assert moves() == [[0, "card 3"], [1, "card 5"]]


@pytest.mark.parametrize("typed", ["", "0", "99", "-1", "1 1", "card 1", "²", "9" * 5000, "\x1b[A"])
def test_what_is_no_choice_is_asked_again(run, typed):
    _, out, _ = run(*TWO, typed=[typed])
    assert "not a choice here" in out
    assert moves() == []


def test_a_hint_names_a_choice_and_a_reason(run):
    _, out, _ = run("play", "niagara", "--save", "game.json", typed=["h"])
    assert re.search(r"Hint: \d \(Play .*?\)\. \w.*", out)


def test_the_rules_and_the_reasons_against_a_move_can_be_read(run):
    _, out, _ = run(*TWO, typed=[3, 5, "r", "i"])
    assert "Lost canoes" in out
    assert "End turn: You must launch a canoe first." in out


@pytest.mark.parametrize(
    ("language", "words"), [("fi", "Valitse kortti"), ("sv", "Välj en paddel")]
)
def test_it_speaks_each_language(run, language, words):
    assert words in run(*TWO, "--language", language)[1]


@pytest.mark.parametrize("level", bot_names())
def test_each_bot_takes_a_seat(run, level):
    run("play", "niagara", "--bot", level, "--save", "game.json")
    assert [seat for seat, _ in moves()] == [1]


def test_normal_plays_for_a_bot_that_fails(run, monkeypatch):
    def new_bot(name, seed=None):
        return object() if name == "random" else paddlestar.new_bot(name, seed)

    monkeypatch.setattr(host, "new_bot", new_bot)
    _, out, _ = run("play", "niagara", "--bot", "random", "--save", "game.json")
    assert "Okapi gave no legal move" in out
    assert len(moves()) == 1


def test_with_no_rules_it_asks_which_game(run):
    _, out, _ = run("play", typed=["x", 4])
    assert " 3 Star of Africa: S&S house rules" in out
    assert "Start in Cairo" in out


def test_a_rule_sets_own_names_are_used_in_the_game_and_its_story(run):
    Path("own.toml").write_text('game = "star"\npreset = "classic"\nrules.names.cairo = "Home"')
    assert "Start in Home" in run("play", "own.toml", "--save", "game.json", typed=[1])[1]
    assert "Home" in run("replay", "game.json")[1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess"], "no game called"),
        (["star", "--bot", "clever"], "no bot called"),
        (["niagara", *["-b", "random"] * 9], "2 to 5 players, not 10"),
        (["star", "-p", " "], "name"),
        (["star", "--save", "kept.txt"], "exists already"),
        (["star", "--save", "kept.txt/game.json"], "cannot be saved"),
        (["star", "--save", "x" * 300], "cannot be saved"),
        (["star", "--language", "de"], "'de'"),
        (["--continue"], "no unfinished game"),
        (["--continue", "kept.txt"], "kept.txt"),
        (["--continue", "--bot", "hard"], "keeps its rules"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(run, arguments, words):
    Path("kept.txt").write_text("Mine")
    status, out, errors = run("play", *arguments)
    assert (status, out) == (2, "")
    assert words in errors
    assert [file.read_text() for file in Path().rglob("*")] == ["Mine"]


def test_everyone_at_the_terminal_can_be_told_apart(tmp_path):
    rules = chosen_rules("niagara", None)
    saved = new_saved_game(rules, ["Aino", "aino", "OKAPI"], ["easy"], tmp_path / "game.json")
    assert [seat["name"] for seat in saved.seats] == ["Aino", "aino 2", "OKAPI", "Koala"]
