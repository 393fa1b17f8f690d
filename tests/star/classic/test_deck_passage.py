from star.positions import card, legal, next_turn, pawn, play, star, targets


def test_only_those_who_cannot_pay_the_fare_work_the_passage():
    assert "deck" in legal(star(pawn("cairo", money=0)))
    assert "deck" not in legal(star(pawn("cairo", money=100)))


def test_a_player_with_no_money_gets_off_an_island_two_steps_a_turn():
    game = star(pawn("canary-islands", money=0))
    play(game, "deck")
    assert targets(game) == {"tangier~canary-islands.1", "canary-islands~cape-verde.2"}
    play(game, "go tangier~canary-islands.1")
    next_turn(game)
    assert legal(game) == ["deck"]
    play(game, "deck", "go tangier")
    assert (card(game)["on_deck"], card(game)["money"]) == (False, 0)


def test_a_held_deck_hand_rolls_to_be_freed_and_then_goes_two_steps():
    game = star(pawn("st-helena~cape-fork.1", held=True, on_deck=True))
    assert legal(game) == ["roll"]
    play(game, "roll", 1)
    assert targets(game) == {"st-helena", "st-helena~cape-fork.3"}
