"""The types of what the page is sent are true, and the page's copy of them is current."""

import json
import runpy
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec
import pytest
from samples import uncompiled

import paddlestar
from paddlestar.games.shelf import find_box, game_names
from paddlestar.tables import views
from paddlestar.tables.actions.opening import open_table
from paddlestar.tables.games import rules_for, shelf
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import Seat
from paddlestar.tables.wire import RulesReply, Shelf, Snapshot

pytestmark = uncompiled
PRESETS = [(game, preset) for game in game_names() for preset in find_box(game).presets]


def assert_is(kind, value):
    """Converting drops a field that the type lacks, and refuses one that is missing or wrong."""
    sent = json.loads(json.dumps(value))
    assert msgspec.to_builtins(msgspec.convert(sent, kind)) == sent


def test_the_pages_declarations_are_current():
    made = runpy.run_path(Path(__file__).parents[1] / "scripts/wire_types.py")["declarations"]()
    stale = [file for file, text in made.items() if file.read_text("utf-8") != text]
    assert len(made) == 3 + len(game_names())  # with the tables', the groups' and the editor's
    assert stale == [], "Run scripts/wire_types.py"


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_views_offers_and_boards_are_what_their_types_say(name, preset):
    wire = import_module(f"paddlestar.games.{name}.wire")
    view, offer, board = (getattr(wire, name.title() + it) for it in ("View", "Offer", "Board"))
    box, rng, bot = find_box(name), Random(1), paddlestar.new_bot("easy", 1)
    game = paddlestar.new_game(name, box.most_players, preset)
    assert_is(board, box.board(game.settings))
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        assert_is(view, game.view(seat))
        assert_is(list[offer], game.offers(seat or 0))
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat))


@pytest.mark.parametrize("name", game_names())
def test_a_tables_replies_are_what_their_types_say(name):
    seats = [Seat("Aino", device="a"), Seat(bot="random")]
    table = open_table(paddlestar.new_game(name, 2), "", seats, ["a"]).table("id", 0)
    snapshot = json.loads(views.snapshot(table, "a", 0, build=""))
    snapshot["decision"]["offers"] = []  # they have the game's own fields, which are checked above
    assert_is(Snapshot, snapshot)
    assert_is(RulesReply, rules_for(Rules(name), 3))
    assert_is(Shelf, shelf())
