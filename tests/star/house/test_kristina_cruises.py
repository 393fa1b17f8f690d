from star.positions import card, legal, play, star


def test_the_ship_is_a_stop_three_steps_on_foot_from_tangier_with_nothing_aboard():
    game = star("tangier", rules=["kristina_cruises"])
    play(game, "roll", 5, "go kristina-cruises")
    assert (legal(game), card(game)["money"]) == (["end"], 300)
