"""What each moment and word of an invention does."""

import pytest
from inventing import rule
from star.positions import card, legal, money, next_turn, offer, pawn, play, skips, star, targets

import paddlestar
from paddlestar.games.star.box import BOX
from paddlestar.texts import Voice

TO_EGYPT = ("roll", 6, "go egypt")
GIFT = {"receive": 100}
ROUND_2 = {"round_at_least": 2}
AT_EGYPT = {"at": ["egypt"]}


def table(*custom, pawns=("cairo", "tunis"), **more):
    return star(*pawns, settings={"custom": list(custom)}, **more)


def kinds(events):
    return [event["kind"] for event in events]


def refusal(*custom):
    with pytest.raises(paddlestar.RulesError) as caught:
        paddlestar.new_game("star", 2, "ss", {"custom": list(custom)})
    return caught.value


@pytest.mark.parametrize(
    ("when", "only", "gifts"),
    [
        ("arrives", [AT_EGYPT], 1),
        ("passes", [{"at": ["cairo.egypt.1"]}], 1),
        ("passes", [AT_EGYPT], 0),
        ("rolls", [{"face": [6]}], 1),
        ("rolls", [{"face": [6], "not": True}], 0),
        ("turns_token", [{"token": ["blank"]}], 1),
        ("turn_ends", [{"round_at_most": 1}], 1),
        ("turn_ends", [{"round_at_least": 2}], 0),
        ("turn_ends", [{"on": ["city"]}, {"money_at_least": 200}], 1),
        ("turn_ends", [{"star_found": True}], 0),
        ("round_ends", [], 0),
    ],
)
def test_a_rule_happens_at_its_moment_if_its_conditions_hold(when, only, gifts):
    game = table(rule("Gift", when, GIFT, only=only))
    play(game, *TO_EGYPT, "buy", "token blank", "end")
    assert money(game)[0] == 200 + 100 * gifts


@pytest.mark.parametrize(
    ("effect", "after"),
    [
        (GIFT | {"who": "everyone"}, [400, 600, 100]),
        (GIFT | {"who": "others"}, [300, 600, 100]),
        (GIFT | {"who": "poorest"}, [300, 500, 100]),
        ({"pay": 100, "to": "next"}, [200, 600, 0]),
        ({"pay": 200, "to": "others"}, [0, 700, 100]),
        ({"take": 100, "from": "richest"}, [400, 400, 0]),
        ({"take": 100, "from": "everyone"}, [400, 400, 0]),
    ],
)
def test_it_falls_on_the_player_another_or_everyone(effect, after):
    pawns = ["cairo", pawn("tunis", money=500), pawn("tunis", money=0)]
    game = table(rule("Ours", "arrives", effect), pawns=pawns)
    play(game, *TO_EGYPT)
    assert money(game) == after


def test_a_made_up_thing_is_gained_shown_asked_for_and_lost():
    game = table(
        rule("Find", "arrives", {"gain": "Key"}, only=[AT_EGYPT], picture="key"),
        rule("Open", "chooses", {"lose": "key"}, {"receive": 500}, only=[{"holds": "KEY"}]),
    )
    assert "use custom_2" not in legal(game)
    play(game, *TO_EGYPT)
    assert card(game)["things"] == [{"name": "star.thing_1.name", "picture": "key", "count": 1}]
    play(game, "use custom_2")
    assert (card(game)["things"][0]["count"], money(game)[0]) == (0, 800)


def test_a_chosen_rule_has_a_price_a_wait_and_so_many_uses():
    game = table(
        rule("Trip", "chooses", {"lose_turns": 1, "who": "other"}, price=50, wait=2, uses=2)
    )
    play(game, "use_on custom_1 1")
    assert (money(game), skips(game)) == ([250, 300], [0, 1])
    assert offer(game, "use_on custom_1 1")["why"] == "star.why.too_soon"
    next_turn(game, 2)
    play(game, "use_on custom_1 1")
    next_turn(game, 2)
    assert not targets(game, "use_on")


