"""A special ability, once gained, stays."""

from star.positions import card, legal, next_turn, pawn, play, star

RULES = ["special_abilities", "lasting_specials"]


def works(game, seat=0):
    return card(game, seat)["special"]["works"]


def find_a_ruby_and_fly(rules):
    game = star(pawn("darfur", "baron", money=100), rules=rules, settings={"ruby_value": 700})
    events = play(game, "buy", "token ruby")
    next_turn(game)
    events += play(game, "fly suakin")
    next_turn(game)
    return game, [each["seat"] for each in events if each["kind"] == "special_kept"]


def test_without_the_rule_it_lapses_with_the_money():
    game, told = find_a_ruby_and_fly(["special_abilities"])
    assert (works(game), told) == (False, [])


def test_with_the_rule_it_stays_and_the_log_says_so_once():
    game, told = find_a_ruby_and_fly(RULES)
    assert (card(game)["money"], works(game), told) == (600, True, [0])
    assert "roll boost" in legal(game)


def test_it_still_takes_a_big_gem_and_the_money_at_one_time():
    game = star(pawn("egypt", "baron", money=100), rules=RULES)
    play(game, "buy", "token emerald", "end")
    assert (card(game)["money"], works(game)) == (600, False)


def test_it_outlasts_a_robber_and_another_gem():
    game = star(pawn("egypt", "baron", money=100), rules=RULES)
    play(game, "buy", "token ruby")
    for city, token in [("congo", "robber"), ("darfur", "emerald")]:
        next_turn(game)
        game.seats[0].space = game.map.numbers[city]
        play(game, "try", 6, f"token {token}")
        assert card(game)["money"] <= 600
        assert works(game)


def test_money_from_another_player_counts():
    bandit = pawn("cairo.egypt.3", "bandit", special=True, money=600)
    game = star(bandit, pawn("egypt", "baron", money=200), rules=RULES)
    play(game, "roll", 1, "go egypt", "buy", "token blank")
    assert (card(game)["money"], works(game)) == (600, True)


def test_it_gives_nothing_where_there_are_no_special_abilities():
    game = star(pawn("egypt", "baron"), rules=["lasting_specials"])
    play(game, "buy", "token ruby")
    assert "special" not in card(game)
