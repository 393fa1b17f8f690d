from star.positions import card, legal, pawn, play, star, targets


def test_he_goes_2_further_on_a_path_at_least_half_by_sea():
    game = star(pawn("cairo", "sailor"), rules=["mixed_travel"])
    play(game, "roll", 1)
    assert targets(game) == {"cairo.egypt.1", "cairo~suakin.3", "tripoli-fork"}


def test_he_pays_no_fares():
    game = star(pawn("cairo", "sailor", money=0))
    play(game, "sail", 2, "go suakin")
    assert (card(game)["at"], card(game)["money"]) == ("suakin", 0)


def test_pirates_do_not_hold_the_sailor():
    game = star(pawn("st-helena~cape-fork.4", "sailor"))
    play(game, "roll", 1, "go st-helena~cape-fork.1")
    assert not card(game)["held"]


def test_the_camp_does():
    game = star(pawn("sahara", "sailor"))
    play(game, "roll", 2, "go sahara.darfur.2")
    assert card(game)["held"]


def test_in_congo_he_rolls_for_the_direction_and_then_to_move():
    game = star(pawn("congo", "sailor"))
    assert "sail" not in legal(game)
    play(game, "roll", 3, 2)
    assert targets(game) == {"congo.ocomba.2"}


def test_on_a_6_he_chooses_the_exit():
    game = star(pawn("congo", "sailor"))
    play(game, "roll", 6)
    assert targets(game, "exit") == set("12345")
    play(game, "exit 5", 1)
    assert targets(game) == {"congo~whalefish-bay.3"}


def test_he_goes_via_congo_with_the_steps_to_spare_and_no_bonus():
    game = star(pawn("congo.kandjama.1", "sailor"), "congo", rules=["mixed_travel"])
    play(game, "roll", 3)
    assert "congo.ocomba.2" not in targets(game)
    play(game, "via congo", 1)
    assert targets(game) == {"congo~slave-fork.2"}


def test_without_mixed_travel_a_sea_path_ends_in_congo():
    game = star(pawn("congo~slave-fork.1", "sailor"))
    play(game, "roll", 3)
    assert "congo" in targets(game)
    assert "via congo" not in legal(game)


def test_his_boost_adds_2_more_at_sea():
    game = star(pawn("cape-town", "sailor", special=True))
    play(game, "sail boost", 1)
    assert "cape-town~cape-st-marie.5" in targets(game)
