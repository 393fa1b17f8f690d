from star.positions import card, legal, play, star


def test_a_player_who_would_arrive_on_the_whale_arrives_in_tamatave():
    game = star("st-helena~cape-fork.4", rules=["whale"])
    play(game, "roll", 1, "go st-helena~cape-fork.5")
    assert (card(game)["at"], legal(game)) == ("tamatave", ["buy", "end"])
