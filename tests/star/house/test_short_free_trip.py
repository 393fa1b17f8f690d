"""The free trip off an island ends at the next city."""

from star.positions import next_turn, pawn, play, star, targets

FREE = ["mixed_travel", "island_passage"]
SHORT = [*FREE, "short_free_trip"]


def ends(at, rules, roll=6, **belongings):
    game = star(pawn(at, **{"money": 0} | belongings), rules=rules)
    play(game, "roll", roll)
    return targets(game)


def test_the_free_trip_ends_at_the_next_city():
    assert ends("canary-islands", FREE) > {"tangier", "cape-verde"}
    assert ends("canary-islands", SHORT) == {"tangier", "cape-verde"}


def test_so_does_one_that_begins_in_the_middle_of_a_move():
    lost = ends("tamatave.cape-st-marie.3", FREE) - ends("tamatave.cape-st-marie.3", SHORT)
    assert lost
    assert "mozambique" not in lost


def test_it_holds_in_a_later_turn_and_is_over_in_the_city():
    game = star(pawn("canary-islands", money=0), rules=SHORT)
    play(game, "roll", 3, "go canary-islands~cape-verde.3")
    next_turn(game)
    play(game, "roll", 6)
    assert targets(game) == {"canary-islands", "cape-verde"}
    play(game, "go cape-verde")
    next_turn(game)
    play(game, "roll", 6)
    assert targets(game) == ends("cape-verde", FREE)


def test_whoever_pays_the_fare_goes_on_as_usual():
    assert ends("canary-islands", SHORT, money=100) == ends("canary-islands", FREE, money=100)


def test_spending_the_last_pound_on_the_fare_is_no_free_trip():
    game = star(pawn("canary-islands", money=100), rules=SHORT)
    play(game, "roll", 3, "go canary-islands~cape-verde.3")
    next_turn(game)
    play(game, "roll", 4)
    assert targets(game) == ends("canary-islands~cape-verde.3", FREE, roll=4)


def test_the_sailor_needs_no_charity():
    sailor = {"character": "sailor"}
    assert ends("canary-islands", SHORT, **sailor) == ends("canary-islands", FREE, **sailor)
