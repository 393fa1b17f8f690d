"""Places, names, head starts and home-made rules in files; writing a rule set; its schema."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest
from files.test_rule_sets import faults, refusal, star
from samples import extremes

import paddlestar
from paddlestar.files import (
    RuleSet,
    preset_rules,
    read_record,
    read_rules,
    rules_schema,
    write_rules,
)
from paddlestar.files.spelling import as_choice
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import LANGUAGES, catalogue

PAGE = (Path(__file__).parents[2] / "docs/own-rules.md").read_text("utf-8")
COTTAGE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]
SCHEMA = jsonschema_rs.validator_for(rules_schema())


def test_the_docs_example_is_read():
    settings = read_rules(COTTAGE.encode()).settings
    assert (settings["whale.to"], settings["head_start"]) == ("cape-town", [0, 0, 300])
    assert settings["custom"] == [
        {
            "name": "Sandstorm",
            "when": "arrives",
            "if": [{"at": ["sahara"]}, {"roll": [1, 2]}],
            "then": [{"lose_turns": 1}],
        },
        {"name": "The Nile express", "between": ["egypt", "lake-victoria"], "fare": 200},
    ]


def test_every_space_is_known_by_its_id_and_every_place_by_its_names_in_any_case():
    custom = find_box("star").settings["custom"]
    at = custom.spelling_of(custom.parts()["at"])
    assert len(at.choices) > 200
    for space in at.choices:
        names = [catalogue(each).get(f"star.place.{space}.name", space) for each in LANGUAGES]
        for name in [space, *names]:
            assert {as_choice("star", at, typed) for typed in (name, name.upper())} == {space}


@pytest.mark.parametrize(
    "text",
    [
        """[[rules.custom]]
        name = "Tulli"
        at = "cape-town"
        pay = 500
        pay_to = "local"
        faces = [4, 5, 6]
        characters = ["sailor", "baron"]""",
        """[rules.Custom]
        Name = " Tulli "
        AT = "KAPKAUPUNKI"
        Pay = "£500"
        "Pay to" = "Ortsbon"
        faces = "4-6"
        characters = "The Sailor, paroni" """,
        """Custom = [{name = "Tulli", at = "kapstaden", pay = 500.0, Pay-To = "the local", \
        faces = "6, 5, 4", characters = ["Merimies", "Baron"]}]""",
    ],
)
def test_a_home_made_rule_is_read_as_people_type_it(text):
    assert star(text)["custom"] == [
        {
            "name": "Tulli",
            "at": "cape-town",
            "pay": 500,
            "pay_to": "local",
            "faces": [4, 5, 6],
            "characters": ["sailor", "baron"],
        }
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["[rules.names]", 'Kairo = "Koti"', '"the bandit" = "Setä"'],
        ['names.CAIRO = "Koti"', 'names.Bandiitti = "Seta\u0308"'],
        ['Names = {cairo = "Koti"}', '"names.bandit" = "Setä"'],
    ],
)
def test_names_are_read_as_people_type_them(lines):
    assert star(*lines)["names"] == {"bandit": "Setä", "cairo": "Koti"}


@pytest.mark.parametrize("typed", ["[0, 200, 0]", '["0", "£200"]', '"0,200"', '"£0; £200"'])
def test_a_head_start_is_read_as_people_type_it(typed):
    assert star(f"head_start = {typed}")["head_start"] == [0, 200]


@pytest.mark.parametrize("typed", ["200", '"1,500"'])
def test_a_head_start_that_could_be_anybodys_is_refused(typed):
    assert faults(f'game = "star"\n[rules]\nhead_start = {typed}') == [(3, "not_by_seat")]


def test_a_name_from_the_command_line_joins_those_of_the_file():
    rules = read_rules(COTTAGE.encode()).changed([("names.Tanger", "Town")])
    assert list(rules.settings["names"]) == ["bandit", "cairo", "tangier"]


def test_every_fault_of_every_home_made_rule_has_its_line():
    text = (
        COTTAGE.replace("Cape Town", "Cape Twon")
        .replace("bandit =", "pirate =")
        .replace('"Sahara"', '"Gobi"')
        .replace("lose_turns", "loose_turns")
        .replace("fare = 200", "")
    )
    assert faults(text) == [
        (9, "not_a_choice"),
        (12, "not_a_choice"),
        (18, "custom_part"),
        (19, "custom_key"),
        (21, "custom_railway"),
    ]
    assert "Did you mean cape-town?" in str(refusal(text))
    assert "Did you mean lose_turns?" in str(refusal(text))


def test_a_circle_has_the_line_of_the_rule_that_closes_it():
    text = COTTAGE + '[[rules.custom]]\nname = "Mirage"\nat = "Sahara"\ncarry_to = "Sahara"\n'
    assert faults(text) == [(25, "circle")]


def test_a_record_reads_home_made_rules_the_same_way():
    game = paddlestar.new_game("star", 3, settings=read_rules(COTTAGE.encode()).settings)
    text = json.dumps(game.record(), indent=1)
    typed = text.replace('"egypt"', '"Egypti"').replace('"fare": 200', '"Fare": "£200"')
    assert read_record(typed.encode("utf-16")) == game.record()
    with pytest.raises(paddlestar.RecordError, match="Gobi") as caught:
        read_record(text.replace('"sahara"', '"Gobi"').encode())
    assert caught.value.details["found_at"]["line"] == text[: text.index('"at"')].count("\n") + 1


def test_only_what_differs_from_the_preset_is_written():
    rules = preset_rules("star").changed(
        [("casino.every", "3"), ("bombs", "no"), ("bombs.every", "5")]
    )
    assert tomllib.loads(write_rules(rules)) == {
        "game": "star",
        "preset": "ss",
        "rules": {"bombs": False, "bombs.every": 5, "casino.every": 3},
    }


def test_what_is_written_reads_back_and_fits_the_schema():
    rules = read_rules(COTTAGE.encode())
    assert read_rules(write_rules(rules).encode()) == rules
    assert "[[rules.custom]]" in write_rules(rules)
    SCHEMA.validate(tomllib.loads(write_rules(rules)))


@pytest.mark.parametrize("name", game_names())
def test_the_schema_takes_every_setting_flat_and_as_written(name):
    box = find_box(name)
    for end in (0, 1):
        settings = {key: extremes(setting)[end] for key, setting in box.settings.items()}
        on_its_map = box.settings_on(settings).items()
        settings = {key: extremes(setting)[end] for key, setting in on_its_map}
        SCHEMA.validate({"game": name, "rules": settings})
        SCHEMA.validate(tomllib.loads(write_rules(RuleSet(name, settings, box.default_preset))))


@pytest.mark.parametrize(
    "document",
    [
        {"rules": {}},
        {"game": "star", "preset": "swedish"},
        {"game": "niagara", "rules": {"bombs": False}},
        {"game": "star", "rules": {"casino": {"every": 0}}},
        {"game": "star", "rules": {"custom": [{"name": "A", "at": "gobi"}]}},
    ],
)
def test_the_schema_refuses_what_the_reader_refuses(document):
    assert not SCHEMA.is_valid(document)


def test_a_table_outside_the_rules_is_told_its_heading():
    assert "as in [rules.casino] and [[rules.custom]]" in str(
        refusal(COTTAGE.replace("[rules.c", "[c"))
    )
