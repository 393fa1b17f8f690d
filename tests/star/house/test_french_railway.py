from star.positions import card, legal, play, star


def test_a_horseshoe_carries_the_player_to_the_other_cape_to_buy_or_try_once():
    game = star("cape-verde", rules=["french_railway"])
    play(game, "buy", "token horseshoe")
    assert (card(game)["at"], legal(game)) == ("cape-guardafui", ["buy", "end", "try"])
    play(game, "try", 1)
    assert legal(game) == ["end"]


def test_a_horseshoe_there_carries_them_back():
    game = star("cape-guardafui", rules=["french_railway"])
    play(game, "buy", "token horseshoe", "buy", "token horseshoe")
    assert (card(game)["at"], legal(game)) == ("cape-guardafui", ["end"])
