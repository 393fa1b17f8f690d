"""Trained agents depend on the action numbers and the observations, so `frozen/` never changes.

It has a file for each preset, with a line for each number of players.
"""

import json
from pathlib import Path

import pytest

import paddlestar
from paddlestar.games.shelf import find_box, game_names
from paddlestar.pettingzoo import env

FROZEN = Path(__file__).parent / "frozen"
PRESETS = [(game, preset) for game in game_names() for preset in find_box(game).presets]


def tables(game, preset):
    lines = (FROZEN / f"{game}-{preset}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_moves_and_the_layout_keep_their_numbers(game, preset):
    for table in tables(game, preset):
        moves = paddlestar.new_game(game, table["players"], preset).all_moves()
        assert [str(move) for move in moves] == table["all_moves"].split(",")
        layout = env(game, table["players"], preset).unwrapped.layout
        assert {name: [at.start, at.stop] for name, at in layout.items()} == table["layout"]


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_same_positions_give_the_same_observations(game, preset):
    for table in tables(game, preset):
        encode = env(game, table["players"], preset).unwrapped.encode
        record = paddlestar.new_game(game, table["players"], preset).record()
        for frozen in table["observations"]:
            position = paddlestar.from_record(
                record | {"moves": table["played"][: frozen["after"]]}
            )
            numbers = encode(position.view(frozen["seat"]), frozen["seat"], [])["observation"]
            found = {str(at): float(numbers[at]) for at in numbers.nonzero()[0]}
            assert found == pytest.approx(frozen["nonzero"], abs=1e-5)