def test_a_character_can_begin_as_one_of_the_six_and_have_a_special_ability():
    count = {"name": "Count", "kind": "character", "like": "baron"}
    rent = rule("Rent", "chooses", GIFT, of="Count", special=True)
    plain = table(count, rent, pawns=[pawn("cairo", "custom_1")], rules=["special_abilities"])
    assert (
        offer(plain, "fly darfur" if "fly darfur" in legal(plain) else "fly suakin")["price"] == 100
    )
    assert "why" in offer(plain, "use custom_2")
    special = table(count, rent, pawns=[pawn("cairo", "custom_1", special=True)])
    assert {"use custom_2", "roll boost"} <= set(legal(special))
    said = Voice("en", texts=BOX.texts(special.settings)).say("star.custom_1.text")
    assert ("Baron" in said, said.endswith("Rent.")) == (False, True)


def test_a_token_can_send_its_finder_back_to_where_they_started():
    lion = {"name": "Lion", "kind": "token", "then": [{"back_to_start": True}]}
    game = table(lion)
    play(game, *TO_EGYPT, "buy", "token custom_1")
    assert card(game)["at"] == "cairo"


def test_a_roll_can_be_made_again_at_a_price_once_it_is_seen():
    game = table(rule("Second chance", "chooses", {"reroll": True}, price=100))
    assert "use custom_1" not in legal(game)
    play(game, "roll", 1)
    assert offer(game, "use custom_1")["price"] == 100
    play(game, "use custom_1", 6)
    assert (money(game)[0], "go egypt" in legal(game), targets(game, "use")) == (200, True, set())


@pytest.mark.parametrize(("face", "rolls_again"), [(1, True), (6, False)])
def test_normal_rolls_again_only_after_a_bad_roll(face, rolls_again):
    again = rule("Again", "chooses", {"reroll": True})
    game = table(again, pawns=[pawn("egypt", has_star=True)], face_down=[])
    play(game, "roll", face)
    assert (str(paddlestar.new_bot("normal", 1).choose(game, 0)) == "use custom_1") == rolls_again


def test_the_next_turn_waits_for_a_roll_at_the_end_of_one():
    game = table(rule("Luck", "turn_ends", GIFT, only=[{"roll": [6]}]))
    play(game, *TO_EGYPT, "end")
    assert (game.is_chance, game.mover) == (True, 0)
    play(game, 6)
    assert (money(game), game.to_move()) == ([400, 300], (1,))


def test_a_rounds_first_turn_waits_for_the_rolls_at_its_start():
    game = table(rule("Fog", "round_starts", {"lose_turns": 1}, only=[{"roll": [1]}, ROUND_2]))
    play(game, *TO_EGYPT, "end", "roll", 1, "go tunis.tripoli.1", "end")
    assert kinds(play(game, 1, 6))[-2:] == ["turn_skipped", "turn_began"]
    assert (game.round, game.to_move()) == (2, (1,))


def test_a_rule_that_would_take_every_turn_is_cut_off_so_that_play_goes_on():
    game = table(rule("Sleep", "round_starts", {"lose_turns": 1}, only=[ROUND_2]))
    events = play(game, *TO_EGYPT, "end", "roll", 1, "go tunis.tripoli.1", "end")
    assert (kinds(events).count("delayed"), kinds(events).count("cut_off")) == (500, 1)
    assert game.to_move() == (0,)


def test_a_bot_weighs_only_a_few_cards_of_a_large_deck():
    cards = [{"name": f"Card {n}", "kind": "card", "then": [GIFT]} for n in range(70)]
    game = table(rule("Draw", "arrives", {"draw": True}, {"draw": True}), *cards)
    play(game, *TO_EGYPT)
    futures = game.book.agenda.futures(game.copy())
    assert (len(futures), sum(odds for odds, _ in futures)) == (12, pytest.approx(1))


