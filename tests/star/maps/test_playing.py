"""Games on other maps than Africa."""

import gc
import pickle
import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from samples import box_with, uncompiled
from star.maps.drawn import ISLAND, play_out, random_map

import paddlestar
from paddlestar.bots.reviews import review
from paddlestar.engine.listing import PLUGINS
from paddlestar.files.rule_sets import load_rules
from paddlestar.games.star import moves
from paddlestar.games.star.box import BOX, StarBox
from paddlestar.games.star.classic.tokens import mix_for
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.form import SPECIAL
from paddlestar.games.star.maps.library import map_of
from paddlestar.games.star.paths import LAND, Pathfinder, Stride
from paddlestar.pettingzoo import env
from paddlestar.plugin import SPACE, StarRule
from paddlestar.tables.games import map_draft
from paddlestar.texts import LANGUAGES, Voice, catalogue

EXAMPLES = Path(__file__).parents[3] / "examples/rule-sets"
SIZES = [5, 5, 6, 7, 9, 12, 16, 22, 32, 50, 75, 100]


def on(typed, preset="classic", players=2, **settings):
    return paddlestar.new_game("star", players, preset, {"map": typed} | settings)


def set_out(game, start):
    for seat, move in [
        (0, f"start {start}"),
        (1, f"start {start}"),
        (None, "die 6"),
        (None, "die 1"),
    ]:
        game.play(seat, move)
    return game


def rules_of(game):
    return [chapter["rule"] for chapter in BOX.chapters(game.settings)]


@pytest.mark.parametrize(("seed", "places"), list(enumerate(SIZES)))
def test_on_a_random_map_bots_finish_and_all_can_be_told(seed, places):
    drawn = random_map(seed, places)
    for preset, level in [
        ("ss", "normal"),
        ("classic", "normal"),
        ("ss", "random"),
        ("classic", "random"),
    ]:
        limit = {"round_limit": 25} if level == "random" else {}
        game, events = on(drawn, preset, 2 + seed % 5, **limit), []
        play_out(game, level, seed, events)
        assert game.winners or level == "random"
        assert paddlestar.from_record(game.record()).view() == game.view()
        voice = Voice(LANGUAGES[seed % 3], texts=BOX.texts(game.settings))
        said = [voice.narrate("star", event.to_json()) for event in events]
        assert [line for line in said if re.search(r"star\.\w", line)] == []


@pytest.mark.parametrize(("seed", "places"), list(enumerate(SIZES))[::2])
def test_a_settled_map_settles_to_itself_and_lies_on_its_sheet(seed, places):
    settings = BOX.settle("ss", {"map": random_map(seed, places)})
    assert BOX.settle("ss", settings) == settings
    board = BOX.board(settings)
    left, top, width, height = board["view_box"]
    for space in [*board["places"], *[dot for route in board["routes"] for dot in route["dots"]]]:
        assert left < space["x"] < left + width
        assert top < space["y"] < top + height


@pytest.mark.parametrize(("seed", "places"), [(1, 5), (2, 14), (3, 40), (4, 100)])
@pytest.mark.parametrize("land", [[], ["0,0 400,0 400,2000 0,2000"]], ids=["no coast", "a coast"])
def test_suggested_routes_make_any_places_playable(seed, places, land):
    bare = {"places": random_map(seed, places)["places"], "land": land}
    answer = map_draft("star", bare, True)
    assert answer["faults"] == []
    assert bool(answer["map"]["sea_lanes"]) == any(
        bool(land) and place["x"] > 450 for place in bare["places"]
    )


def test_routes_that_are_suggested_for_a_grid_are_within_the_limits():
    grid = {f"P{x}{y}": [100 * x, 100 * y] for x in range(9) for y in range(9)}
    assert map_draft("star", {"places": grid}, True)["faults"] == []


def test_a_suggested_start_is_not_a_goal_or_a_town_that_a_rule_needs():
    bare = {"places": ISLAND["places"]}
    (usual,) = map_draft("star", bare, True)["map"]["starts"]
    assert map_draft("star", bare | {"goals": [usual]}, True)["map"]["starts"] != [usual]
    assert map_draft("star", bare | {"special": {"gold_coast": usual}}, True)["faults"] == []


def test_a_sea_lane_keeps_to_the_water():
    typed = ISLAND | {
        "size": [1000, 900],
        "land": ["0,0 760,0 760,700 0,700"],
        "sea_lanes": ["Jetty - Skär"],
    }
    typed["places"] = ISLAND["places"] | {"Jetty": [100, 690]}
    (lane,) = [each for each in map_draft("star", typed, False)["lines"] if each["kind"] == "sea"]
    assert len(lane["dots"]) > 5
    assert all(x > 760 or y > 700 for x, y in lane["dots"])


