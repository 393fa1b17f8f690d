from star.positions import card, legal, pawn, play, star, targets


def test_a_player_aboard_may_become_a_free_character_once_a_turn():
    aboard = pawn("st-helena~ss-tasa-arvo.2", "local", horseshoes=2)
    game = star(aboard, pawn("cairo", "bandit"), rules=["ss_tasa_arvo"])
    play(game, "roll", 1, "go ss-tasa-arvo")
    assert targets(game, "morph") == {"sailor", "livingstone", "baron", "tintti"}
    play(game, "morph baron")
    assert (card(game)["character"], card(game)["horseshoes"]) == ("baron", 2)
    assert legal(game) == ["end"]


def test_leaving_the_ship_costs_no_fare():
    game = star(pawn("ss-tasa-arvo", money=0), rules=["ss_tasa_arvo"])
    play(game, "roll", 3)
    assert targets(game) == {"st-helena"}
