"""A line that is added to a rule set lands right, or is told where it belongs."""

import pytest
from files.test_own_rules import COTTAGE
from files.test_rule_sets import faults, refusal

from paddlestar.files import read_rules, write_rules
from paddlestar.games.shelf import find_box
from paddlestar.texts import LANGUAGES, Voice

HEAD = 'game = "star"\n'
NAMES = '[rules.names]\ncairo = "Mummola"\n'
CUSTOM = '[[rules.custom]]\nname = "Sandstorm"\nat = "sahara"\nlose_turns = 1\n'
CASINO = "[rules.casino]\nevery = 3\n"


def downloaded(text):
    return write_rules(read_rules(text.encode()))


def settings(text):
    return read_rules(text.encode()).settings


def warnings(text, language="en"):
    box, read = find_box("star"), settings(text)
    return [Voice(language, texts=box.texts(read)).say(key) for key in box.warnings(read)]


@pytest.mark.parametrize("text", [HEAD, HEAD + NAMES, HEAD + CUSTOM, HEAD + CASINO, COTTAGE])
def test_settings_added_to_a_downloaded_file_are_settings(text):
    added = settings(downloaded(text) + 'casino = "off"\nstart_money = 500\n')
    assert added == settings(text) | {"casino": False, "start_money": 500}


def test_a_home_made_rule_can_be_added_to_a_downloaded_file():
    added = settings(downloaded(COTTAGE) + CUSTOM.replace("Sandstorm", "Mirage"))
    assert [rule["name"] for rule in added["custom"]] == ["Sandstorm", "The Nile express", "Mirage"]


@pytest.mark.parametrize("table", [NAMES, CUSTOM, CASINO])
@pytest.mark.parametrize("line", ["bombs = false", 'Start-Money = "£500"', '"bombs.every" = 3'])
def test_a_setting_under_another_heading_is_told_to_move(table, line):
    text = HEAD + table + line
    assert faults(text) == [(text.count("\n") + 1, "unknown_key")]
    assert str(refusal(text)).endswith("Move this line under [rules].")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('Kairo = "Koti"', "Move this line under [rules.names]."),
        ("faces = [1]", "Move this line under [[rules.custom]]."),
        ('preset = "classic"', "Move this line to the top of the file."),
        ("[rules.barron]\nflight_price = 100", "Did you mean baron.flight_price?"),
    ],
)
def test_any_other_line_under_the_rules_is_told_its_place(line, advice):
    assert str(refusal(f"{HEAD}[rules]\n{line}")).endswith(advice)


def test_a_switch_among_the_names_still_opens_but_is_told_to_move():
    text = HEAD + NAMES + 'casino = "off"'
    assert settings(text)["names"]["casino"] == "off"
    assert warnings(text) == [
        "“The casino” is renamed “off”. If a file meant its switch, move this line under [rules]."
    ]


def test_a_file_may_use_the_names_that_it_gives_before_or_after():
    rule = '[[rules.custom]]\nname = "Pulla"\nat = "mummola"\npay = 100\npay_to = "Seta"\n'
    railway = '[[rules.custom]]\nname = "Juna"\nbetween = "Mummola, Congo"\nfare = 0\n'
    read = settings(HEAD + rule + railway + NAMES + 'baron = "Setä"')
    assert (read["custom"][0]["at"], read["custom"][0]["pay_to"]) == ("cairo", "baron")
    assert read["custom"][1]["between"] == ["cairo", "congo"]


def test_the_command_line_may_use_a_files_names():
    rules = read_rules((HEAD + '[rules.names]\ncape-town = "Mummola"').encode())
    assert rules.changed([("whale.to", "Mummola")]).settings["whale.to"] == "cape-town"


def test_a_usual_name_keeps_its_meaning_when_another_place_is_given_it():
    text = HEAD + CUSTOM + '[rules.names]\ncongo = "Sahara"'
    assert settings(text)["custom"][0]["at"] == "sahara"
    assert len(warnings(text)) == 1


def test_two_places_with_one_name_open_with_a_warning_but_the_name_finds_neither():
    text = HEAD + NAMES + 'tangier = "Mummola"\n'
    assert warnings(text) == ["Tangier and Cairo have the same name, “Mummola”."]
    assert all("Mummola" in warnings(text, language)[0] for language in LANGUAGES)
    assert faults(text + CUSTOM.replace("sahara", "Mummola")) == [(7, "ambiguous_name")]


def test_places_may_swap_names():
    assert warnings(HEAD + '[rules.names]\ncairo = "Tangier"\ntangier = "Cairo"') == []
