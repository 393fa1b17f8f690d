import pytest
from star.positions import (
    card,
    legal,
    money,
    pawn,
    play,
    star,
    targets,
)


@pytest.mark.parametrize(
    ("start", "trap"),
    [
        ("sahara.darfur.1", "sahara.darfur.2"),
        ("sahara.darfur.3", "sahara.darfur.2"),
        ("verde-fork~st-helena.7", "verde-fork~st-helena.8"),
        ("st-helena", "verde-fork~st-helena.8"),
        ("st-helena~cape-fork.2", "st-helena~cape-fork.1"),
        ("st-helena", "st-helena~cape-fork.1"),
    ],
)
def test_the_camp_and_both_pirate_dots_hold_from_either_side(start, trap):
    game = star(start)
    play(game, "sail" if start == "st-helena" else "roll", 1, f"go {trap}")
    assert card(game)["held"]


def test_nothing_happens_on_a_space_that_is_only_passed():
    game = star("sahara")
    play(game, "roll", 3, "go sahara.darfur.3")
    assert not card(game)["held"]


def test_a_1_or_2_frees_a_held_player_who_moves_by_that_roll():
    game = star(pawn("sahara.darfur.2", held=True))
    play(game, "roll", 2)
    assert targets(game) == {"sahara", "sahara.darfur.4"}


def test_on_a_3_a_held_player_stays_held():
    game = star(pawn("sahara.darfur.2", held=True))
    play(game, "roll", 3)
    assert (legal(game), card(game)["held"]) == (["end"], True)


def test_cape_town_pays_500_to_the_first_to_arrive():
    game = star("ocomba", "ocomba")
    play(game, "fly cape-town", "end", "fly cape-town")
    assert money(game) == [500, 0]


@pytest.mark.parametrize(
    ("belongings", "winners"),
    [
        ({"has_star": True}, [0]),
        ({"has_late_horseshoe": True}, [0]),
        ({"horseshoes": 1}, []),
    ],
)
@pytest.mark.parametrize(("start", "home"), [("suakin", "cairo"), ("morocco", "tangier")])
def test_the_star_or_a_late_horseshoe_wins_at_either_start(belongings, winners, start, home):
    game = star(pawn(start, **belongings))
    play(game, f"fly {home}")
    assert (list(game.winners), game.is_over) == (winners, bool(winners))
