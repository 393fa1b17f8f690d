import pytest
from star.positions import (
    card,
    money,
    next_turn,
    offer,
    pawn,
    play,
    star,
    targets,
)


def after_a_ruby(*pawns, bank, rules=()):
    game = star(*pawns, rules=rules, settings={"bank_crisis.bank": bank})
    play(game, "try", 6, "token ruby")
    return game


def in_crisis(player, *others, rules=()):
    """The player's next turn, with £1000."""
    game = after_a_ruby(player, *others, bank=1500, rules=rules)
    assert game.view()["crisis"]
    next_turn(game)
    game.seats[0].money = 1000
    return game


@pytest.mark.parametrize(("bank", "purses"), [(1700, [1300, 300]), (1600, [0, 0]), (700, [0, 0])])
def test_everyone_is_ruined_when_the_bank_must_pay_all_that_it_holds(bank, purses):
    game = after_a_ruby("egypt", bank=bank)
    assert (money(game), game.view()["crisis"]) == (purses, purses == [0, 0])


@pytest.mark.parametrize(("before", "after"), [(2000, 2500), (5000, 3000)])
def test_the_baron_gets_what_the_bank_holds_and_keeps_up_to_3000(before, after):
    game = after_a_ruby(pawn("egypt", "baron", money=before), bank=before + 800)
    assert money(game) == [after, 0]


@pytest.mark.parametrize(
    ("move", "price"),
    [
        ("fly suakin", 600),
        ("hijack cairo", 800),
        ("train victoria-falls", 200),
        ("bomb cairo", 400),
    ],
)
def test_prices_double(move, price):
    game = in_crisis(
        pawn("lake-victoria", "bandit", special=True), rules=["victoria_railway", "bombs"]
    )
    play(game, move)
    assert card(game)["money"] == 1000 - price


@pytest.mark.parametrize(("shot", "price"), [("fire far", 200), ("fire sure", 400)])
def test_a_paid_shot_doubles(shot, price):
    game = in_crisis(pawn("egypt", "livingstone", special=True), "darfur")
    play(game, "roll", 1, "go egypt.darfur.1", "shoot", 1, 1, shot)
    assert card(game)["money"] == 1000 - price


def test_the_casino_closes():
    assert not targets(in_crisis("ain-galaka", rules=["casino"]), "bet")


def test_a_later_crisis_takes_the_money_again_but_does_not_double_again():
    game = in_crisis("ocomba")
    game.seats[1].money = 400
    play(game, "fly darfur", "buy", "token ruby")
    next_turn(game)
    assert (money(game), offer(game, "fly suakin")["price"]) == ([0, 0], 600)
