"""The `normal` bot plays Star of Africa as a sensible person would."""

from dataclasses import dataclass
from random import Random

import pytest
from samples import box_with
from star.positions import CHARACTERS, legal, pawn, play, star

import paddlestar
from paddlestar.bots import new_bot
from paddlestar.games.star.box import StarBox
from paddlestar.games.star.contents import HOUSE_RULES as HOUSE
from paddlestar.games.star.moves import move
from paddlestar.games.star.rule import StarRule


def choice(game, *after):
    play(game, *after)
    assert len(legal(game)) > 1
    return str(new_bot("normal", 0).choose(game, game.mover))


def played_out(game, seed=0):
    """Each move of a game between `normal` bots, with its events."""
    rng, bot = Random(seed), new_bot("normal", seed)
    while not game.is_over:
        chosen = game.sample_chance(rng) if game.is_chance else bot.choose(game, game.mover)
        yield chosen, play(game, chosen)


def finish(game, seed=0):
    return [str(chosen) for chosen, _ in played_out(game, seed)]


# Tokens.


def test_it_stops_on_a_token_and_buys_it():
    game = star("cairo", face_down=["egypt", "cape-town"])
    assert choice(game, "roll", 5) == "go egypt"
    assert choice(game, "go egypt") == "buy"


def test_with_no_money_it_tries_for_the_token():
    assert choice(star(pawn("egypt", money=0))) == "try"


def test_it_tries_for_a_token_that_would_cost_a_fortune():
    game = star(pawn("egypt", money=2000), settings={"token_price": 2000, "try_face": 2})
    assert choice(game) == "try"


def test_it_starts_where_the_others_do_not():
    game = paddlestar.new_game("star", 4, "classic")
    assert choice(game, *["start cairo"] * 3) == "start tangier"


def test_once_the_star_is_out_it_hunts_horseshoes_near_home():
    game = star("darfur", pawn("cape-town", has_star=True), face_down=["egypt", "lake-victoria"])
    game.star_found, game.tokens_left = True, (0, 0, 0, 0, 0, 1, 1)
    assert choice(game, "roll", 4) == "go egypt"


# Going home.


@pytest.mark.parametrize("prize", ["has_star", "has_late_horseshoe"])
def test_it_goes_home_to_win(prize):
    assert choice(star(pawn("egypt", **{prize: True})), "roll", 4) == "go cairo"


def test_the_baron_flies_home_with_the_star():
    game = star(pawn("gold-coast", "baron", has_star=True, money=200))
    assert choice(game) in ("fly morocco", "fly tripoli")


def test_it_does_not_spend_its_ticket_home_on_a_token():
    game = star(pawn("darfur", has_star=True, money=600))
    assert choice(game, "fly suakin") == "end"


def test_it_takes_the_train_towards_home():
    game = star(pawn("victoria-falls", has_star=True), rules=["victoria_railway"])
    assert choice(game) == "train lake-victoria"


@pytest.mark.parametrize(("price", "flies"), [(100, True), (900, False)])
def test_it_flies_for_a_token_only_when_flights_are_cheap(price, flies):
    game = star(pawn("cairo", money=900), settings={"flight_price": price})
    assert choice(game).startswith("fly") == flies


# Places.


def test_it_keeps_out_of_the_bedouin_camp():
    game = star("sahara", face_down=["darfur"])
    assert choice(game, "roll", 2) != "go sahara.darfur.2"


@pytest.mark.parametrize(("escape_face", "dares"), [(1, False), (6, True)])
def test_it_turns_back_from_the_pirates_unless_they_are_easily_escaped(escape_face, dares):
    settings = {"escape_face": escape_face}
    game = star("st-helena~cape-fork.2", settings=settings, face_down=["st-helena"])
    assert (choice(game, "roll", 1) == "go st-helena~cape-fork.1") == dares


@pytest.mark.parametrize(
    ("token", "prize", "rides"),
    [("tamatave", 0, True), ("whalefish-bay", 0, False), ("whalefish-bay", 500, True)],
)
def test_it_rides_the_whale_only_if_that_is_its_way_or_a_prize_waits(token, prize, rides):
    settings = {"cape_town_prize": prize}
    game = star("st-helena~cape-fork.4", rules=["whale"], face_down=[token], settings=settings)
    assert (choice(game, "roll", 1) == "go st-helena~cape-fork.5") == rides


def test_it_lets_a_gull_carry_it_towards_home():
    game = star(pawn("cape-town~cape-st-marie.4", has_star=True, money=0), rules=["gulls"])
    assert choice(game, "roll", 1) == "go cape-town~cape-st-marie.3"


@pytest.mark.parametrize(("win_face", "bets"), [(4, False), (2, True)])
def test_it_bets_only_at_good_odds(win_face, bets):
    game = star(pawn("ain-galaka", money=1000), settings={"casino": {"win_face": win_face}})
    assert choice(game).startswith("bet") == bets


