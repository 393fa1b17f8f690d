import json
import pickle

import pytest
from star.positions import card, legal, money, pawn, play, skips, star

import paddlestar
from paddlestar.files import read_record
from paddlestar.texts import LANGUAGES, Voice


def correct(game, what):
    events = []
    game.play(None, f"correct {what}", events)
    (event,) = events
    for language in LANGUAGES:
        assert "star." not in Voice(language).narrate("star", event.to_json())
    return Voice("en", ["Aino", "Bo"]).narrate("star", event.to_json())


def test_money_is_corrected_and_the_legal_moves_follow():
    game = star(pawn("egypt", money=0))
    assert "buy" not in legal(game)
    assert correct(game, "0 money 500") == "The referee corrects the money: Aino has £500, not £0."
    assert "buy" in legal(game)


def test_lost_turns_are_corrected_even_while_a_roll_is_due():
    game = star("egypt")
    play(game, "roll")
    correct(game, "1 skip 2")
    assert (skips(game), game.is_chance) == ([0, 2], True)


def test_a_new_place_frees_the_player_and_is_no_arrival():
    game = star(pawn("sahara.darfur.2", held=True))
    assert correct(game, "0 at cape-town") == "The referee moves Aino to Cape Town."
    assert (card(game)["at"], card(game)["held"], money(game)[0]) == ("cape-town", False, 300)


@pytest.mark.parametrize(
    ("place", "moves"), [("tunis", ["buy", "end"]), ("tunis.tripoli.1", ["end"])]
)
def test_a_player_who_has_moved_may_buy_only_where_they_are_put(place, moves):
    game = star("cairo")
    play(game, "roll", 6, "go egypt")
    correct(game, f"0 at {place}")
    assert legal(game) == moves


def test_corrections_stand_in_the_record_and_replay():
    game = paddlestar.new_game("star", 2, "classic")
    play(game, "start cairo", "start cairo", 6, 1)
    correct(game, "1 at sahara.darfur.1")
    record = game.record()
    assert record["moves"][-1] == [None, "correct 1 at sahara.darfur.1"]
    assert read_record(json.dumps(record).replace("correct", "Correct ").encode()) == record
    assert paddlestar.from_record(record).view() == game.view()
    assert pickle.loads(pickle.dumps(game)).record() == record


def test_no_list_of_moves_has_a_correction():
    game = star("egypt")
    play(game, "roll")
    moves = [*game.all_moves(), *game.rulebook.outcomes, *dict(game.chance_outcomes())]
    assert [move for move in moves if "correct" in str(move)] == []


@pytest.mark.parametrize(
    ("seat", "notation", "code"),
    [
        (0, "correct 0 money 900", "not_your_move"),
        (None, "correct 2 money 900", "no_such_seat"),
        (None, "correct 0 money -1", "correction_range"),
        (None, "correct 0 skip 100", "correction_range"),
        (None, "correct 0 money 20000", "correction_bank"),
        (None, "correct 1 at mecca", "correction_place"),
        (None, "correct 0 at tunis", "correction_mid_move"),
        (None, "correct 0 star 1", "unknown_move"),
    ],
)
def test_a_bad_correction_changes_nothing(seat, notation, code):
    game = star("egypt", rules=["bank_crisis"])
    play(game, "roll")
    before = game.view(), game.record()
    with pytest.raises(paddlestar.IllegalMove) as caught:
        game.play(seat, notation)
    assert (caught.value.code, (game.view(), game.record())) == (code, before)


@pytest.mark.parametrize(
    ("name", "code"), [("star", "correction_too_soon"), ("niagara", "unknown_move")]
)
def test_there_is_nothing_to_correct_before_the_first_turn_or_in_niagara(name, code):
    with pytest.raises(paddlestar.IllegalMove) as caught:
        paddlestar.new_game(name, 2).play(None, "correct 0 money 1")
    assert caught.value.code == code
