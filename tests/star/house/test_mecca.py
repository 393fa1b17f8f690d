import pytest
from star.positions import (
    card,
    legal,
    offer,
    pawn,
    play,
    star,
)

from paddlestar.games.star.house.mecca import Mecca


def pilgrim(at, character=None):
    game = star(pawn(at, character), rules=["mecca"])
    game.book.need(Mecca).pilgrim.write(game, game.seats[0], 1)
    return game


def test_a_player_in_mecca_may_become_a_pilgrim():
    game = star("suakin", rules=["mecca"])
    play(game, "roll", 3, "go mecca", "convert")
    assert card(game)["pilgrim"]
    assert legal(game) == ["end", "praise"]


@pytest.mark.parametrize(
    ("city", "character", "lowest"),
    [("egypt", None, 3), ("congo", None, 4), ("egypt", "local", 2), ("congo", "local", 3)],
)
def test_a_pilgrims_try_needs_1_less_in_the_pilgrim_lands_and_adds_to_the_locals(
    city, character, lowest
):
    for face in (lowest - 1, lowest):
        game = pilgrim(city, character)
        play(game, "try", face)
        assert game.is_chance == (face == lowest)


def test_the_camp_pays_a_pilgrim_200_and_does_not_hold_them():
    game = pilgrim("sahara")
    play(game, "roll", 2, "go sahara.darfur.2")
    assert (card(game)["held"], card(game)["money"]) == (False, 500)


@pytest.mark.parametrize(("city", "skip"), [("egypt", 1), ("congo", 0)])
def test_a_6_in_the_pilgrim_lands_with_no_praise_costs_a_turn(city, skip):
    game = pilgrim(city)
    play(game, "try", 6, "token blank", "end")
    assert card(game)["skip"] == skip


def test_tintti_owes_praise_for_a_6_that_he_does_not_keep():
    game = pilgrim("cairo", "tintti")
    play(game, "roll", 6, 1, "keep second", "go cairo.egypt.1", "end")
    assert card(game)["skip"] == 1


def test_praise_settles_the_debt_even_outside_the_pilgrim_lands():
    game = pilgrim("darfur")
    play(game, "roll", 6, "go lake-victoria", "praise", "end")
    assert card(game)["skip"] == 0


@pytest.mark.parametrize(("city", "skip"), [("egypt", 0), ("congo", 1)])
def test_praise_that_is_not_owed_costs_a_turn_outside_the_pilgrim_lands(city, skip):
    game = pilgrim(city)
    play(game, "praise")
    assert card(game)["skip"] == skip


def test_praise_is_given_once_between_rolls_and_not_in_the_middle_of_a_move():
    game = pilgrim("cairo")
    play(game, "praise")
    assert "praise" not in legal(game)
    play(game, "roll", 1)
    assert "praise" not in legal(game)
    play(game, "go cairo.egypt.1")
    assert "praise" in legal(game)


def test_nothing_shows_that_praise_is_owed_and_the_turn_never_ends_by_itself():
    owing, clear = pilgrim("cairo"), pilgrim("cairo")
    play(owing, "roll", 6, "go egypt")
    play(clear, "roll", 5, "go egypt")
    assert (owing.view(), owing.offers(0)) == (clear.view(), clear.offers(0))
    assert offer(clear, "end")["by_hand"]
