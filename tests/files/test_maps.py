"""Maps as people type them."""

import tomllib
from pathlib import Path
from random import Random

import jsonschema_rs
import pytest
from star.maps.drawn import ISLAND, random_map

import paddlestar
from paddlestar.files.rule_sets import RuleSet, read_rules
from paddlestar.files.schema import rules_schema
from paddlestar.files.writing import write_rules
from paddlestar.games.star.box import BOX
from paddlestar.games.star.maps import checks, form
from paddlestar.texts import LANGUAGES, Voice

EXAMPLE = Path(__file__).parents[2] / "examples/rule-sets/summer-island.toml"
CLEAN = EXAMPLE.read_text("utf-8")


def read(text):
    return read_rules(text.encode()).settings


def settled(**changes):
    return BOX.settle("ss", {"map": ISLAND | changes})["map"]


def line_of(text, words):
    return next(number for number, line in enumerate(text.split("\n"), 1) if words in line)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"Jetty - Sauna",', '"JETTY-sauna",'),
        ('"Jetty - Sauna",', '"Jetty \N{EN DASH} Sauna", "Sauna - Jetty", "Jetty - Sauna",'),
        ('"Jetty - Old Well",', '["jetty", "old-well"],'),
        ('"Jetty - Old Well",', '{ From = "Jetty", To = "old  well" },'),
        ('"Cliffs - Skär"', '"Cliffs - SKAR"'),
        ('"Jetty - Lighthouse",', '"Jetty - Lighthouse", "lighthouse - jetty",'),
        ('starts = ["Jetty", "Smithy"]', 'Start = "jetty, smithy"'),
        ("sea_lanes =", '"Sea lanes" ='),
        ("Sauna = [330, 330]", 'Sauna = "330, 330"'),
        ("Sauna = [330, 330]", "Sauna = { X = 330.2, Y = 330 }"),
        ('pirates = "Seal Rock - Meadow"', 'Pirates = ["meadow", "seal rock"]'),
        ('cape_town = "Gull Rock"', '"Cape Town" = ["gull rock"]'),
        ("Sauna = [330, 330]", "Sauna = { x = 330, y = 330, id = 'SAUNA', fork = false }"),
    ],
)
def test_a_map_as_it_is_typed_reads_like_a_clean_one(clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ('"Sauna - Pine Hill",', '"Sauna - Pine Hil",', "Did you mean Pine Hill?"),
        ('"Meadow - Smithy",', '"Meadow",', "A route joins two places"),
        ('"Meadow - Smithy",', '"Meadow - meadow",', "back to the same place"),
        ('"Meadow - Smithy",', '["Meadow", "Smithy", 99],', "1 to 20 dots"),
        ('"Meadow - Smithy",', '["Meadow", "Smithy", 2], ["Smithy", "Meadow", 3],', "given twice"),
        ("Sauna = [330, 330]", "Sauna = [330]", "not two numbers"),
        ("Sauna = [330, 330]", "Sauna = [212, 522]", "too close together"),
        ("Sauna = [330, 330]", "Sauna = { x = 330, y = 330, fork = 'true' }", "true or false"),
        ("Sauna = [330, 330]", "Sauna = { x = 330, y = 330, id = 'a b' }", "An id has up to"),
        ("Sauna = [330, 330]", "Sauna = { x = 330, y = 330, id = 'mecca' }", "is taken"),
        ('"Jetty - Lighthouse",', '["Jetty", "Lighthouse", "Sauna"],', "A route joins two places"),
        ("Cliffs = [760, 290]", "SAUNA = [760, 290]", "Two places are called"),
        (
            '"Seal Rock" = [950, 790]',
            'Nowhere = [90, 90]\n"Seal Rock" = [950, 790]',
            "leads to Nowhere",
        ),
        ('starts = ["Jetty", "Smithy"]', "starts = []", "has no start"),
        ("flights =", "flihgts =", "Did you mean flights?"),
        ('cape_town = "Gull Rock"', 'gold_coast = "Jetty"', "a city with a token"),
        ('cape_town = "Gull Rock"', 'bedouin = "Cliffs - Skär"', "needs a road"),
        ('cape_town = "Gull Rock"', 'sailor = "Seal Rock"', "one is a road"),
        ('cape_town = "Gull Rock"', "start_money = 500", "[rules]"),
    ],
)
def test_a_fault_gets_its_line_and_its_cause(clean, typed, cause):
    text = CLEAN.replace(clean, typed)
    with pytest.raises(paddlestar.RulesError) as refused:
        read(text)
    assert cause in str(refused.value)
    assert refused.value.details["found_at"]["line"] == line_of(text, typed.split("\n")[0])


@pytest.mark.parametrize(
    ("key", "typed", "spaces"),
    [
        ("casino", "Sauna, skär", ["sauna", "skar"]),
        ("casino", ["Sauna", "SAUNA", "Jetty"], ["sauna", "jetty"]),
        ("pirates", "skar~old-well.1", ["old-well~skar.4"]),
        ("bedouin", ["Jetty - Sauna"] * 2, ["jetty.sauna.1", "jetty.sauna.2"]),
    ],
)
def test_special_spaces_as_they_are_typed(key, typed, spaces):
    assert settled(special={key: typed})["special"] == {key: spaces}


@pytest.mark.parametrize("names", [["Möra", "Mora"], ["Mora", "Möra"]])
def test_places_that_differ_by_an_accent_are_told_apart(names):
    places = ISLAND["places"] | dict(zip(names, [[100, 100], [900, 100]], strict=True))
    roads = [*ISLAND["roads"], "mora - Jetty", "MÖRA - Sauna"]
    drawn = settled(places=places, roads=roads)
    called = {place["id"]: place["name"] for place in drawn["places"]}
    assert [called[road["from"]] for road in drawn["roads"][-2:]] == ["Mora", "Möra"]


