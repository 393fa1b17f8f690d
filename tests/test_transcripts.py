"""Whole games by a second, plain implementation of the rulebooks. The engine must agree."""

import pytest
from samples import TRANSCRIPTS

import paddlestar


def position(view, like):
    """The keys of a view that a transcript's position has. Counts of gems are compared whole."""
    players = [
        {key: seen[key] for key in expected}
        for seen, expected in zip(view["players"], like["players"], strict=True)
    ]
    return {key: view[key] for key in like} | {"players": players}


def test_every_transcript_is_here():
    assert len(TRANSCRIPTS) == 236


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda transcript: transcript["name"])
def test_the_engine_agrees(transcript):
    game = paddlestar.new_game(
        transcript["game"], transcript["players"], transcript["preset"], transcript["settings"]
    )
    for number, step in enumerate(transcript["steps"]):
        seat = step.get("seat")
        if "position" in step:
            assert position(game.view(), step["position"]) == step["position"], number
        assert game.is_chance == (seat is None), number
        if seat is not None:
            assert sorted(map(str, game.legal_moves(seat))) == step["legal"], number
        game.play(seat, step["move"], [])
    assert position(game.view(), transcript["position"]) == transcript["position"]
    assert game.is_over
    assert list(game.winners) == transcript["winners"]