def test_extra_turns_stop_after_three_with_a_line_in_the_log():
    game = table(rule("Again", "turn_ends", {"extra_turn": True}))
    for _ in range(4):
        assert game.mover == 0
        events = play(game, "roll", 1)
        events = play(game, next(move for move in legal(game) if "go" in move), "end")
    assert ("cut_off" in kinds(events), game.mover) == (True, 1)


def test_rules_that_set_each_other_off_are_cut_off_with_a_line_in_the_log():
    has_money = {"money_at_least": 1}
    game = table(
        rule("There", "arrives", {"carry_to": "congo"}, only=[AT_EGYPT, has_money]),
        rule("Back", "arrives", {"carry_to": "egypt"}, only=[{"at": ["congo"]}, has_money]),
    )
    events = play(game, *TO_EGYPT)
    assert kinds(events).count("carried") == 30
    line = Voice("en", texts=BOX.texts(game.settings)).narrate("star", events[-1])
    assert line == "There: home-made rules have acted 30 times in a row, so they stop here."
    assert "end" in legal(game)


def test_a_circle_that_nothing_could_end_is_refused_by_name():
    there = rule("There", "arrives", {"carry_to": "congo"}, only=[AT_EGYPT])
    back = rule("Back", "arrives", {"carry_to": "egypt"}, only=[{"at": ["congo"]}])
    assert "There and Back" in str(refusal(there, back))


@pytest.mark.parametrize(
    ("invention", "code"),
    [
        (rule("A", "arrives"), "custom_no_then"),
        (rule("A", "arrives", {"take": 100}), "custom_needs"),
        (rule("A", "always", GIFT), "custom_needs"),
        (rule("A", "round_starts", {"move": 2}), "custom_needs"),
        (rule("A", "arrives", GIFT, price=100), "custom_only_chosen"),
        (rule("A", "arrives", GIFT, special=True), "custom_whose_special"),
        (rule("A", "arrives", GIFT, of="Nobody"), "custom_unknown"),
        (rule("A", "arrives", GIFT, only=[{"holds": "Key"}]), "custom_unknown"),
        (rule("A", "arrives", {"gain": "horseshoes"}), "custom_unknown"),
        (rule("A", "arrives", {"pay": 1, "to": "Other"}), "custom_needs"),
        (rule("A", "arrives", {"lose": "star"}), "custom_only_taken"),
        (rule("A", "arrives", {"draw": True}), "custom_no_cards"),
        (rule("A", "arrives", AT_EGYPT), "custom_wrong_list"),
        (rule("A", "arrives", *[GIFT] * 9), "custom_too_long"),
        (rule("A", "always", *[{"steps": 3}] * 5), "custom_too_fast"),
        ({"name": "Baron", "kind": "character"}, "custom_usual_name"),
        ({"name": "A", "kind": "token", "count": 13}, "too_few_blanks"),
        (rule("A", "arrives", {"reroll": True}), "custom_needs"),
        (rule("A", "chooses", {"reroll": True}, GIFT), "custom_lone_reroll"),
        (rule("A", "chooses", {"take": 1}, GIFT, either=True), "custom_two_choices"),
    ],
)
def test_a_sentence_that_makes_no_sense_is_refused(invention, code):
    assert refusal(invention).code == code


@pytest.mark.parametrize(
    "invention", [{"name": "A", "kind": "card"}, rule("A", "arrives", {"gain": "Key"})]
)
def test_what_can_never_matter_gets_a_warning(invention):
    assert BOX.warnings(BOX.settle("ss", {"custom": [invention]})) == ["star.custom_1.warning"]


@pytest.mark.parametrize(("price", "is_used"), [(0, True), (100, True), (300, False)])
def test_normal_uses_a_move_that_is_worth_its_price(price, is_used):
    game = table(rule("Bargain", "chooses", {"receive": 200}, price=price))
    assert (str(paddlestar.new_bot("normal", 1).choose(game, 0)) == "use custom_1") == is_used
