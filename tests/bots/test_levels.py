"""What sets `easy` and `hard` apart, and that all levels follow the table's own rules."""

from collections import Counter
from random import Random

import pytest
from bots.games import decisions, finished, record
from niagara.positions import choosing, paddling
from star.positions import pawn, play, star

import paddlestar
from paddlestar.bots import new_bot

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choices(level, game, seeds=20):
    seat = game.to_move()[0]
    return Counter(str(new_bot(level, seed).choose(game, seat)) for seed in range(seeds))


def favourite(level, game):
    return choices(level, game, 1 if level != "easy" else 20).most_common(1)[0][0]


# Easy.


def test_easy_wastes_its_money_on_an_aeroplane():
    game = star(pawn("cairo", money=300))
    assert set(choices("normal", game)) == {"roll"}
    assert set(choices("easy", game)) == {"roll", "fly suakin"}


def test_easy_spends_its_ticket_home_on_a_token():
    game = star(pawn("darfur", has_star=True, money=600))
    play(game, "fly suakin")
    assert set(choices("easy", game)) == {"buy", "end"}


def test_easy_plays_its_big_cards_first():
    def average(level):
        cards = choices(level, choosing(players=4), 60).elements()
        return sum(int(card[-1]) for card in cards if card != "card cloud")

    assert average("easy") > average("normal")


def test_easy_does_not_pass_up_a_win():
    assert set(choices("easy", paddling(3, "3 red", "lost", gems="red red red"))) == {"a dock"}
    game = star(pawn("egypt", has_star=True))
    play(game, "roll", 6)
    assert set(choices("easy", game)) == {"go cairo"}


# Hard.


def test_hards_first_card_cannot_be_foretold():
    assert len(choices("hard", paddlestar.new_game("niagara", 4, "publisher"), 6)) > 1


def test_hard_robs_a_rival_of_the_winning_gem():
    rival = {"rival": ("2 purple", "dock"), "rival_gems": "purple purple purple", "rival_card": 6}
    game = paddling(3, "5", "lost", gems="yellow yellow", **rival)
    assert favourite("hard", game) == "a 2 steal 1 purple"


def test_hard_with_no_time_plays_the_judges_favourite():
    for game, seat in list(decisions(record("star", "ss")))[::10]:
        scores = game.rulebook.judge().scores(game, seat)
        move = new_bot("hard", 0, seconds=0).choose(game, seat)
        assert scores[game.legal_moves(seat).index(move)] == max(scores)


def test_hard_is_not_lost_in_a_long_chain_of_home_made_rolls():
    lottery = [
        {"name": f"Lot {n}", "at": "egypt", "receive": 2**n, "faces": [6]} for n in range(12)
    ]
    game = star("cairo", settings={"custom": lottery})
    play(game, "roll", 6)
    assert new_bot("hard", 0).choose(game, 0) in game.legal_moves(0)


# The table's own rules.


def with_rule(*pawns, face_down=None, **rule):
    return star(*pawns, settings={"custom": [{"name": "Ours", **rule}]}, face_down=face_down)


@every_level
def test_it_takes_a_home_made_railway_home(level):
    game = with_rule(pawn("cape-town", has_star=True), between=["cape-town", "cairo"], fare=100)
    assert favourite(level, game) == "train cairo from cape-town"


@every_level
@pytest.mark.parametrize(
    ("effect", "lands"),
    [({"receive": 2000}, True), ({"lose_turns": 5}, False), ({"carry_to": "st-helena"}, False)],
)
def test_it_lands_on_a_home_made_rule_only_if_that_is_good(level, effect, lands):
    game = with_rule("cairo.egypt.2", face_down=["egypt"], at="cairo.egypt.3", **effect)
    play(game, "roll", 1)
    assert (favourite(level, game) == "go cairo.egypt.3") == lands


@every_level
def test_it_lets_a_home_made_rule_carry_it_home(level):
    game = with_rule(pawn("cairo.egypt.2", has_star=True), at="cairo.egypt.3", carry_to="tangier")
    play(game, "roll", 1)
    assert favourite(level, game) == "go cairo.egypt.3"


@pytest.mark.parametrize(
    "effect", [{"lose_turns": 8}, {"pay": 5000}, {"carry_to": "sahara", "faces": [1, 2, 3]}]
)
def test_it_does_not_dither_outside_the_last_token_however_unwelcoming(effect):
    game = with_rule("cairo", face_down=["egypt"], at="egypt", **effect)
    game.tokens_left = (1, 0, 0, 0, 0, 0, 0)
    assert finished(game).round < 40


@every_level
def test_it_fetches_the_gem_that_wins_under_these_settings(level):
    game = paddling(5, gems="purple", win_same=2)
    assert favourite(level, game).endswith("3 load purple")


ODD_TABLES = [
    ("star", 2, {"fare": 0, "token_price": 0, "flight_price": 0, "start_money": 0}),
    ("star", 3, {"fare": 7, "token_price": 333, "start_money": 3000, "stars": 5}),
    ("star", 6, {"try_face": 6, "horseshoes": 0, "mozambique_aid.passing": True}),
    ("niagara", 2, {"highest_card": 3, "load_cost": 4, "canoe_price": 3, "mercy": False}),
    ("niagara", 5, {"highest_card": 7, "load_cost": 0, "gems_per_site": 1, "win_any": 1}),
    ("niagara", 3, {"start_weather": 4, "highest_weather": 4, "canoe_price": 2}),
]


@pytest.mark.parametrize(("name", "players", "settings"), ODD_TABLES)
def test_all_levels_play_on_under_odd_settings(name, players, settings):
    game = paddlestar.new_game(name, players, settings=settings | {"round_limit": 7})
    bots = [new_bot(level, 0) for level in ["hard", "easy", *["normal"] * 4]]
    assert paddlestar.bots.play_out(game, bots, Random(0)).is_over
    assert paddlestar.bots.review(game.record())["points"]
