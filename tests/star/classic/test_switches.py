"""The published variants that are a plain choice, and the credit on the rules page."""

import pytest
from star.positions import legal, pawn, play, star, targets

import paddlestar
from paddlestar.games.shelf import find_box
from paddlestar.texts import Voice


def arrive_in_egypt(money=300, **more):
    game = star(pawn("cairo.egypt.3", money=money), **{"rules": ["try_on_arrival"]} | more)
    play(game, "roll", 1, "go egypt")
    return game


def test_a_player_may_roll_for_a_token_on_arriving_only_with_the_rule():
    assert legal(arrive_in_egypt(rules=[])) == ["buy", "end"]
    assert legal(arrive_in_egypt()) == ["buy", "end", "try"]
    assert legal(arrive_in_egypt(face_down=["congo"])) == ["end"]


def test_a_roll_on_arriving_turns_the_token_over_for_nothing():
    game = arrive_in_egypt()
    play(game, "try", 4, "token topaz")
    assert (game.standings()[0], legal(game)) == (600, ["end"])


def test_after_a_failed_roll_the_token_cannot_be_bought_in_that_turn():
    game = arrive_in_egypt()
    play(game, "try", 3)
    assert legal(game) == ["end"]


def test_a_bot_without_money_rolls_on_arriving():
    assert str(paddlestar.new_bot("normal", 1).choose(arrive_in_egypt(money=0), 0)) == "try"


def order_after(*rolls, clockwise=True):
    game = paddlestar.new_game("star", 4, "classic", {"clockwise": clockwise})
    play(game, *["start cairo"] * 4, *rolls)
    return game.order


def test_the_highest_roll_starts_and_play_goes_on_clockwise():
    assert order_after(4, 5, 6, 1) == (2, 3, 0, 1)
    assert order_after(4, 5, 6, 1, clockwise=False) == (2, 1, 0, 3)


def test_only_those_who_tie_for_the_highest_roll_again():
    assert order_after(2, 5, 2, 5) == ()
    assert order_after(2, 5, 2, 5, 1, 1, 1, 3) == (3, 0, 1, 2)


def after_a_six(at, *rules, **belongings):
    game = star(pawn(at, **belongings), rules=rules)
    play(game, "roll", 6)
    return game


def test_a_pawn_must_stop_at_every_city():
    assert targets(after_a_six("cairo.egypt.2")) > {"cairo", "egypt"}
    assert targets(after_a_six("cairo.egypt.2", "stop_at_cities")) == {"cairo", "egypt"}


def test_it_must_stop_where_it_could_have_changed_to_a_ship():
    assert targets(after_a_six("cairo.egypt.2", "stop_at_cities", "mixed_travel")) == {
        "cairo",
        "egypt",
    }


def test_the_sailor_stops_in_congo_too():
    at = "congo~whalefish-bay.1"
    assert "via congo" in legal(after_a_six(at, "mixed_travel", character="sailor"))
    game = after_a_six(at, "mixed_travel", "stop_at_cities", character="sailor")
    assert "via congo" not in legal(game)


def test_stopping_is_not_what_makes_a_move_longer():
    game = star(pawn("sahara.darfur.3", "local"), rules=["stop_at_cities"])
    events = play(game, "roll", 1, "go sahara.darfur.5")
    assert [each["rule"] for each in events if each["kind"] == "adjusted"] == ["local"]


@pytest.mark.parametrize(
    ("language", "date"),
    [("en", "8 October 2005"), ("fi", "8. lokakuuta 2005"), ("sv", "8 oktober 2005")],
)
def test_the_house_rules_begin_with_who_wrote_them_and_when(language, date):
    def first_paragraph(preset):
        box = find_box("star")
        first = box.chapters(box.settle(preset))[0]
        return Voice(language).say(f"star.{first['rule']}.text", first["values"]).split("\n")[0]

    assert "S&S" in first_paragraph("ss")
    assert date in first_paragraph("ss")
    assert "S&S" not in first_paragraph("classic")
