import pickle

import pytest
from star.positions import card, legal, money, offer, pawn, play, skips, star

import paddlestar
from paddlestar.games.star.box import BOX
from paddlestar.games.star.maps.africa import SPACE
from paddlestar.texts import Voice

TO_EGYPT = ("roll", 6, "go egypt")
DOT = "sahara.darfur.1"


def rule(name="Ours", at="egypt", **what):
    return {"name": name, "at": at, **what}


def table(*custom, pawns=("cairo",), rules=()):
    return star(*pawns, rules=rules, settings={"custom": list(custom)})


def refusal(*custom, preset="ss"):
    with pytest.raises(paddlestar.RulesError) as caught:
        paddlestar.new_game("star", 2, preset, {"custom": list(custom)})
    assert "error." not in str(caught.value)
    return caught.value


def test_whoever_arrives_receives_and_the_log_names_the_rule():
    game = table(rule("Oasis", receive=200))
    last = play(game, *TO_EGYPT)[-1]
    voice = Voice("en", ["Aino"], BOX.texts(game.settings))
    assert money(game) == [500, 300]
    assert voice.narrate("star", last) == "Oasis: Aino gets £200."
    said = "When a player comes to Egypt: the player gets £200 from the bank."
    assert voice.say("star.custom_1.text") == said


def test_nothing_happens_to_whoever_only_passes():
    game = table(rule(at="cairo.egypt.1", receive=200))
    play(game, *TO_EGYPT)
    assert money(game) == [300, 300]


@pytest.mark.parametrize(("fee", "left"), [(100, 200), (1000, 0)])
def test_a_player_pays_as_much_as_they_have(fee, left):
    game = table(rule(pay=fee))
    play(game, *TO_EGYPT)
    assert money(game) == [left, 300]


@pytest.mark.parametrize(
    ("mover", "rival", "after"),
    [
        ("local", "baron", [200, 400]),
        ("local", "sailor", [200, 300]),
        ("baron", "local", [300] * 2),
    ],
)
def test_a_character_is_paid_and_never_pays_and_the_bank_stands_in(mover, rival, after):
    game = table(rule(pay=100, pay_to="baron"), pawns=[pawn("cairo", mover), pawn("tunis", rival)])
    play(game, *TO_EGYPT)
    assert money(game) == after


def test_turns_are_lost():
    game = table(rule(lose_turns=2))
    play(game, *TO_EGYPT)
    assert skips(game) == [2, 0]


def test_a_player_who_is_carried_arrives_and_may_buy_there():
    game = table(rule(carry_to="cape-town"), rule("Left behind", receive=100))
    play(game, *TO_EGYPT)
    assert (card(game)["at"], money(game)[0], legal(game)) == ("cape-town", 800, ["buy", "end"])


def test_a_player_who_is_carried_from_the_camp_is_not_held():
    game = table(rule(at="sahara.darfur.2", carry_to="tunis"), pawns=[DOT])
    play(game, "roll", 1, "go sahara.darfur.2")
    assert (card(game)["at"], card(game)["held"]) == ("tunis", False)


def test_the_star_can_be_carried_home_and_nothing_happens_to_a_winner():
    custom = [rule(carry_to="tangier"), rule("Too late", "tangier", pay=100)]
    game = table(*custom, pawns=[pawn("cairo", has_star=True)])
    play(game, *TO_EGYPT)
    assert (game.winners, money(game)) == ((0,), [300, 300])


@pytest.mark.parametrize(("face", "after"), [(4, 310), (5, 510), (6, 510)])
def test_on_certain_faces_the_player_rolls_and_the_next_rule_follows(face, after):
    game = table(rule(receive=200, faces=[5, 6]), rule("Always", receive=10))
    play(game, *TO_EGYPT)
    game = pickle.loads(pickle.dumps(game))
    assert (game.is_chance, money(game)[0]) == (True, 300)
    play(game, face)
    assert (money(game)[0], legal(game)) == (after, ["buy", "end"])


@pytest.mark.parametrize(("character", "after"), [("baron", 500), ("local", 300)])
def test_a_rule_for_some_characters_spares_the_others(character, after):
    game = table(rule(receive=200, characters=["baron"]), pawns=[pawn("cairo", character)])
    play(game, *TO_EGYPT)
    assert money(game)[0] == after


def test_the_offer_shows_what_would_happen():
    game = table(rule(pay=100))
    play(game, "roll", 6)
    assert offer(game, "go egypt")["preview"][-1]["rule"] == "custom_1"


