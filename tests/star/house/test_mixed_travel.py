from star.positions import card, legal, pawn, play, star, targets


def test_there_is_no_sail_and_roll_is_legal_everywhere():
    assert legal(star("canary-islands", rules=["mixed_travel"], face_down=[])) == ["roll"]


def test_each_step_from_a_city_onto_the_sea_costs_a_fare_also_in_passing():
    game = star("tangier", rules=["mixed_travel"])
    play(game, "roll", 4, "go canary-islands~cape-verde.1")
    assert card(game)["money"] == 100


def test_a_path_that_the_player_cannot_pay_for_is_not_legal():
    game = star(pawn("tangier", money=100), rules=["mixed_travel"])
    play(game, "roll", 4)
    assert "canary-islands~cape-verde.1" not in targets(game)
    assert "tunis.tripoli.1" in targets(game)


def test_the_cheapest_of_several_paths_counts():
    game = star("tangier", rules=["mixed_travel"])
    play(game, "roll", 5, "go tunis")
    assert card(game)["money"] == 300