def test_a_pilgrim_gives_praise_when_it_is_owed_and_not_otherwise():
    game = star("suakin", rules=["mecca"], face_down=["cape-town"])
    assert choice(game, "roll", 3, "go mecca") == "convert"
    play(game, "convert", "end", "roll", 1, "go cairo.egypt.1", "end", "roll")
    assert choice(game.copy(), 6, "go suakin") == "praise"
    assert choice(game, 5, "go suakin") == "end"


# Characters.


@pytest.mark.parametrize(
    ("settings", "best"),
    [({"local.land_bonus": 6}, "local"), ({"sailor.sea_bonus": 6}, "sailor")],
)
def test_it_picks_the_character_that_the_settings_favour(settings, best):
    settings = settings | {"flight_price": 5000, "baron.flight_price": 5000}
    assert choice(paddlestar.new_game("star", 2, "ss", settings)) == f"pick {best}"


def test_it_morphs_only_into_a_better_character():
    rules = {"ss_tasa_arvo": True, "local.land_bonus": 6, "baron.flight_price": 5000}
    for character, wanted in [("baron", "morph local"), ("local", "end")]:
        game = star(pawn("st-helena", character), settings=rules)
        assert choice(game, "sail", 3, "go ss-tasa-arvo") == wanted


def test_the_bandit_lands_on_a_rich_rival():
    game = star(pawn("egypt", "bandit"), pawn("cairo.egypt.2", "baron", money=3000))
    assert choice(game, "roll", 2) == "go cairo.egypt.2"


def test_a_rich_player_keeps_out_of_the_bandits_reach():
    tokens = ["egypt", "bahr-el-ghasal"]
    for bandit_at, safe in [("cairo.egypt.3", "bahr-el-ghasal"), ("lake-victoria", "egypt")]:
        game = star(pawn("darfur", "baron", money=900), pawn(bandit_at, "bandit"), face_down=tokens)
        assert choice(game, "roll", 3) == f"go {safe}"


def test_the_bandit_hijacks_a_plane_home():
    game = star(pawn("darfur", "bandit", special=True, has_star=True))
    assert choice(game) in ("hijack cairo", "hijack tangier")


def test_the_local_boosts_on_the_way_home():
    assert choice(star(pawn("darfur", "local", special=True, has_star=True))) == "roll boost"


def test_nobody_pays_for_a_boost_that_adds_nothing():
    game = star(pawn("darfur", "local", special=True, has_star=True), settings={"local.boost": 0})
    assert choice(game) == "roll"


def test_the_sailor_goes_by_way_of_congo_with_steps_to_spare():
    game = star(
        pawn("congo~whalefish-bay.1", "sailor"),
        rules=["mixed_travel"],
        face_down=["kandjama", "ocomba"],
    )
    assert choice(game, "roll", 4) == "via congo"


def test_the_sailor_chooses_the_exit_towards_the_token():
    game = star(pawn("congo", "sailor"), face_down=["ocomba"])
    assert choice(game, "roll", 6) == "exit 3"


def test_livingstone_takes_a_shortcut_to_a_token():
    game = star(pawn("sahara", "livingstone"), face_down=["ain-galaka"])
    assert choice(game, "roll", 6) == "shortcut ain-galaka"


def test_livingstone_pays_for_a_sure_shot_only_if_it_makes_the_hit():
    rival = pawn("darfur", "baron", has_star=True)
    game = star(pawn("cairo", "livingstone", special=True), rival, face_down=["cape-town"])
    assert choice(game, "roll", 4, "go egypt") == "shoot"
    assert choice(game.copy(), "shoot", 3, 3) == "fire sure"
    assert choice(game.copy(), "shoot", 2, 4) == "fire far"
    assert choice(game.copy(), "shoot", 3, 4) == "fire"
    assert choice(game.copy(), "shoot", 3, 1) == "fire"


@pytest.mark.parametrize(("rolls", "kept"), [((4, 1), "first"), ((3, 4), "second")])
def test_tintti_keeps_the_roll_that_reaches_the_token(rolls, kept):
    assert choice(star(pawn("cairo", "tintti")), "roll", *rolls) == f"keep {kept}"


def test_tintti_keeps_the_roll_that_frees_him():
    game = star(pawn("sahara.darfur.2", "tintti", held=True))
    assert choice(game, "roll", 6, 1) == "keep second"


def test_tintti_sends_milou_after_the_star():
    game = star(pawn("egypt", "tintti", special=True), pawn("darfur", "baron", has_star=True))
    assert choice(game) == "milou egypt.darfur.1"


@pytest.mark.parametrize("has_star", [True, False])
def test_it_bombs_only_a_rival_who_is_about_to_win(has_star):
    game = star(pawn("darfur", money=1000), pawn("suakin", has_star=has_star), rules=["bombs"])
    assert (choice(game) == "bomb suakin") == has_star


