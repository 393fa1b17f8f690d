import pytest
from star.positions import (
    card,
    play,
    star,
    targets,
)

from paddlestar import IllegalMove


def test_a_step_goes_from_one_space_to_the_next():
    game = star("sahara.darfur.4")
    play(game, "roll", 1)
    assert targets(game) == {"sahara.darfur.3", "sahara.darfur.5"}


def test_players_may_share_a_space():
    game = star("sahara.darfur.4", "sahara.darfur.5")
    play(game, "roll", 1, "go sahara.darfur.5")
    assert card(game, 0)["at"] == card(game, 1)["at"]


def test_a_fork_counts_as_one_dot():
    game = star("tangier")
    play(game, "roll", 3)
    assert targets(game) == {
        "morocco",
        "morocco.cape-verde.1",
        "morocco-fork.sahara.2",
        "tangier.tunis.3",
    }


def test_two_forks_side_by_side_are_two_steps():
    game = star("mozambique")
    play(game, "roll", 4)
    assert {"dragon-fork.victoria-falls.1", "congo.mozambique-fork.6"} <= targets(game)
    assert "victoria-falls" not in targets(game)


def test_an_extra_route_is_closed_while_its_rule_is_off():
    assert "go mecca" not in map(str, star("suakin").all_moves())


def test_flights_go_both_ways():
    assert "suakin" in targets(star("cairo"), "fly")
    assert "cairo" in targets(star("suakin"), "fly")


def test_thirty_tokens_lie_in_the_cities_but_for_the_starts():
    view = star("cairo").view()
    assert len(view["face_down"]) == 30
    assert not {"cairo", "tangier"} & set(view["face_down"])
    assert view["tokens_left"] == {
        "star": 1,
        "ruby": 2,
        "emerald": 3,
        "topaz": 4,
        "robber": 3,
        "horseshoe": 5,
        "blank": 12,
    }


def test_a_token_is_drawn_by_the_odds_of_what_is_left():
    game = star("egypt", "sahara")
    play(game, "buy", "token star", "end", "buy")
    odds = {str(move): chance for move, chance in game.chance_outcomes()}
    assert odds["token ruby"] == 2 / 29
    assert "token star" not in odds
    with pytest.raises(IllegalMove):
        play(game, "token star")
