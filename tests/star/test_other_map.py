"""The map is a value: a game on another one needs nothing of Africa's."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pytest
from samples import box_with

import paddlestar
from paddlestar.engine.listing import PLUGINS
from paddlestar.games.star.box import StarBox
from paddlestar.games.star.map import Map
from paddlestar.plugin import SPACE, StarRule

TOWNS = ["harbour", "cairo", *(f"town-{number}" for number in range(30))]


def road(number, start, end):
    dots = [{"id": f"{start}.{end}.1", "x": 20 * number + 10, "y": 0}]
    return {"from": start, "to": end, "kind": "land", "dots": dots}


RING = Map(
    {
        "view_box": [0, 0, 700, 100],
        "places": [
            {"id": town, "kind": "start" if number < 2 else "city", "x": 20 * number, "y": 0}
            for number, town in enumerate(["cairo", "harbour", *TOWNS[2:]])
        ],
        "routes": [road(n, *ends) for n, ends in enumerate(pairwise([*TOWNS, TOWNS[0]]))],
        "flights": [["harbour", "town-15"]],
        "marks": {},
    }
)


def play_out(box, level, **settings):
    game, rng = box.new_game(3, box.settle("classic", settings)), Random(1)
    bot = paddlestar.new_bot(level, 1)
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat))
    return game


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_finish_a_game_on_it(level):
    game = play_out(StarBox(RING), level)
    assert game.view()["players"][game.winners[0]]["at"] in ("harbour", "cairo")
    assert "go tangier" not in map(str, game.all_moves())


def test_the_page_is_sent_that_map():
    box = StarBox(RING)
    assert {place["id"] for place in box.board(box.settle("classic"))["places"]} == set(TOWNS)


def test_space_matches_only_a_place_of_the_same_name():
    matches = set()

    @dataclass
    class Spy(StarRule):
        def arrived(self, game, player):
            here = game.map.ids[player.space]
            matches.update((name, here) for name, space in SPACE.items() if player.at == space)

    play_out(box_with(StarBox(RING), Spy, PLUGINS), "random")
    assert matches == {("cairo", "cairo")}
