"""A sixth player may sit down."""

import pytest
from niagara.positions import choose, choosing, legal

import paddlestar
from paddlestar.games.niagara.river import GEM_NAMES
from paddlestar.games.shelf import find_box

SIX = {"six_players": True}


@pytest.mark.parametrize(("settings", "most"), [({}, 5), (SIX, 6)])
def test_the_table_has_five_seats_and_a_sixth_only_with_the_rule(settings, most):
    box = find_box("niagara")
    assert box.seats_allowed(box.settle(None, settings)) == most
    assert paddlestar.new_game("niagara", most, settings=settings).players == most
    with pytest.raises(paddlestar.RulesError, match=f"takes 2 to {most} players"):
        paddlestar.new_game("niagara", most + 1, settings=settings)


def test_the_sixth_player_can_be_robbed():
    game = choosing("5", players=6, **SIX)
    game.at[10], game.cargo[10] = 3, GEM_NAMES.index("red")
    choose(game, 2, 1, 1, 1, 1, 1)
    assert "a 3 steal 5 red" in legal(game)


@pytest.mark.parametrize("preset", ["swedish", "publisher"])
def test_six_bots_play_to_a_win_that_can_be_replayed(preset):
    game = paddlestar.new_game("niagara", 6, preset, SIX)
    bots = [paddlestar.new_bot(level, 1) for level in ["easy", *["normal"] * 5]]
    while not game.is_over:
        seat = game.to_move()[0]
        game.play(seat, bots[seat].choose(game, seat))
    assert game.winners
    assert paddlestar.from_record(game.record()).view() == game.view()
