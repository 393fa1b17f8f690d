"""Home-made rules on the river."""

import pytest
from inventing import example, rule
from niagara.positions import canoes, choose, choosing, gems, legal, offer, paddling, play, site

import paddlestar
from paddlestar.games.niagara.box import BOX
from paddlestar.texts import Voice

WHIRLPOOL = example("whirlpool")["custom"]
RAPIDS = example("stormy-rapids")["custom"]


def chance(game, outcome):
    game.play(None, outcome)


@pytest.mark.parametrize(("card", "ends"), [(3, "3"), (4, "5"), (5, "5")])
def test_the_whirlpool_pushes_a_canoe_that_ends_there_one_step(card, ends):
    game = paddling(card, custom=WHIRLPOOL)
    assert bool(offer(game, f"a {card}")["preview"]) == (card == 4)
    events = play(game, f"a {card}")
    assert canoes(game) == (ends, "dock")
    if card == 4:
        line = Voice("en", ["Aino"], BOX.texts(game.settings)).narrate("niagara", events[-1])
        assert line == "Whirlpool: Aino’s canoe moves to the yellow site."


@pytest.mark.parametrize(("weather", "after", "blue"), [(1, "5 blue", 6), (2, "5", 7)])
def test_a_canoe_that_ends_before_the_fork_spills_its_gem_in_a_storm(weather, after, blue):
    game = paddling(1, "6L blue", custom=RAPIDS, start_weather=weather)
    play(game, "a 5")
    assert (canoes(game)[0], site(game, "blue")) == (after, {"blue": blue})


def test_normal_keeps_its_gem_away_from_the_rapids():
    def choice(custom):
        game = paddling(2, "7L red", "3", custom=custom, start_weather=2, split_points=False)
        scores = game.rulebook.judge().scores(game, 0)
        return dict(zip(legal(game), scores, strict=True))["a 5"]

    assert choice(RAPIDS) < choice([])


def test_a_canoe_that_drifts_past_the_brink_falls_and_a_roll_may_bring_it_back():
    custom = [
        rule("Swept", "ends_trip", {"drift": 2}),
        rule("Lifeline", "falls", {"rescue": True}, only=[{"roll": [6]}]),
    ]
    game = paddling(1, "5 blue", custom=custom)
    assert offer(game, "a 6L")["danger"] == "certain"
    play(game, "a 6L")
    assert (canoes(game)[0], game.is_chance, game.to_move()) == ("lost", True, ())
    chance(game, "die 6")
    assert (canoes(game)[0], legal(game)) == ("dock", ["end"])


def test_the_next_card_stays_secret_until_the_turns_own_roll_is_made():
    game = paddling(1, custom=[rule("Find", "turn_ends", {"gain": "red"}, only=[{"roll": [1]}])])
    play(game, "a 1", "end")
    assert game.view()["players"][1]["card"] is None
    chance(game, "die 1")
    assert (gems(game), game.view()["players"][1]["card"]) == ({"red": 1}, "1")


def test_a_card_can_change_the_weather():
    storm = {"name": "Storm", "kind": "card", "then": [{"worsen_weather": 1}]}
    game = paddling(2, "3", custom=[rule("Draw", "loads", {"draw": True}), storm])
    play(game, "a load purple")
    chance(game, "draw custom_2")
    assert game.view()["weather"] == 1


def test_a_gem_that_a_rule_gives_can_win():
    game = paddling(1, gems="red red red", custom=[rule("Gift", "ends_trip", {"gain": "red"})])
    play(game, "a 1")
    assert game.winners == (0,)


def test_whoever_loses_a_turn_shows_their_card_and_does_not_paddle():
    game = paddling(1, custom=[rule("Splash", "ends_trip", {"lose_turns": 1, "who": "next"})])
    play(game, "a 1", "end")
    assert legal(game, 1) == ["end"]


def test_a_chosen_rule_costs_gems_and_normal_uses_it_to_save_a_canoe():
    haul = rule("Haul", "chooses", {"carry_to": "dock"}, price=1)
    game = paddling("cloud", "7L red", "7R blue", gems="white", rival_card=6, custom=[haul])
    assert str(paddlestar.new_bot("normal", 1).choose(game, 0)) == "use custom_1"
    play(game, "use custom_1")
    assert gems(game) == {"red": 1, "blue": 1}


def test_a_lasting_rule_changes_the_points_and_the_flow():
    game = choosing(custom=[rule("Spring", "always", {"points": 1}, {"flow": 1, "how": "less"})])
    choose(game, 2, 2)
    assert legal(game)[0] == "a 3"
    assert game.view()["forecast"]["flows"] == [0, 1, 2]  # and up to 3, without the rule


def test_the_player_can_pick_one_of_a_rules_effects():
    dance = rule("Dance", "chooses", {"worsen_weather": 1}, {"calm_weather": 1}, either=True)
    game = paddling(1, custom=[dance])
    voice, second = Voice(texts=BOX.texts(game.settings)), offer(game, "use_for custom_1 2")
    assert voice.say("niagara.move.use_for", second) == "Dance: the weather gets one step better"
    play(game, second["move"])
    assert game.view()["weather"] == -1


def test_a_trip_that_wins_sets_off_nothing():
    game = paddling(1, "1 red", rival=("lost", "dock"), gems="red red red", custom=WHIRLPOOL)
    play(game, "a dock")
    assert game.winners == (0,)
