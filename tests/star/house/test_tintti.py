import pytest
from star.positions import (
    card,
    legal,
    next_turn,
    offer,
    pawn,
    play,
    skips,
    star,
    targets,
)

import paddlestar


@pytest.mark.parametrize(("kept", "end"), [("first", "cairo.egypt.1"), ("second", "cairo.egypt.3")])
def test_he_rolls_twice_and_keeps_either(kept, end):
    game = star(pawn("cairo", "tintti"))
    play(game, "roll", 1, 3)
    assert offer(game, f"keep {kept}")["reaches"] == [end]
    play(game, f"keep {kept}")
    assert targets(game) == {end}


def test_he_rolls_twice_when_held_too():
    game = star(pawn("sahara.darfur.2", "tintti", held=True))
    play(game, "roll", 5, 2, "keep second")
    assert not card(game)["held"]


def test_only_the_kept_roll_can_be_lucky():
    game = star(pawn("cairo", "tintti"), rules=["calculator_die", "lucky_rolls"])
    play(game, "roll", "ran 0.000", "ran 0.600", "keep second")
    assert card(game)["money"] == 300


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ("0.230", "0.218", True),
        ("0.230", "0.600", False),
        ("0.002", "0.004", True),  # both dismal
        ("0.000", "0.004", False),  # the same face, and two different prizes
    ],
)
def test_the_offers_say_whether_the_two_rolls_come_to_the_same(first, second, alike):
    game = star(pawn("cairo", "tintti"), rules=["calculator_die", "lucky_rolls"])
    play(game, "roll", f"ran {first}", f"ran {second}")
    assert [offer(game, f"keep {each}")["alike"] for each in ("first", "second")] == [alike] * 2


def test_a_robber_takes_half_of_his_money_rounded_up():
    game = star(pawn("egypt", "tintti", money=400))
    play(game, "buy", "token robber")
    assert card(game)["money"] == 100


def test_milou_takes_every_branch_of_a_fork_as_far_as_the_face():
    others = ["kandjama-fork.darfur.1", "slave-coast.kandjama-fork.2", "kandjama-fork.darfur.2"]
    game = star(pawn("kandjama", "tintti", special=True), *others)
    play(game, "milou kandjama-fork.kandjama.1", 3)
    assert (skips(game), card(game)["money"]) == ([0, 1, 1, 0], 900)
    assert "roll" in legal(game)


def test_milou_goes_only_where_a_6_would_reach_somebody_and_never_through_a_start():
    tintti = pawn("cairo.egypt.2", "tintti", special=True)
    game = star(tintti, "cairo~suakin.1", "cairo", "egypt")
    assert targets(game, "milou") == {"cairo.egypt.3"}


def test_milou_goes_every_2_turns():
    game = star(pawn("sahara", "tintti", special=True), "sahara.darfur.5")
    play(game, "milou sahara.darfur.1", 1)
    next_turn(game)
    assert not targets(game, "milou")
    next_turn(game)
    assert targets(game, "milou")


LEFT, FURTHER_LEFT = "kandjama-fork.darfur.1", "kandjama-fork.darfur.2"
RIGHT = "slave-coast.kandjama-fork.2"


def one_branch(face, *others):
    tintti = pawn("kandjama", "tintti", special=True)
    game = star(tintti, *others, settings={"tintti.one_branch": True})
    play(game, "milou kandjama-fork.kandjama.1", face)
    return game


def test_with_one_branch_tintti_chooses_it_after_the_roll():
    game = one_branch(4, LEFT, RIGHT, FURTHER_LEFT)
    assert legal(game) == [f"chase {FURTHER_LEFT}", f"chase {RIGHT}"]
    play(game, f"chase {FURTHER_LEFT}")
    assert skips(game) == [0, 1, 0, 1]
    assert "roll" in legal(game)


def test_he_is_not_asked_if_one_branch_has_everyone_in_range():
    game = one_branch(4, LEFT, FURTHER_LEFT)
    assert (skips(game), targets(game, "chase")) == ([0, 1, 1], set())


def test_nor_if_milou_reaches_nobody():
    game = one_branch(2, LEFT, RIGHT)
    assert (skips(game), targets(game, "chase")) == ([0, 0, 0], set())


def test_a_bot_sends_milou_after_the_star():
    game = one_branch(4, LEFT, pawn(RIGHT, has_star=True), FURTHER_LEFT)
    assert str(paddlestar.new_bot("normal", 1).choose(game, 0)) == f"chase {RIGHT}"