# Whole games.


@pytest.mark.parametrize("passage", ["deck_passage", "island_passage"])
@pytest.mark.parametrize("island", ["canary-islands", "st-helena", "tamatave", "cape-st-marie"])
def test_with_no_money_it_gets_off_an_island_and_home(island, passage):
    settings = {"deck_passage": False, "round_limit": 40} | {passage: True}
    game = star(pawn(island, money=0, has_star=True), settings=settings, face_down=[])
    finish(game)
    assert game.winners == (0,)


@pytest.mark.parametrize("passage", ["deck_passage", "island_passage"])
@pytest.mark.parametrize("purse", [0, 100])
@pytest.mark.parametrize("island", ["canary-islands", "st-helena", "tamatave"])
def test_the_poor_do_not_wander_for_ever_when_the_star_is_on_an_island(island, purse, passage):
    settings = {"deck_passage": False, "round_limit": 60, "cape_town_prize": 0} | {passage: True}
    game = star(*[pawn("sahara", money=purse)] * 2, settings=settings, face_down=[island])
    game.tokens_left = (1, 0, 0, 0, 0, 0, 0)
    finish(game)
    assert game.winners


@pytest.mark.parametrize(("deck_passage", "wanted"), [(True, "buy"), (False, "end")])
def test_it_keeps_its_fare_back_if_the_poor_can_be_stranded(deck_passage, wanted):
    game = star(pawn("tangier", money=200), settings={"deck_passage": deck_passage})
    assert choice(game, "sail", 3, "go canary-islands") == wanted


def test_it_pays_for_every_flight_and_voyage():
    prices, travelled = {"fly": 300, "sail": 100}, set()
    for seed in range(5):
        game = paddlestar.new_game("star", 4, "classic")
        due = 0
        for chosen, events in played_out(game, seed):
            due += prices.get(chosen.verb, 0)
            if chosen.verb in ("fly", "go"):
                assert sum(each["pounds"] for each in events if each["kind"] == "paid") == due
                due = 0
            travelled.add(chosen.verb)
    assert travelled >= set(prices)


@pytest.mark.parametrize("seed", range(8))
def test_it_reaches_a_winner_under_any_switches_and_prices(seed):
    rng = Random(seed)
    settings = {entry.key: rng.random() < 0.5 for entry in HOUSE}
    settings |= dict.fromkeys(CHARACTERS, rng.random() < 0.7)
    settings["calculator_die"] |= settings["lucky_rolls"]
    for price in ["start_money", "fare", "flight_price", "token_price"]:
        settings[price] = rng.choice([0, 100, 300, 1000])
    game = paddlestar.new_game("star", rng.randint(2, 6), "classic", settings)
    finish(game, seed)
    assert game.winners


def test_it_passes_over_a_move_that_it_does_not_know():
    whistle = move("whistle", aside=True)

    @dataclass
    class Whistling(StarRule):
        def all_moves(self):
            return (whistle,)

        def opening_moves(self, game, player):
            return (whistle,)

        def closing_moves(self, game, player):
            return (whistle,)

    box = box_with(StarBox(), Whistling, "mischief")
    game = box.new_game(2, box.settle("classic"))
    assert "whistle" not in finish(game)
    assert game.winners


def test_it_plays_a_new_rules_move_that_the_rule_says_is_worth_it():
    beg = move("beg", aside=True)

    @dataclass
    class Begging(StarRule):
        def all_moves(self):
            return (beg,)

        def opening_moves(self, game, player):
            return (beg,) if player.money < 400 else ()

        def play(self, game, player, move):
            player.money += 400

        def move_worth(self, appraisal, move):
            return 1.0

    box = box_with(StarBox(), Begging, "mischief")
    assert "beg" in finish(box.new_game(2, box.settle("classic")))


# Errands.


def test_it_goes_out_of_its_way_for_a_gift_that_the_die_cannot_reach():
    def spaces(settings):
        game = star(pawn("cairo", money=0), face_down=["cape-town"], settings=settings)
        visited = [event.get("to") for _, events in played_out(game) for event in events]
        return visited[: visited.index("cape-town")]

    gift = {"name": "An aunt", "at": "tunis", "receive": 3000}
    assert "tunis" in spaces({"custom": [gift]})
    assert "tunis" not in spaces({})


def test_it_travels_to_a_casino_only_if_the_odds_are_good():
    def bets(payout):
        settings = {"casino": True, "casino.payout_factor": payout}
        games = [paddlestar.new_game("star", 2, "classic", settings) for _ in range(4)]
        moves = [finish(game, seed) for seed, game in enumerate(games)]
        return sum(any(each.startswith("bet") for each in game) for game in moves)

    assert bets(2) == 0
    assert bets(10) >= 2
