"""Records that earlier versions wrote must open for ever. No file in `records/` may change."""

import json
from pathlib import Path

import pytest

import paddlestar
from paddlestar.files import load_record
from paddlestar.games.shelf import find_box, game_names

FOLDER = Path(__file__).parent / "records"
RECORDS = sorted(file for file in FOLDER.glob("*.json") if ".end" not in file.suffixes)


def part_of(seen, like):
    """What a view has under the keys of an older one."""
    if isinstance(like, dict):
        return {key: part_of(seen[key], value) for key, value in like.items()}
    if isinstance(like, list):
        return [part_of(*pair) for pair in zip(seen, like, strict=True)]
    return seen


def test_there_are_records_of_every_game():
    assert {load_record(file)["game"] for file in RECORDS} == set(game_names())


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_it_opens_whole_and_ends_as_it_did(file):
    written = json.loads(file.read_bytes())
    end = json.loads(file.with_suffix(".end.json").read_bytes())
    game = paddlestar.from_record(load_record(file))
    assert part_of(game.record(), written) == written
    assert part_of({"view": game.view(), "winners": game.winners}, end) == end


@pytest.mark.parametrize("name", game_names())
def test_the_frozen_table_fills_in_every_setting(name):
    box = find_box(name)
    assert box.first_release().keys() == box.settings.keys()