def test_the_example_of_another_map_is_played_to_the_end():
    rules = load_rules(EXAMPLES / "summer-island.toml")
    game = play_out(paddlestar.new_game("star", 3, settings=rules.settings), "normal", 1)
    assert game.view()["players"][game.winners[0]]["at"] in ("jetty", "smithy")
    assert "go tangier" not in map(str, game.all_moves())


def test_the_treasure_is_carried_to_a_goal_that_is_not_a_start_and_landing_there_costs_a_fee():
    settings = load_rules(EXAMPLES / "temple.toml").settings | {"start_money": 2000}
    game = set_out(paddlestar.new_game("star", 2, settings=settings), "harbour")
    assert "temple" not in game.view()["face_down"]
    game.play(None, "correct 0 at market")
    game.seats[0].has_star = game.star_found = True
    home = game.copy()
    home.play(None, "correct 0 at silver-mine")
    home.play(0, "fly harbour")
    assert (home.winners, home.view()["players"][0]["money"]) == ((), 1700)
    game.play(0, "fly temple")
    assert (game.winners, game.view()["players"][0]["money"]) == ((0,), 1500)


def test_the_mix_of_tokens_follows_the_number_of_towns():
    usual = [1, 2, 3, 4, 3, 5]
    assert mix_for(30, usual) == (*usual, 12)
    assert mix_for(59, usual) == (1, 4, 6, 8, 6, 10, 24)
    for towns in range(2, 100):
        assert sum(mix_for(towns, usual)) == towns
        assert sum(mix_for(towns, [5, 25, 0, 0, 0, 0])) == towns
    game = on(ISLAND)
    (tokens,) = [each["values"] for each in BOX.chapters(game.settings) if each["rule"] == "tokens"]
    assert tokens["horseshoes"] == game.view()["tokens_left"]["horseshoe"] == 1


@pytest.mark.parametrize(
    ("rule", "where"),
    [
        ("cape_town", "Sauna"),
        ("slave_coast", "Sauna"),
        ("casino", "Sauna"),
        ("french_railway", ["Sauna", "Skär"]),
        ("victoria_railway", "Jetty - Skär"),
        ("whale", ["Old Well - Skär", "Sauna"]),
        ("gulls", ["Old Well - Skär", "Lighthouse - Skär"]),
        ("mozambique_aid", "Sauna"),
        ("astronomy_students", "Skär"),
        ("mecca", "Sauna"),
        ("kristina_cruises", "Jetty"),
        ("ss_tasa_arvo", "Skär"),
    ],
)
def test_a_rule_that_has_a_place_is_off_until_it_is_given_one(rule, where):
    without, placed = on(ISLAND, "ss"), on(ISLAND | {"special": {rule: where}}, "ss")
    assert set(rules_of(placed)) - set(rules_of(without)) == {rule}
    assert rule in BOX.board(without.settings)["unplaced"]
    assert play_out(placed, "normal", 1).winners


def test_the_whale_is_moved_by_its_settings_as_in_africa():
    game = on(ISLAND, whale={"at": "old-well~skar.1", "to": "jetty"})
    set_out(game, "jetty").play(None, "correct 0 at old-well")
    for seat, move in [(0, "sail"), (None, "die 1"), (0, "go old-well~skar.1")]:
        game.play(seat, move)
    assert game.view()["players"][0]["at"] == "jetty"


def test_the_sailors_ways_out_run_clockwise_from_the_north():
    port = map_of(BOX.settle("ss", {"map": ISLAND | {"special": {"sailor": "Sauna"}}}))
    assert port.data["marks"]["sailor_exits"] == [
        "sauna.hill-top.1",
        "sauna.old-well.1",
        "jetty.sauna.2",
    ]


def test_livingstones_wilds_are_the_land_that_roads_enclose():
    (rim,) = map_of(BOX.settle("ss", {"map": ISLAND})).data["wilds"]
    assert {space for space in rim if "." not in space} == {"sauna", "old-well", "hill-top"}


def test_a_halting_stride_ends_at_the_first_city():
    island = map_of(BOX.settle("ss", {"map": ISLAND}))
    finder, ends = Pathfinder(island.routes([])), []
    for halts in (False, True):
        stride = Stride(island.numbers["jetty"], LAND, 6)
        stride.halts_in_cities = halts
        ends.append({move.word for move in finder.reach(stride).moves})
    assert ends == [{"sauna", "old-well", "hill-top"}, {"sauna"}]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("typed", ["nordic", ISLAND, ISLAND | {"special": {"mecca": "Sauna"}}])