def test_a_bot_can_foresee_the_average():
    game = table(
        rule("A", receive=600, faces=[6]),
        rule("B", carry_to="tunis", faces=[1, 2, 3]),
        rule("C", lose_turns=2),
        rule("D", pay=100),
    )
    spaces, player, egypt = game.book.rule("custom"), game.seats[0], SPACE["egypt"]
    assert spaces.windfall_at(game, player, egypt, 300) == 100 - 50
    assert spaces.delay_at(game, player, egypt, 300) == pytest.approx(1)
    assert spaces.carries(player, egypt) == [(SPACE["tunis"], pytest.approx(0.5))]


@pytest.mark.parametrize(
    ("what", "goes_there"), [({"receive": 2000}, True), ({"lose_turns": 5}, False)]
)
def test_normal_seeks_a_gift_and_shuns_a_delay(what, goes_there):
    for space in (DOT, "sahara.darfur.5"):
        game = table(rule(at=space, **what), pawns=["sahara.darfur.3"])
        play(game, "roll", 2)
        assert f"go {space}" in legal(game)
        assert (str(paddlestar.new_bot("normal", 1).choose(game, 0)) == f"go {space}") is goes_there


def test_a_circle_is_refused_by_the_names_of_its_rules_whatever_the_odds():
    error = refusal(
        rule("Lead-in", "tunis", carry_to="egypt"),
        rule("There", carry_to="darfur", faces=[1]),
        rule("Back", "darfur", carry_to="egypt"),
    )
    assert str(error) == "The rules There and Back would carry a player round in a circle."


@pytest.mark.parametrize(
    "circle",
    [
        rule(carry_to="egypt"),
        rule(at="tamatave", carry_to="st-helena~cape-fork.5"),
        rule(at="verde-fork~st-helena.7", carry_to="cape-town~cape-st-marie.3"),
    ],
    ids=["itself", "whale", "gull"],
)
def test_one_rule_can_make_a_circle(circle):
    assert refusal(circle).details["names"] == ["Ours"]


def test_rules_for_different_characters_make_no_circle():
    there = rule("There", carry_to="darfur", characters=["baron"])
    back = rule("Back", "darfur", carry_to="egypt", characters=["local"])
    assert paddlestar.new_game("star", 2, settings={"custom": [there, back]})
    assert refusal(there, back | {"characters": ["local", "baron"]}).code == "circle"


@pytest.mark.parametrize(
    ("custom", "code"),
    [
        ([7], "custom_not_a_table"),
        ([{"at": "egypt", "pay": 1}], "custom_nameless"),
        ([{"name": "A", "pay": 1}], "custom_nowhere"),
        ([rule()], "custom_effect"),
        ([rule(pay=1, receive=1)], "custom_effect"),
        ([rule(receive=1, pay_to="baron")], "custom_payee"),
        ([rule(recieve=1)], "custom_key"),
        ([rule(pay=0)], "custom_part"),
        ([rule(pay=1, faces=[7])], "custom_part"),
        ([rule(pay=1, faces=[])], "custom_part"),
        ([rule(pay=1, characters=["casino"])], "custom_part"),
        ([rule("two\0lines", pay=1)], "custom_part"),
        ([rule(at="atlantis", pay=1)], "custom_part"),
        ([rule(carry_to="mecca")], "custom_closed"),
        ([rule(pay=1), rule("OURS", pay=2)], "custom_same_name"),
        ([rule(pay=1)] * 81, "custom_too_many"),
    ],
)
def test_a_rule_that_makes_no_sense_is_refused(custom, code):
    assert refusal(*custom, preset="classic").code == code


def test_a_rule_that_nobody_can_meet_gets_a_warning():
    settings = BOX.settle("classic", {"custom": [rule(pay=1, characters=["baron"])]})
    (warning,) = BOX.warnings(settings)
    assert "“Ours”" in Voice(texts=BOX.texts(settings)).say(warning)


def test_the_board_and_the_chapters_have_the_rule():
    settings = BOX.settle("ss", {"custom": [rule(pay=1)]})
    assert BOX.board(settings)["custom"] == [rule(pay=1) | {"rule": "custom_1"}]
    chapter = {"rule": "custom_1", "group": "custom", "values": {}, "pictures": []}
    assert BOX.chapters(settings)[-1] == chapter
