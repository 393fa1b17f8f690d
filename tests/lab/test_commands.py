import csv
import json
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

import pandas as pd
import pytest

import paddlestar

QUICK = "niagara --set win_any=1 --players 2 --bots random"
HOSTILE = "<script>alert(1)</script>{a}"


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_the_summary_leads_with_the_finding_and_names_the_bots(command):
    status, printed, errors = command(
        "run niagara --players 2 --games 30 --set win_any=2 --set head_start=0,1"
    )
    assert (status, errors) == (0, "")
    assert printed.startswith("Not even. The 2nd player wins too often.\n")
    assert "From 30 games of 2 bots (normal)." in printed
    assert [file for file in Path().rglob("*") if file.is_file()] == []


def test_it_speaks_the_users_language(command, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fi")
    printed = command(f"run {QUICK} --games 20")[1]
    assert "Vuorojärjestys" in printed
    assert re.search(r"\d,\d\N{NO-BREAK SPACE}%", printed)


def test_json_is_strict_even_for_one_game(command):
    summary = json.loads(command(f"run {QUICK} --games 1 --json")[1], parse_constant=pytest.fail)
    assert (summary["games"], summary["rounds"]["low"]) == (1, None)
    assert all(seat["low"] <= seat["win_share"] <= seat["high"] for seat in summary["seats"])


def test_records_are_written_on_request_and_over_nothing(command):
    Path("game-longest.json").write_text("mine")
    summary = json.loads(command(f"run {QUICK} --games 20 --record longest --json")[1])
    game = paddlestar.from_record(json.loads(Path("game-longest-2.json").read_bytes()))
    assert game.round == summary["rounds"]["longest"]["rounds"]
    assert Path("game-longest.json").read_text() == "mine"


def test_names_stay_text_in_the_report_and_in_a_spreadsheet(command):
    Path("rules.toml").write_text(f"""
        name = '=cmd|x;@SUM(1) {HOSTILE} ä'
        game = "star"
        rules.round_limit = 5
        rules.names = {{ baron = '{HOSTILE}', tunis = '"><img src=x>' }}
        rules.custom = [{{ name = '</style><a href=x>', at = "tunis", receive = 100 }}]
    """, "utf-8")  # fmt: skip
    assert command("run rules.toml --players 6 --games 12 --bots random --out out")[0] == 0
    html = Path("out/report.html").read_text("utf-8")
    page = Tags(html)
    assert not page.tags & {"script", "img", "a", "link"}
    assert not page.attributes & {"src", "href"}
    assert set(re.findall(r'url\("?(\w+)', html)) == {"data"}
    for name in HOSTILE, '"><img src=x>', "</style><a href=x>":
        assert name in page.text
    assert set(pd.read_csv("out/games.csv")["rules"]) == {f"'=cmd|x;'@SUM(1) {HOSTILE} ä"}
    lines = Path("out/games.csv").read_text("utf-8-sig").splitlines()
    cells = [cell for mark in ",;" for row in csv.reader(lines, delimiter=mark) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []


def test_without_the_extra_a_study_runs_and_its_games_wait_for_the_report(command, monkeypatch):
    with monkeypatch.context() as patch:
        for library in "jinja2", "numpy", "scipy", "optuna":
            patch.setitem(sys.modules, library, None)
        status, _, errors = command(f"run {QUICK} --games 5 --out out")
    assert status == 0
    assert "[lab]" in errors
    assert Path("out/games.csv").exists()
    assert "Went on from 5 games" in command(f"run {QUICK} --games 5 --out out")[2]
    assert Path("out/report.html").exists()


def test_each_question_has_its_command(command):
    assert "B: Swedish" in command(f"compare niagara {QUICK} --games 5 --set-b mercy=false")[1]
    assert "Skipped" in command(f"ablate {QUICK} --games 3 --only river,mercy")[1]
    assert "easy – random" in command("duel niagara easy random --set win_any=1 --games 2")[1]
    command(f"tune {QUICK} --rounds 3 --vary round_limit=3..3 --trials 1 --games 3 --confirm 3")
    assert paddlestar.load_rules("tuned.toml").settings["round_limit"] == 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run star --games 0", "games"),
        ("run star --players 7", "2 to 6"),
        ("run star --workers 0", "workers"),
        ("run star --bots normal,easy", "one for each"),
        ("run star --bots clever", "clever"),
        ("run star --record best", "best"),
        ("run star --games 5 --record 5", "0 to 4"),
        ("run star --out file/below", "Cannot write"),
        ("compare star niagara", "one game"),
        ("compare star star --players 6 --set-b baron=false", "characters"),
        ("ablate star:classic --only bombs", "bombs"),
        ("duel star normal normal", "different bots"),
        ("tune star --vary fare=300..0", "range"),
        ("tune star --vary fair", "fare"),
        ("tune star --vary names", "names"),
        ("tune star:classic --vary casino.every", "off"),
        ("tune star --rounds nan", "rounds"),
    ],
)
def test_bad_input_is_refused_before_anything_is_played(command, line, cause):
    Path("file").touch()
    status, printed, errors = command(line)
    assert (status, printed) == (2, "")
    assert cause in errors
