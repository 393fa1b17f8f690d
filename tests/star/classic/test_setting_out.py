import pytest
from star.positions import (
    card,
    legal,
    money,
    play,
    targets,
)

from paddlestar import RulesError, new_game


def test_each_player_has_the_start_money_and_chooses_a_start_in_seat_order():
    game = new_game("star", 2, "classic", {"start_money": 500})
    assert (game.to_move(), legal(game)) == ((0,), ["start cairo", "start tangier"])
    play(game, "start tangier", "start cairo")
    assert [card(game, seat)["at"] for seat in (0, 1)] == ["tangier", "cairo"]
    assert money(game) == [500, 500]


def test_play_goes_from_the_highest_roll_and_ties_roll_again():
    game = new_game("star", 4, "classic")
    play(game, *["start cairo"] * 4, 2, 5, 2, 5)
    play(game, 6, 1, 6, 3)
    play(game, 1, 4)
    assert game.view()["order"] == [3, 1, 2, 0]
    assert game.view()["round"] == 1


def test_characters_are_picked_in_the_pick_order_from_those_not_taken():
    game = new_game("star", 3, "ss", {"pick_order": [2, 0, 1], "baron": False})
    assert game.to_move() == (2,)
    play(game, "pick local")
    assert game.to_move() == (0,)
    assert targets(game, "pick") == {"bandit", "sailor", "livingstone", "tintti"}


@pytest.mark.parametrize(
    ("players", "settings", "code"),
    [
        (2, {"calculator_die": False}, "rule_needs"),
        (6, {"baron": False}, "few_characters"),
        (4, {"bank_crisis.bank": 1200}, "small_bank"),
        (3, {"pick_order": [1, 0]}, "pick_order"),
        (2, {"pick_order": [0, 2]}, "no_such_seats"),
        (2, {"rubies": 15}, "too_many_tokens"),
        (2, {"bomb": False}, "unknown_setting"),
        (1, {}, "player_count"),
        (7, {}, "player_count"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(players, settings, code):
    with pytest.raises(RulesError) as refusal:
        new_game("star", players, "ss", settings)
    assert refusal.value.code == code


def test_a_number_turns_its_rule_on_unless_the_same_source_gives_the_switch():
    assert new_game("star", 2, "classic", {"casino.every": 3}).settings["casino"]
    assert new_game("star", 2, "classic", {"casino": {"every": 3}}).settings["casino"]
    assert not new_game("star", 2, "ss", {"casino": False, "casino.every": 3}).settings["casino"]
