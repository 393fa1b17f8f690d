"""Each rule set under `examples/rule-sets`, met in play."""

from random import Random

import pytest
from inventing import EXAMPLES, example
from star.positions import card, legal, money, next_turn, pass_turn, pawn, play, skips, star

import paddlestar
from paddlestar.games.star.box import BOX
from paddlestar.texts import Voice

TO_EGYPT = ("roll", 6, "go egypt")
NURSE = "custom_1"


def table(name, *pawns, **more):
    return star(*pawns, settings={key: example(name)[key] for key in ("custom", "names")}, **more)


def log(game, events, language="en"):
    voice = Voice(language, ["Aino", "Bo"], BOX.texts(game.settings))
    return [line for event in events if (line := voice.narrate("star", event))]


@pytest.mark.parametrize("file", sorted(EXAMPLES.glob("*.toml")), ids=lambda file: file.stem)
def test_bots_finish_every_example_and_it_has_no_warning(file):
    rules = paddlestar.load_rules(file)
    game = paddlestar.new_game(rules.game, 3, settings=rules.settings)
    bot, rng = paddlestar.new_bot("normal", 1), Random(1)
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat))
    assert game.winners
    assert game.rulebook.box.warnings(rules.settings) == []


@pytest.mark.parametrize(
    ("at", "had", "has"), [("st-helena", 0, 100), ("st-helena", 50, 50), ("egypt", 0, 0)]
)
def test_a_player_who_begins_a_turn_with_nothing_on_an_island_gets_100(at, had, has):
    game = table("island-aid", pawn(at, money=had))
    next_turn(game)
    assert money(game) == [has, 300]


@pytest.mark.parametrize(("horseshoes", "left"), [(2, 0), (3, 200)])
def test_three_horseshoes_keep_a_robber_off(horseshoes, left):
    game = table("lucky-horseshoes", pawn("egypt", horseshoes=horseshoes))
    told = log(game, play(game, "buy", "token robber"))
    assert money(game)[0] == left
    assert ("Lucky three: the robber takes £0, not £200." in told) == bool(left)


@pytest.mark.parametrize(
    ("language", "token", "line"),
    [
        ("en", "emerald", "Aino finds a blueberry in Egypt!"),
        ("en", "robber", "mosquito"),
        ("fi", "ruby", "cloudberryn"),
        ("sv", "topaz", "Aino hittar en lingonberry i Egypten!"),
    ],
)
def test_tokens_have_other_names_in_the_log_and_the_rules(language, token, line):
    game = table("berry-picking", "egypt")
    assert line in " ".join(log(game, play(game, "buy", f"token {token}"), language))
    voice = Voice("en", texts=BOX.texts(game.settings))
    [values] = [each["values"] for each in BOX.chapters(game.settings) if each["rule"] == "tokens"]
    rules = voice.say("star.tokens.text", values).lower()
    assert ("cloudberry" in rules, "ruby" in rules, "robber" in rules) == (True, False, False)


def test_landing_on_the_stars_holder_takes_the_star():
    game = table("catch-the-star", "cairo", pawn("egypt", has_star=True))
    told = log(game, play(game, *TO_EGYPT))
    assert (card(game)["star"], card(game, 1)["star"]) == (True, False)
    assert told[-1] == "Caught: Aino takes the Star of Africa from Bo."


def test_a_blank_draws_from_a_deck_that_runs_out_before_it_is_shuffled():
    game = table("event-cards", "egypt", "tunis")
    play(game, "buy", "token blank")
    odds = {str(move): round(7 * odds) for move, odds in game.chance_outcomes()}
    assert odds == {"draw custom_2": 3, "draw custom_3": 2, "draw custom_4": 1, "draw custom_5": 1}
    told = log(game, play(game, "draw custom_4"))
    assert told[0] == "Aino draws a card: Birthday. Everyone has remembered it."
    assert money(game) == [300, 200]
    play(game, "end", "buy", "token blank")
    with pytest.raises(paddlestar.IllegalMove):
        play(game, "draw custom_4")
    play(game, "draw custom_5")
    assert (card(game)["at"], card(game, 1)["at"]) == ("tunis", "egypt")


def test_the_nurse_can_be_picked_and_lets_a_seventh_character_in():
    game = paddlestar.new_game("star", 6, settings=example("nurse"))
    assert len(legal(game)) == 7
    assert log(game, play(game, f"pick {NURSE}"))[0].endswith("Nurse.")


@pytest.mark.parametrize(("character", "turns"), [(NURSE, 1), ("local", 3)])
def test_the_nurse_never_loses_more_than_one_turn(character, turns):
    game = table("nurse", pawn("slave-coast", character), pawn("cairo", "baron"))
    play(game, "buy", "token blank")
    assert skips(game) == [turns, 0]


@pytest.mark.parametrize(
    ("mover", "rival", "after"), [("local", NURSE, [200, 400]), (NURSE, "local", [300, 300])]
)
def test_the_nurse_gets_100_from_whoever_lands_on_her(mover, rival, after):
    game = table("nurse", pawn("cairo", mover), pawn("egypt", rival))
    play(game, *TO_EGYPT)
    assert money(game) == after


def test_the_finder_of_the_map_rolls_again():
    game = table("map-token", "egypt")
    assert (game.view()["tokens_left"]["custom_1"], game.view()["tokens_left"]["blank"]) == (3, 9)
    told = log(game, play(game, "buy", "token custom_1", 6, "go cairo"))
    assert "Aino turns over the token in Egypt: Map!" in told
    assert (card(game)["at"], legal(game)) == ("cairo", ["end"])


@pytest.mark.parametrize(("had", "has"), [([300, 0], [300, 100]), ([300, 300], [300, 300])])
def test_the_poorest_gets_100_when_a_round_starts(had, has):
    game = table("help-the-poorest", *[pawn("cairo", money=each) for each in had])
    pass_turn(game)
    assert money(game) == had
    pass_turn(game)
    assert money(game) == has


def test_the_pilgrim_and_praise_can_be_renamed():
    texts = BOX.texts(example("wanderers"))
    voice = Voice("en", texts=texts)
    assert voice.say("star.move.praise") == "Give thanks"
    assert voice.say("star.move.convert") == "Become a wanderer"
    for language, usual in (("en", "ilgrim "), ("fi", "yhiinvaeltaj"), ("sv", "ovpris")):
        assert texts[language]
        assert [text for text in texts[language].values() if usual in text] == []
