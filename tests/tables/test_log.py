"""A table is what its log adds up to, today and in every later version."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import paddlestar
from paddlestar import tables
from paddlestar.games.shelf import game_names
from paddlestar.tables import limits, views
from paddlestar.tables.actions import playing, seating, take_backs
from paddlestar.tables.actions.hosting import Started
from paddlestar.tables.actions.opening import open_table
from paddlestar.tables.log import KINDS, Log, row_of
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import Seat
from paddlestar.tables.store import Row
from paddlestar.tables.table import Entry
from paddlestar.texts import Voice

STORED = Path(__file__).with_name("log-1.jsonl")
LATER_KINDS = {
    "advance_set",
    "grouped",
    "counted",
    "veiled",
    "members_gone",
    "corrected",
    "undone",
    "pause_set",
    "left",
    "resigned",
    "host_changed",
}
LATER_KINDS |= {"replaced", "rematch_deleted"}


@pytest.mark.parametrize("name", game_names())
def test_random_play_with_take_backs_reloads_to_the_same_table(name, monkeypatch):
    monkeypatch.setattr(limits, "LANDMARK_MOVES", 7)
    rng, luck = Random(1), Randomness(1)
    seats = [Seat("Aino", device="a"), Seat(bot="random"), Seat(bot="random")]
    opened = open_table(paddlestar.new_game(name, 3), "", seats, ["a"])
    table = opened.table("id", 0)
    rows, used, kinds = [row_of(opened, table)], set(), set()
    while table.is_running and table.version < 500:
        entry = playing.server_move(table, luck, 0)
        if entry is None and take_backs.may_take_back(table, 0) and rng.random() < 0.3:
            entry = take_backs.take_back(table, "a", 0)
        elif entry is None and table.moves > 30 and rng.random() < 0.1:
            entry = take_backs.propose(table, "a", 0)
        elif entry is None:
            assert table.decision(0) not in used
            used.add(table.decision(0))
            move = str(rng.choice(table.game.legal_moves(0)))
            entry = playing.move(table, "a", {}, 0, table.decision(0), move)
        before, seen = table, views.snapshot(table, "a", 0)
        table = table.after(entry, 0)
        assert views.snapshot(before, "a", 0) == seen
        rows.append(row_of(entry, table))
        kinds.add(rows[-1].kind)
    assert kinds == {"moved", "taken_back", "proposed"}
    assert paddlestar.from_record(table.game.record()).view(0) == table.game.view(0)
    assert len(table.game.record()["moves"]) == table.moves
    log = Log(rows[0])
    log.replay(rows[1:])
    assert views.snapshot(log.table, "a", 0) == views.snapshot(table, "a", 0)


def test_a_take_back_in_a_game_from_a_record_replays_only_its_end():
    game, rng = paddlestar.new_game("niagara", 3), Random(1)
    for _ in range(limits.LANDMARK_MOVES + 30):
        seat = game.to_move()[0]
        game.play(seat, rng.choice(game.legal_moves(seat)))
    seats = [Seat("Aino", device="a"), Seat(bot="random"), Seat(bot="random")]
    table = open_table(game, "", seats, ["a"], wait=True).table("id", 0)
    for entry in (seating.arrange(table, "a", 1, Rules(), None), Started()):
        table = table.after(entry, 0)
    after = table.after(take_backs.propose(table, "a", 0), 0)
    earlier = game.record() | {"moves": game.record()["moves"][: after.moves]}
    assert after.game.view(0) == paddlestar.from_record(earlier).view(0)
    shared = after.game.history
    for _ in range(after.moves - limits.LANDMARK_MOVES):
        shared = shared.before
    assert shared is table.landmarks[0][1].history


def test_a_log_from_the_first_release_still_opens():
    rows = [Row(*json.loads(line)) for line in STORED.read_text("utf-8").splitlines()]
    assert {row.kind for row in rows} == set(KINDS) - LATER_KINDS
    log = Log(rows[0])
    log.replay(rows[1:])
    assert [seat.name for seat in log.table.seats] == ["Bo", "Aino", "Okapi"]
    assert (log.table.ended, log.table.version, log.table.clock) == (True, len(rows), 60)
    voice = Voice(names=["Bo", "Aino", "Okapi"])
    for event in log.events(0)["events"]:
        if event["rule"] == "table":
            assert not voice.say(f"table.event.{event['kind']}", event).startswith("table.")


def test_every_kind_of_entry_has_a_stored_name():
    assert set(KINDS.values()) == set(Entry.__subclasses__())


def test_every_refusal_has_its_words():
    package = Path(tables.__file__).parent.parent
    source = "".join(
        file.read_text("utf-8")
        for folder in ("tables", "storage", "server")
        for file in (package / folder).rglob("*.py")
    )
    codes = set(re.findall(r'(?<!Value)Error\("(\w+)"', source))
    assert len(codes) > 40
    assert [code for code in codes if not Voice().knows(f"error.{code}")] == []