def test_the_rules_name_no_place_in_africa(language, typed):
    settings = BOX.settle("ss", {"map": typed})
    voice = Voice(language, texts=BOX.texts(settings))
    names = [catalogue(language)[f"star.place.{at}.name"] for at in AFRICA.ids[: AFRICA.cities]]
    african = re.compile(
        "|".join(rf"\b{re.escape(name[: max(5, len(name) - 2)])}" for name in names)
    )
    for chapter in BOX.chapters(settings):
        keys = [f"star.{chapter['rule']}.{part}" for part in ("name", "text", "ability")]
        for key in filter(voice.knows, keys):
            said = voice.say(key, chapter["values"]).replace("Victoria", "")
            assert not african.search(said), said


def test_names_stay_text_and_are_inflected():
    odd = "{seat} <b>|#\\1"
    places = ISLAND["places"] | {"Jetty": {"x": 100, "y": 500, "name": odd, "fi": "Laituri"}}
    settings = BOX.settle(
        "classic", {"map": ISLAND | {"places": places, "starts": [odd]}, "names": {"sauna": "Savu"}}
    )
    english, finnish = [Voice(each, texts=BOX.texts(settings)) for each in ("en", "fi")]
    assert f"Bring the Star of Africa to {odd}, and" in english.say(
        "star.homecoming.text", {"house_rules": "off"}
    )
    assert "Laituriin" in finnish.say("star.homecoming.text", {"house_rules": "off"})
    assert finnish.say("star.place.sauna.in") == "Savussa"
    nordic = Voice("fi", texts=BOX.texts(BOX.settle("nordic")))
    assert nordic.say("star.place.turku.in") == "Turussa"


def test_nordic_has_a_place_for_the_house_rules():
    assert set(SPECIAL) - set(map_of({"map": "nordic"}).data["marks"]) == {
        "mecca",
        "mozambique_aid",
    }


def test_a_copy_of_africa_has_its_routes_and_special_spaces():
    answer = map_draft("star", "africa", False)
    copy = map_of(BOX.settle("ss", {"map": answer["map"]}))
    assert answer["faults"] == []
    assert set(copy.ids) >= set(AFRICA.ids)
    assert len(copy.ids) - len(AFRICA.ids) == 1  # two junctions cannot be side by side
    assert {key: copy.data["marks"][key] for key in SPECIAL} == {
        key: AFRICA.data["marks"][key] for key in SPECIAL
    }


@pytest.mark.parametrize("rule", ["whale", "gulls"])
def test_a_rule_that_is_taken_off_a_copy_of_africa_is_off(rule):
    copy = map_draft("star", "africa", False)["map"]
    special = {key: spaces for key, spaces in copy["special"].items() if key != rule}
    assert rule in rules_of(on(copy, "ss"))
    assert rule not in rules_of(on(copy | {"special": special}, "ss"))


def test_a_new_name_keeps_the_african_place_in_it():
    settings = BOX.settle("nordic", {"names": {"casino": "Cape Town Casino"}})
    assert Voice(texts=BOX.texts(settings)).say("star.casino.name") == "Cape Town Casino"


def test_the_coach_says_where_its_chances_were_never_measured():
    for typed, is_measured in [("africa", True), (ISLAND, False)]:
        game = play_out(on(typed, round_limit=3), "normal", 1)
        assert review(game.record())["measured"] is is_measured


def test_the_hard_bot_the_terminal_and_the_adapters_take_any_map():
    game = play_out(on(ISLAND, round_limit=4), "hard", 1)
    assert "Lighthouse" in str(game) or "Sauna" in str(game)
    assert pickle.loads(pickle.dumps(game)).view() == game.view()
    agents = env("star", 2, "classic", {"map": ISLAND})
    agents.reset(seed=1)
    assert agents.last()[0]["action_mask"].shape == (len(game.all_moves()),)


@uncompiled
def test_the_moves_of_a_map_that_is_gone_are_forgotten():
    kept = moves.move("go", "kept", 1)
    gc.collect()
    for number in range(2 * moves.SWEPT_EVERY):
        moves.move("go", f"dot-{number}", number)
    assert ("go", "dot-0", 0) not in moves._MADE
    assert moves.move("go", "kept", 1) is kept


@uncompiled
def test_space_matches_only_a_place_of_the_same_name():
    matches = set()

    @dataclass
    class Spy(StarRule):
        def arrived(self, game, player):
            here = game.map.ids[player.space]
            matches.update((name, here) for name, space in SPACE.items() if player.at == space)

    box = box_with(StarBox(), Spy, PLUGINS)
    places = ISLAND["places"] | {"Sauna": {"id": "cairo", "x": 300, "y": 420}}
    play_out(
        box.new_game(3, box.settle("classic", {"map": ISLAND | {"places": places}})), "random", 1
    )
    assert matches == {("cairo", "cairo")}