def test_a_name_that_two_places_go_by_is_refused_with_both():
    twins = {
        "Sauna": {"x": 300, "y": 420, "sv": "Udden"},
        "Skär": {"x": 850, "y": 620, "sv": "Udden"},
    }
    with pytest.raises(paddlestar.RulesError, match="can mean Sauna and Skär"):
        settled(places=ISLAND["places"] | twins, starts="Udden")


def test_a_map_in_small_units_keeps_its_shape():
    places = {name: [x / 100, y / 100] for name, (x, y) in ISLAND["places"].items()}
    small = settled(places=places, size=[10, 8], land=["0,0 7.8,0 7.8,7 0,7"])
    assert small == settled(size=[1000, 800], land=["0,0 780,0 780,700 0,700"])


def test_a_crowded_place_is_refused_before_the_map_is_laid_out(monkeypatch):
    monkeypatch.setattr(checks, "Layout", None)
    more = {f"P{n}": [100 * n, 900] for n in range(5)}
    roads = ISLAND["roads"] + [["Sauna", name] for name in more]
    with pytest.raises(paddlestar.RulesError, match="Sauna") as refused:
        settled(places=ISLAND["places"] | more, roads=roads)
    assert refused.value.code == "map_crowded"


def test_an_island_that_is_left_only_by_air_is_refused():
    with pytest.raises(
        paddlestar.RulesError, match="no way off the island with Skär and Gull Rock"
    ):
        read(CLEAN.replace('"Cliffs - Skär", "Gull Rock - Seal Rock", ', ""))


def test_other_settings_name_the_maps_own_places():
    more = '[rules]\n"whale.to" = "OLD WELL"\n[rules.names]\n"pine hill" = "Tor"\n'
    more += '[[rules.custom]]\nname = "Steam"\nat = "Skär"\nreceive = 100\n'
    settings = read(CLEAN + more)
    assert (settings["whale.to"], settings["names"]) == ("old-well", {"pine-hill": "Tor"})
    assert "skar" in str(settings["custom"])
    with pytest.raises(paddlestar.RulesError, match="Cairo"):
        read(CLEAN + more.replace("Skär", "Cairo"))


def test_a_change_of_map_is_refused_if_a_setting_names_a_place_that_it_lacks():
    african = {"names": {"cairo": "Home"}}
    with pytest.raises(paddlestar.RulesError, match="cairo"):
        BOX.settle("ss", african, {"map": "nordic"})
    assert BOX.settle("ss", african, {"map": "nordic", "names": {}})["map"] == "nordic"


def test_a_shipped_map_goes_by_its_name_in_any_language():
    assert read('game = "star"\n[rules]\nmap = "Pohjola"')["map"] == "nordic"


@pytest.mark.parametrize("typed", [ISLAND, random_map(7, 30) | {"land": ["0,0 900,0 400,900"]}])
def test_what_is_written_reads_back_and_fits_the_schema(typed):
    settings = BOX.settle("ss", {"map": typed, "start_money": 500})
    text = write_rules(RuleSet("star", settings, "ss"))
    assert read(text) == settings
    for document in (text, CLEAN):
        jsonschema_rs.validator_for(rules_schema()).validate(tomllib.loads(document))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"places": {f"P{n}": [n, n] for n in range(form.MOST_PLACES + 1)}}, "101 places"),
        ({"roads": ["Jetty - Sauna"] * 100_000}, "roads and sea lanes"),
        ({"flights": ["Jetty - Sauna"] * 100_000}, "flights"),
        ({"land": ["1,1 " * 3001]}, "points of coast"),
        ({"land": ["1,1 " * 100_000]}, "bytes"),
    ],
)
def test_past_a_limit_a_map_is_refused_before_it_is_laid_out(monkeypatch, changes, words):
    monkeypatch.setattr(checks, "Layout", None)
    with pytest.raises(paddlestar.RulesError, match=words):
        settled(sea_lanes=["Sauna - Skär"], **changes)


def test_too_many_special_spaces_of_a_kind_are_told_as_such():
    with pytest.raises(paddlestar.RulesError, match="7 special spaces of one kind"):
        settled(special={"pirates": ["Old Well - Skär"] * 4 + ["Lighthouse - Skär"] * 3})


def test_any_damage_is_played_or_refused_in_words():
    rng = Random(1)
    junk = [
        None,
        True,
        -1,
        10**30,
        1.5,
        float("nan"),
        "",
        "-",
        "{x}",
        [],
        [[]],
        {},
        {1: 2},
        "Sauna",
    ]

    def damaged(value):
        if not isinstance(value, dict | list) or not value or rng.random() < 0.15:
            return rng.choice(junk)
        copy, key = (
            value.copy(),
            rng.choice(list(value if isinstance(value, dict) else range(len(value)))),
        )
        copy[key] = damaged(value[key])
        return copy

    special = {"whale": ["Old Well - Skär", "Sauna"], "bedouin": "Jetty - Sauna", "casino": "Skär"}
    whole = ISLAND | {"special": special, "size": [1000, 800], "land": ["0,0 780,0 780,700 0,700"]}
    refusals = []
    for source in [whole, BOX.settle("ss", {"map": whole})["map"]] * 200:
        try:
            BOX.settle("ss", {"map": damaged(source)})
        except paddlestar.RulesError as refusal:
            refusals.append(refusal)
    assert len({refusal.code for refusal in refusals}) > 8
    said = [refusal.lines(Voice(each))[0] for refusal in refusals for each in LANGUAGES]
    assert [line for line in said if "error." in line or "hint." in line] == []
