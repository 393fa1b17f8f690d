import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paddlestar import RecordError, new_game
from paddlestar.files import read_record
from paddlestar.games.shelf import game_names

RECORD = """\
{"format": "paddlestar-record",
 "version": 1,
 "game": "niagara",
 "rules": {"split_points": true,
           "gems_per_site": 7},
 "seats": [{"name": "Väinö"},
           {"name": "Otter", "bot": "normal"}],
 "moves": [[1, "card 3"],
           [0, "card 5"],
           [0, "a 3 load purple"],
           [0, "end"]]}
"""


def edited(*changes):
    text = RECORD
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text.encode()


def faults(data):
    with pytest.raises(RecordError) as caught:
        read_record(data, "game.json")
    error = caught.value
    assert str(error).startswith("game.json")
    listed = [{"code": error.code, "args": error.details}, *error.details["other_faults"]]
    return [(fault["args"]["found_at"]["line"], fault["code"]) for fault in listed]


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("name", game_names())
def test_a_whole_game_reads_back_in_any_letter_case(name, case):
    rng = random.Random(1)
    game = new_game(name, 4, settings={"round_limit": 40})
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        game.play(
            seat, game.sample_chance(rng) if seat is None else rng.choice(game.legal_moves(seat))
        )
    typed = game.record() | {"moves": [[seat, case(move)] for seat, move in game.record()["moves"]]}
    assert read_record(json.dumps(typed).encode()) == game.record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_editor_may_have_saved_it(encoding):
    assert read_record(RECORD.replace("\n", "\r\n").encode(encoding)) == json.loads(RECORD)


@pytest.mark.parametrize(
    "change",
    [
        ('"gems_per_site": 7', '"Gems per site": "7"'),
        ("true", '"yes"'),
        ('"version": 1', '"Version": 1.0'),
        ('"niagara"', '"Niagara "'),
        ('[1, "card 3"]', '["1", " Card  3"]'),
        ('"Väinö"', '"Väinö", "bot": null'),
        ('"version": 1', '"version": 1, "note": "another program added this"'),
    ],
)
def test_it_may_be_typed_as_people_do(change):
    assert json.dumps(read_record(edited(change))) == json.dumps(json.loads(RECORD))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (("paddlestar-record", "chess"), (None, "not_a_record")),
        (('"version": 1', '"version": 2'), (2, "record_version")),
        (('"version": 1', '"version": true'), (2, "record_version")),
        (("niagara", "chess"), (3, "unknown_game")),
        (('"rules"', '"rule"'), (4, "unknown_key")),
        (('"rules"', '"settings"'), (4, "unknown_key")),
        (("7}", '7, "gems_per_site": 6}'), (5, "given_twice")),
        (("7}", "7,}"), (5, "record_not_json")),
        (('{"name": "Väinö"},', ""), (6, "record_rules")),
        (('{"name": "Väinö"}', '"Väinö"'), (6, "record_seat")),
        (("Otter", "\\ud800"), (7, "name_not_text")),
        (('[0, "card 5"]', '"card 5"'), (9, "record_entry")),
        (('[0, "card 5"]', '[7, "card 5"]'), (9, "record_move")),
        (("a 3 load", "a 6 load"), (10, "record_move")),
        (('"end"]]}\n', '"en'), (11, "json_unfinished")),
    ],
)
def test_a_fault_is_named_with_its_line(change, fault):
    assert faults(edited(change)) == [fault]


def test_all_faults_are_listed_at_once():
    damaged = edited(("split_points", "split_point"), ("7}", "-7}"), ('[0, "end"]', "[0]"))
    assert faults(damaged) == [(4, "unknown_setting"), (5, "out_of_range"), (11, "record_entry")]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (RECORD.encode() + b" " * 20_000_000, "file_too_large"),
        (b"[" * 1_000_000, "file_too_deep"),
        (b"[" * 100 + b"]" * 100, "file_too_deep"),
        (b"9" * 100_000, "number_too_long"),
        (b"[" + b"0," * 1_000_001 + b"0]", "too_many_values"),
        (b"[]", "not_a_record"),
        (b"", "file_empty"),
    ],
    ids=range(7),
)
def test_an_absurd_file_is_refused(data, code):
    assert faults(data) == [(None, code)]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(0, len(RECORD)), st.integers(0, 12), st.text('"[]{}:.,\\\n a1-', max_size=6))
def test_damage_gives_a_record_or_a_refusal(start, length, typed):
    try:
        outcome = read_record((RECORD[:start] + typed + RECORD[start + length :]).encode())["game"]
    except RecordError as error:
        outcome = str(error)
    assert outcome == "niagara" or " " in outcome
