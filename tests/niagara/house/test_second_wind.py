from random import Random

import pytest
from niagara.positions import (
    canoes,
    choose,
    choosing,
    gems,
    idle_round,
    legal,
    offer,
    paddling,
    play,
)

import paddlestar
from paddlestar.texts.voice import Voice

ON = {"second_wind": True}
UNSHARED = {**ON, "split_points": False}


def left(game, viewer=None):
    return [player["house"]["second_wind"]["left"] for player in game.view(viewer)["players"]]


def why_barred(game):
    assert "wind" not in legal(game)
    key = offer(game, "wind")["why"]
    assert Voice().knows(key)
    return key.removeprefix("niagara.why.")


def normal_move(game):
    return str(paddlestar.new_bot("normal", seed=0).choose(game, 0))


def test_it_is_off_by_default():
    assert "wind" not in [each["move"] for each in paddling(3).offers(0)]


def test_it_adds_a_point_that_must_be_spent():
    game = paddling(3, **ON)
    play(game, "wind")
    assert game.view()["turn"]["points"] == 4
    assert "a 4" in legal(game)
    assert not {"a 3", "end"} & set(legal(game))


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_everyone_sees_how_many_each_player_has_left(viewer):
    game = paddling(3, **ON)
    assert left(game, viewer) == [2, 2]
    play(game, "wind")
    assert left(game, viewer) == [1, 2]


def test_the_log_says_when_one_is_used():
    (event,) = play(paddling(3, **ON), "wind")
    said = Voice(names=["Ann", "Bo"]).narrate("niagara", event)
    assert said == "Ann uses a second wind to add one point, and has one use left."


def test_it_is_used_at_most_once_in_a_turn():
    game = paddling(2, **ON)
    play(game, "wind")
    assert why_barred(game) == "wind_used"


@pytest.mark.parametrize("uses", [1, 2])
def test_it_comes_back_in_a_later_turn_only_if_one_is_left(uses):
    game = paddling(2, **ON, **{"second_wind.uses": uses})
    play(game, "wind")
    idle_round(game)
    choose(game, 1, "cloud")
    play(game, "weather down")
    assert ("wind" in legal(game)) == (uses == 2)


def test_it_is_only_for_the_player_in_turn():
    assert "wind" not in legal(choosing(**ON))
    assert legal(paddling(3, **ON), seat=1) == []


def test_it_needs_a_number_and_a_canoe():
    assert "wind" not in legal(paddling("cloud", **ON))
    assert "wind" not in legal(paddling(3, "lost", "lost", **ON))


def test_it_comes_before_the_first_trip():
    game = paddling(3, "3", "4", **ON)
    play(game, "a 2")
    assert "wind" not in legal(game)


@pytest.mark.parametrize("highest", [3, 6, 7])
def test_it_cannot_raise_the_highest_card(highest):
    assert why_barred(paddling(highest, highest_card=highest, **ON)) == "wind_highest"


def test_unshared_each_canoe_gets_the_higher_number():
    game = paddling(2, "4", "5", **UNSHARED)
    play(game, "wind", "a 1", "b 2")
    assert canoes(game) == ("1", "2")


def test_it_can_be_taken_back():
    game = paddling(3, **ON)
    play(game, "wind")
    assert (game.retractable(0), game.retractable(1)) == (0, None)


@pytest.mark.parametrize("settings", [ON, UNSHARED])
def test_normal_uses_it_to_bring_a_gem_home(settings):
    game = paddling(4, "5 yellow", "lost", rival_card=5, **settings)
    assert normal_move(game) == "wind"
    play(game, "wind")
    play(game, normal_move(game))
    assert gems(game) == {"yellow": 1}


@pytest.mark.parametrize("settings", [ON, UNSHARED])
def test_normal_keeps_it_when_the_card_is_enough(settings):
    assert normal_move(paddling(4, "4 white", "lost", **settings)) == "a dock"


@pytest.mark.parametrize("settings", [ON, UNSHARED])
@pytest.mark.parametrize("highest", [3, 7])
def test_normal_can_go_on_wherever_a_player_has_used_it(settings, highest):
    settings = {**settings, "second_wind.uses": 9, "highest_card": highest, "round_limit": 15}
    rng, bot = Random(0), paddlestar.new_bot("normal", seed=0)
    for _ in range(10):
        game = paddlestar.new_game("niagara", 3, settings=settings)
        while not game.is_over:
            seat = game.to_move()[0]
            moves = legal(game, seat)
            assert str(bot.choose(game, seat)) in moves
            if moves == ["end"]:
                assert not game.view()["turn"]["must_paddle"]
            game.play(seat, "wind" if "wind" in moves and rng.random() < 0.5 else rng.choice(moves))
