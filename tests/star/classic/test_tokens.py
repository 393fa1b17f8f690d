import pytest
from star.positions import (
    card,
    legal,
    pawn,
    play,
    star,
)


def test_a_player_who_arrives_on_a_token_may_buy_it_but_not_try():
    game = star("cairo")
    play(game, "roll", 4, "go egypt")
    assert legal(game) == ["buy", "end"]


@pytest.mark.parametrize(("face", "turns_it"), [(3, False), (4, True)])
def test_a_try_needs_a_4(face, turns_it):
    game = star("egypt")
    play(game, "try", face)
    assert game.is_chance == turns_it


def test_nobody_tries_and_buys_in_one_turn():
    game = star("egypt")
    play(game, "try", 1)
    assert legal(game) == ["end"]


@pytest.mark.parametrize(("gem", "pounds"), [("ruby", 1000), ("emerald", 600), ("topaz", 300)])
@pytest.mark.parametrize(("city", "times"), [("egypt", 1), ("gold-coast", 2)])
def test_gems_pay_and_twice_on_the_gold_coast(gem, pounds, city, times):
    game = star(pawn(city, money=100))
    play(game, "buy", f"token {gem}")
    assert card(game)["money"] == pounds * times


def test_a_robber_takes_everything():
    game = star(pawn("egypt", money=5000))
    play(game, "buy", "token robber")
    assert card(game)["money"] == 0


def test_a_horseshoe_is_late_only_if_the_star_was_found_before_it():
    game = star("egypt", "sahara", "tunis")
    for token in ("horseshoe", "star", "horseshoe"):
        play(game, "buy", f"token {token}", "end")
    assert [card(game, seat)["late_horseshoe"] for seat in range(3)] == [False, False, True]
    assert card(game, 1)["star"]


@pytest.mark.parametrize(("city", "skip"), [("slave-coast", 3), ("egypt", 0)])
def test_a_blank_delays_only_on_the_slave_coast(city, skip):
    game = star(city)
    play(game, "buy", "token blank")
    assert card(game)["skip"] == skip
