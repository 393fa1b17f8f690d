import pytest
from star.positions import card, money, pawn, play, star


def arrive(traveller, *others):
    game = star(traveller, *others, rules=["mozambique_aid"])
    return game, play(game, "roll", 1, "go mozambique")


def test_aid_goes_to_the_local_and_the_event_names_the_rule():
    game, events = arrive("daressalam-fork.mozambique.1", pawn("cairo", "local"))
    assert money(game) == [200, 400]
    paid = {"kind": "paid", "rule": "mozambique_aid", "seat": 0, "to": 1, "pounds": 100}
    assert paid.items() <= events[-1].items()


def test_aid_goes_to_the_bank_if_nobody_plays_the_local():
    game, _ = arrive("daressalam-fork.mozambique.1")
    assert money(game) == [200, 300]


def test_the_local_pays_none():
    game, _ = arrive(pawn("daressalam-fork.mozambique.1", "local"))
    assert money(game) == [300, 300]


def test_a_player_who_cannot_pay_it_all_pays_nothing_and_loses_a_turn():
    game, _ = arrive(pawn("daressalam-fork.mozambique.1", money=50))
    assert (card(game)["money"], card(game)["skip"]) == (50, 1)


def test_the_bandit_pays_aid_before_he_robs():
    game, _ = arrive(pawn("daressalam-fork.mozambique.1", "bandit", money=0), "mozambique")
    assert (money(game), card(game)["skip"]) == ([200, 100], 1)


@pytest.mark.parametrize(("passing", "left"), [(False, 300), (True, 200)])
def test_passing_through_is_free_unless_the_table_rules_otherwise(passing, left):
    game = star("daressalam-fork.mozambique.1", settings={"mozambique_aid.passing": passing})
    play(game, "roll", 2)
    move = next(each for each in game.offers(0) if each["path"][1] == "mozambique" != each["to"])
    play(game, move["move"])
    assert money(game)[0] == left
