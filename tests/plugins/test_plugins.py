"""Plug-ins are really installed, and played in other processes. This one never has them."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from plugins.installing import DOCS_RULE, PAGE, block, install, install_docs_plugin

import paddlestar
import paddlestar.plugin
from paddlestar.files import read_record, read_rules

BROKEN = {
    "own_key": "`key` is set by the game",
    "bare_field": "declare `price` with",
    "bad_default": "out_of_range",
    "no_rule": "not a subclass",
    "absent": "has no attribute",
}
ODD_PROJECT = """
[project]
name = "Odd.Rules"
version = "1"
[project.entry-points."paddlestar.rules"]
""" + "".join(
    f'{name} = "odd_rules:{name.title().replace("_", "")}"\n' for name in ["thaw", "toll", *BROKEN]
)
PRELUDE = """
import json, pickle, random, sys
import paddlestar
from paddlestar.files import *
from paddlestar.games.shelf import every_text, find_box
from paddlestar.texts import Voice

def play(game, level="normal"):
    rng, bot, events = random.Random(1), paddlestar.new_bot(level, 1), []
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        json.dumps(game.offers(seat or 0))
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat), events)
    return [event.to_json() for event in events]
"""


def run(environment, script):
    """What the script leaves in `found`, and what it wrote to standard error."""
    code = f"{PRELUDE}\n{textwrap.dedent(script)}\nprint(json.dumps(found))"
    done = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"stderr": done.stderr}


@pytest.fixture(scope="module")
def rainy(tmp_path_factory):
    return run(
        install_docs_plugin(tmp_path_factory.mktemp("docs")),
        f"""
        rules = read_rules({block("toml", 1)!r}.encode())
        game = paddlestar.new_game(rules.game, 3, settings=rules.settings)
        twin = pickle.loads(pickle.dumps(game))
        events, box = play(game), find_box("star")
        own = [event for event in events if event["rule"] == {DOCS_RULE!r}]
        chapter = box.chapters(rules.settings)[-1]
        found = {{
            "own": own,
            "line": Voice("fi").narrate("star", own[0]),
            "name": every_text("sv")["star.{DOCS_RULE}.name"],
            "text": Voice().say(f"star.{{chapter['rule']}}.text", chapter["values"]),
            "settings": [key for key, each in box.settings.items() if each.group == "plugins"],
            "schema": json.dumps(rules_schema()),
            "rewritten": read_rules(write_rules(rules).encode()) == rules,
            "twin": play(twin) == events,
            "replayed": paddlestar.from_record(game.record()).view() == game.view(),
            "record": game.record(),
            "usual": paddlestar.new_game("star", 3).settings,
            "usual_record": paddlestar.new_game("star", 3).record(),
        }}
        """,
    )


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    source = (Path(__file__).parent / "odd_rules.py").read_text("utf-8")
    files = {"odd_rules.py": source, "pyproject.toml": ODD_PROJECT}
    return run(
        install(tmp_path_factory.mktemp("odd"), files),
        """
        river = paddlestar.new_game("niagara", 3, settings={"odd-rules:thaw.every": 1})
        forecast = river.view()["forecast"]["flows"]
        twin = pickle.loads(pickle.dumps(river))
        events = play(river)
        star = paddlestar.new_game("star", 2, "classic", {"odd-rules:toll": True})
        for move in ["start cairo", "start cairo", "die 6", "die 1", "roll", "die 6"]:
            star.play(None if star.is_chance else star.mover, move)
        paid = []
        pickle.loads(pickle.dumps(star)).play(0, "go egypt", paid)
        found = {
            "forecast": forecast,
            "events": events,
            "lines": [Voice(language).narrate("niagara", next(
                event for event in events if event["kind"] == "thawed"
            )) for language in ("en", "fi", "sv")],
            "twin": play(twin) == events,
            "winners": river.winners,
            "paid": paid[-1].to_json(),
            "labels": [Voice().say(f"star.odd-rules:toll.{k}") for k in ("name", "setting.step")],
            "switches": {
                game: [plugin.key for plugin in find_box(game).plugins]
                for game in ("niagara", "star")
            },
        }
        """,
    )


def test_the_docs_plugin_is_under_thirty_lines():
    assert len((block("python") + block("toml")).splitlines()) < 30


def test_bots_play_the_docs_plugin_with_the_rule_sets_numbers(rainy):
    assert {(event["kind"], event["pounds"]) for event in rainy["own"]} == {("received", 200)}
    assert rainy["replayed"]
    assert rainy["stderr"] == ""


def test_its_settings_and_texts_are_there_for_the_editor(rainy):
    assert rainy["settings"] == [DOCS_RULE, f"{DOCS_RULE}.gift", f"{DOCS_RULE}.under"]
    assert rainy["name"] == "En regnig dag"
    assert rainy["text"] == "Whoever rolls under 3 to move is consoled with £200."
    assert rainy["line"].startswith("It rains on Pelaaja")
    assert "Consolation" in rainy["schema"]
    assert rainy["rewritten"]


def test_a_pickled_game_keeps_the_plugins_settings(rainy, odd):
    assert rainy["twin"]
    assert odd["twin"]


def test_its_record_names_what_is_missing_once(rainy):
    with pytest.raises(paddlestar.RecordError, match=f"{DOCS_RULE}.*package 'weather-rules'"):
        paddlestar.from_record(rainy["record"])
    with pytest.raises(paddlestar.RecordError) as caught:
        read_record(json.dumps(rainy["record"]).encode())
    assert (caught.value.code, caught.value.details["other_faults"]) == ("missing_plugin", [])


def test_a_plugin_that_is_off_need_not_be_installed(rainy):
    here = paddlestar.new_game("star", 3)
    assert rainy["usual"][DOCS_RULE] is False
    assert rainy["usual_record"] == here.record()
    assert paddlestar.new_game("star", 3, settings=rainy["usual"]).settings == here.settings
    off = f'game = "star"\n[rules]\n"{DOCS_RULE}" = "no"\n"{DOCS_RULE}.gift" = 5'
    assert read_rules(off.encode()).settings == here.settings


@pytest.mark.parametrize("key", ["this:s", "this:s.x", "tabnanny:main"])
def test_a_rule_set_imports_nothing(key):
    with pytest.raises(paddlestar.RulesError) as caught:
        read_rules(f'game = "star"\n[rules]\n"{key}" = true'.encode())
    assert caught.value.code == "missing_plugin"
    assert key.partition(":")[0] not in sys.modules


def test_a_niagara_plugin_changes_the_flow_and_the_forecast_knows(odd):
    flows = [event for event in odd["events"] if event["kind"] == "flowed"]
    assert all(each["pushes"] == each["lowest"] + each["weather"] + 2 for each in flows)
    assert odd["forecast"][0] > 0
    assert odd["lines"] == ["Thaw in round 1!", "Suojasää: 1!", "Thaw in round 1!"]
    assert "awarded" in {event["kind"] for event in odd["events"]}
    assert odd["winners"]


def test_a_plugin_needs_neither_a_decorator_nor_texts(odd):
    assert (odd["paid"]["rule"], odd["paid"]["pounds"]) == ("odd-rules:toll", 100)
    assert odd["labels"] == ["Toll", "Step"]


def test_a_broken_plugin_is_left_out_with_its_reason(odd):
    assert odd["switches"] == {"niagara": ["odd-rules:thaw"], "star": ["odd-rules:toll"]}
    lines = [line for line in odd["stderr"].splitlines() if "never calls" not in line]
    assert len(lines) == len(BROKEN)
    for name, reason in BROKEN.items():
        assert any(f"odd-rules:{name} " in line and reason in line for line in lines), lines


def test_the_docs_name_all_that_a_plugin_can_import():
    assert [name for name in paddlestar.plugin.__all__ if name not in PAGE] == []


def test_a_misspelt_hook_gets_a_warning_with_the_right_name(odd, rainy):
    warnings = [line for line in odd["stderr"].splitlines() if "never calls" in line]
    assert len(warnings) == 1
    assert (
        "`token_turnd` of the plug-in odd-rules:toll. Did you mean `token_turned`?" in warnings[0]
    )
    assert rainy["stderr"] == ""
