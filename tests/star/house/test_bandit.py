from star.positions import card, money, pawn, play, star, targets


def test_on_arriving_he_takes_half_of_each_purse_rounded_up_even_in_cairo():
    game = star(pawn("suakin", "bandit"), "cairo", pawn("cairo", money=1000))
    play(game, "fly cairo")
    assert money(game) == [700, 100, 500]


def test_a_table_can_make_the_starts_a_shelter():
    game = star(pawn("suakin", "bandit"), "cairo", settings={"bandit.starts_shelter": True})
    play(game, "fly cairo")
    assert money(game) == [0, 300]


def test_only_his_own_arrival_robs():
    game = star(pawn("suakin", money=800), pawn("cairo", "bandit"))
    play(game, "fly cairo")
    assert money(game) == [500, 300]


def test_a_robber_takes_half_of_his_money_rounded_down():
    game = star(pawn("egypt", "bandit", money=400))
    play(game, "buy", "token robber")
    assert card(game)["money"] == 200


def test_he_comes_to_anothers_robber_for_half_of_the_loss_and_robs_nobody_else():
    bandit = pawn("sahara.darfur.2", "bandit", money=0, held=True, skip=1)
    game = star(pawn("egypt", money=400), bandit, "egypt")
    play(game, "buy", "token robber")
    assert money(game) == [0, 200, 300]
    assert [card(game, 1)[key] for key in ("at", "held", "skip")] == ["egypt", False, 1]


def test_he_takes_all_that_tintti_loses():
    game = star(pawn("egypt", "tintti", money=1000), pawn("cairo", "bandit", money=0))
    play(game, "buy", "token robber")
    assert money(game) == [400, 500]


def test_a_bandit_who_has_won_no_longer_comes():
    game = star(pawn("suakin", "bandit", has_star=True), "egypt", rules=["finish_round"])
    play(game, "fly cairo", "buy", "token robber")
    assert (card(game)["at"], money(game)) == ("cairo", [0, 0])


def test_a_hijack_goes_exactly_two_hops_for_400():
    game = star(pawn("cairo", "bandit", special=True), "tangier")
    assert targets(game, "hijack") == {"darfur", "lake-victoria"}
    play(game, "hijack darfur")
    assert (card(game)["at"], card(game)["money"]) == ("darfur", 600)
