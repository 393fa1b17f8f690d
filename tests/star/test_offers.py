"""What the offers tell a page that wants to save taps."""

from star.positions import offer, pawn, play, star


def test_a_walk_is_harmless_unless_it_costs_money():
    game = star("cairo", settings={"custom": [{"name": "Toll", "at": "egypt", "pay": 50}]})
    play(game, "roll", 5)
    assert offer(game, "go egypt.darfur.1")["harmless"]
    assert not offer(game, "go egypt")["harmless"]


def test_a_flight_is_not_harmless_and_nor_is_a_fare_that_could_be_avoided():
    game = star("tangier", rules=["mixed_travel"])
    assert not offer(game, "fly morocco")["harmless"]
    play(game, "roll", 5)
    assert not offer(game, "go canary-islands")["harmless"]


def test_where_to_stop_is_harmless_for_someone_who_owes_the_fare_anyway():
    game = star("cairo")
    play(game, "sail", 5)
    assert (offer(game, "go tunis")["price"], offer(game, "go tunis")["harmless"]) == (100, True)


def test_a_win_cannot_be_taken_back_and_so_is_not_harmless():
    game = star(pawn("cairo.egypt.1", has_star=True))
    play(game, "roll", 1)
    assert not offer(game, "go cairo")["harmless"]


def test_the_allowance_is_the_roll():
    game = star("cairo")
    play(game, "roll", 6)
    assert offer(game, "go egypt")["allowance"] == 6


def end_before(rival):
    game = star("cairo", rival)
    play(game, "roll", 1, "go cairo.egypt.1")
    return offer(game, "end")["next"]


def test_the_end_of_a_turn_names_the_roll_that_follows():
    assert end_before("tangier") == {"seat": 1, "move": "roll"}


def test_nobody_can_roll_a_turn_away_while_its_player_may_still_buy():
    game = star("cairo", "tangier")
    play(game, "roll", 4, "go egypt")
    assert offer(game, "end")["next"] is None


def test_no_roll_follows_for_someone_on_a_token_or_an_island():
    assert end_before("egypt") is None
    assert end_before("canary-islands") is None
