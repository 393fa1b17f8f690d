from star.positions import card, legal, offer, pawn, play, star, targets


def test_the_choice_of_an_end_is_a_move_even_when_there_is_only_one():
    game = star("cairo")
    play(game, "roll", 2)
    assert legal(game) == ["go cairo.egypt.2"]


def test_a_path_takes_the_whole_allowance_or_ends_at_a_stop_and_never_turns_back():
    game = star("cairo")
    play(game, "roll", 6)
    assert targets(game) == {"egypt", "egypt.darfur.2", "tripoli.egypt.4"}


def test_a_sea_path_ends_at_the_first_stop():
    game = star("tangier")
    play(game, "sail", 6)
    assert targets(game) == {"canary-islands", "tunis"}


def test_at_sea_a_roll_goes_in_either_direction_and_costs_nothing():
    game = star(pawn("cairo~suakin.2", money=0))
    play(game, "roll", 3)
    assert targets(game) == {"cairo", "suakin"}


def test_there_is_no_roll_from_a_city_with_no_land_route():
    assert "roll" not in legal(star("canary-islands"))


def test_the_fare_is_paid_with_the_go():
    game = star("cairo")
    play(game, "sail", 1)
    assert card(game)["money"] == 300
    play(game, "go cairo~suakin.1")
    assert card(game)["money"] == 200


def test_nobody_sails_without_the_fare_and_they_are_told_why():
    game = star(pawn("cairo", money=0))
    assert "sail" not in legal(game)
    assert (offer(game, "sail")["why"], offer(game, "sail")["fare"]) == (
        "star.why.fare_penniless",
        100,
    )


def test_with_no_end_to_go_to_the_player_stays():
    game = star(pawn("st-helena", money=0), rules=["mixed_travel"])
    play(game, "roll", 3)
    assert legal(game) == ["stay"]


def test_an_offer_shows_the_path_and_what_would_happen_there():
    game = star("sahara")
    play(game, "roll", 2)
    to_camp = offer(game, "go sahara.darfur.2")
    assert to_camp["path"] == ["sahara", "sahara.darfur.1", "sahara.darfur.2"]
    assert [event["kind"] for event in to_camp["preview"]] == ["walked", "held"]
