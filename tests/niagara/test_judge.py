"""The `normal` bot does what any sensible person would."""

import pytest
from niagara.positions import choosing, paddling

import paddlestar

THREE_RED = "red red red"


def choices(game):
    return {str(paddlestar.new_bot("normal", seed).choose(game, 0)) for seed in range(10)}


def test_it_plays_a_card_that_wins():
    assert choices(choosing("5 red", "lost", gems=THREE_RED)) <= {"card 5", "card 6"}


@pytest.mark.parametrize("split_points", [True, False])
def test_it_brings_a_gem_home(split_points):
    assert choices(paddling(3, "3 red", "lost", split_points=split_points)) == {"a dock"}


def test_it_steals_the_gem_that_it_needs():
    game = paddling(2, "4", "lost", rival=("2 red", "dock"), gems=THREE_RED)
    assert choices(game) == {"a 2 steal 1 red"}


def test_it_paddles_away_from_the_fall():
    assert choices(paddling(2, "7L", "lost", start_weather=1)) == {"a 5"}


def test_it_calms_the_river_for_a_canoe_in_danger():
    assert choices(paddling("cloud", "6L red", "lost")) == {"weather down"}


def test_it_buys_back_its_only_canoe_with_the_gem_that_it_misses_least():
    assert choices(choosing("lost", "lost", gems=f"{THREE_RED} blue")) == {"buy blue"}


def test_its_first_card_cannot_be_foretold():
    assert len(choices(choosing(players=4))) > 1
