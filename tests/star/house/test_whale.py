from star.positions import card, legal, play, star


def test_a_player_who_would_arrive_on_the_whale_arrives_in_tamatave():
    game = star("st-helena~cape-fork.4", rules=["whale"])
    play(game, "roll", 1, "go st-helena~cape-fork.5")
    assert (card(game)["at"], legal(game)) == ("tamatave", ["buy", "end"])


def test_the_whale_can_lie_elsewhere_and_swim_elsewhere():
    game = star(
        "st-helena~cape-fork.4", settings={"whale.at": "st-helena~cape-fork.3", "whale.to": "tunis"}
    )
    play(game, "roll", 1, "go st-helena~cape-fork.3")
    assert card(game)["at"] == "tunis"
    assert game.rulebook.box.board(game.settings)["marks"]["whale"] == ["st-helena~cape-fork.3"]
