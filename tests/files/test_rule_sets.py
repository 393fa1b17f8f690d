import codecs
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paddlestar import RulesError, load_rules, new_game
from paddlestar.files import read_rules
from paddlestar.files.spelling import bare
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import LANGUAGES, Voice

FRIDAY = """\
name = "Perjantai-illan säännöt"
game = "star"
preset = "ss"

[rules]
bombs = false
start_money = 500  # £

[rules.casino]
every = 3
"""


def star(*lines):
    """The settings of a rule set whose rules begin on line 3."""
    return read_rules("\n".join(['game = "star"', "[rules]", *lines]).encode()).settings


def refusal(text):
    with pytest.raises(RulesError) as caught:
        read_rules(text if isinstance(text, bytes) else text.encode(), "ours.toml")
    for language in LANGUAGES:
        assert "error." not in "".join(caught.value.lines(Voice(language)))
    return caught.value


def faults(text):
    error = refusal(text)
    listed = [{"code": error.code, "args": error.details}, *error.details["other_faults"]]
    return [(fault["args"]["found_at"]["line"], fault["code"]) for fault in listed]


def test_a_file_gives_the_same_game_as_its_settings(tmp_path):
    (tmp_path / "friday.toml").write_text(FRIDAY, "utf-8")
    rules = load_rules(tmp_path / "friday.toml")
    changes = {"bombs": False, "start_money": 500, "casino.every": 3}
    assert (rules.game, rules.name) == ("star", "Perjantai-illan säännöt")
    assert rules.settings == new_game("star", 3, "ss", changes).settings


def test_only_the_game_is_required():
    assert read_rules(b'game = "niagara"').settings == new_game("niagara", 3).settings


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_editor_may_have_saved_it(encoding, line_end):
    saved = FRIDAY.replace("\n", line_end).encode(encoding)
    assert read_rules(saved) == read_rules(FRIDAY.encode())


def test_an_inline_table_may_have_several_lines():
    text = 'game = "star"\n[rules]\ncasino = {\n  every = 4,\n}\n'
    assert read_rules(text.encode()).settings["casino.every"] == 4


def test_it_may_be_pasted_from_a_web_page():
    pasted = "```toml\n" + FRIDAY.replace(" = ", "\u00a0=\u00a0") + "```\n"
    assert read_rules(pasted.encode()) == read_rules(FRIDAY.encode())


@pytest.mark.parametrize("key", ["Start-Money", '"start money"', "START_MONEY", "startMoney"])
def test_a_key_may_be_spelt_as_people_do(key):
    assert star(f"{key} = 500")["start_money"] == 500


@pytest.mark.parametrize("game", game_names())
def test_no_two_settings_can_be_mistaken_for_each_other(game):
    keys = find_box(game).settings
    assert len({bare(key) for key in keys}) == len(keys)


@pytest.mark.parametrize(
    "value",
    ['"£1500"', '"1500"', "1500.0", '" 1500 £"', '"£1,500"', '"1\u00a0500,00"', "1.5e3", "1_500"],
)
def test_a_number_may_be_written_as_people_do(value):
    money = star(f"start_money = {value}")["start_money"]
    assert (money, type(money)) == (1500, int)


@pytest.mark.parametrize(
    ("value", "meaning"),
    [('"yes"', True), ('"True"', True), ('"Kyllä"', True), ("1", True)]
    + [(word, False) for word in ('"off"', '"NO"', '"nej"', "0")],
)
def test_a_switch_may_be_written_as_people_do(value, meaning):
    assert star(f"bombs = {value}")["bombs"] is meaning


def test_a_game_may_be_named_in_any_language():
    assert read_rules('Game = "afrikan TÄHTI"\nPreset = "Classic"'.encode()).preset == "classic"


def test_seats_may_be_typed_without_brackets():
    assert star('pick_order = "2, 0, 1"')["pick_order"] == [2, 0, 1]


def test_a_number_turns_its_rule_on_unless_the_switch_is_given():
    classic = b'game = "star"\npreset = "classic"\n[rules]\n"casino.every" = 3\n'
    assert read_rules(classic).settings["casino"] is True
    assert read_rules(classic + b"casino = false").settings["casino"] is False


def test_the_python_interface_stays_strict():
    with pytest.raises(RulesError):
        new_game("star", 3, settings={"start_money": "£500"})


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("start_money = 1.000", "ambiguous_number"),
        ('start_money = "£1.500"', "ambiguous_number"),
        ("start_money = 500.5", "out_of_range"),
        ("start_money = true", "out_of_range"),
        ("start_money = nan", "out_of_range"),
        ('start_money = "$500"', "out_of_range"),
        ("start_money = 0x" + "f" * 5000, "out_of_range"),
        ('round_limit = "£50"', "out_of_range"),
        ('bombs = "maybe"', "not_a_switch"),
        ("bombs = 2", "not_a_switch"),
        ("pick_order = [0, 0]", "not_seats"),
        ("casino = { evry = 3 }", "unknown_setting"),
        ("bombs = yes", "not_toml"),
        ("bombs: false", "not_toml"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line(line, code):
    assert faults(f'game = "star"\n[rules]\n{line}\n') == [(3, code)]


def test_a_setting_may_be_repeated_but_not_contradicted():
    assert star("start_money = 500", 'Start-Money = "£500"')["start_money"] == 500
    assert faults('game = "star"\n[rules]\nbombs = true\nBombs = false') == [(4, "given_twice")]


def test_all_faults_are_listed_at_once():
    text = 'game = "star"\nstart_money = 5\n[rules]\nbomb = false\nbandit = no\nstart_money = -1'
    assert str(refusal(text)).splitlines() == [
        (
            "ours.toml, line 2: The key 'start_money' does not belong here. "
            "It is a setting, so put it below a line that reads [rules]."
        ),
        "ours.toml, line 4: There is no setting called 'bomb'. Did you mean bombs?",
        (
            "ours.toml, line 5: 'bandit = no' is not valid TOML. "
            "A value needs quotation marks, unless it is true, false or a plain number."
        ),
        (
            "ours.toml, line 6: The setting start_money must be a whole number from 0 to 100000, "
            "not -1."
        ),
    ]


def test_strings_comments_and_long_lists_do_not_upset_the_line():
    text = (
        'name = """\n[rules]\nx = 1"""\ngame = "star"\n[rules] # [\npick_order = [\n1,\n0]\nx = 1'
    )
    assert faults(text) == [(9, "unknown_setting")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('preset = "ss"', [(None, "game_missing")]),
        ('game = "chess"', [(1, "unknown_game")]),
        ("game = “star”", [(1, "not_toml")]),
        ('game = "star"\npreset = "new"\nname = 5', [(2, "unknown_preset"), (3, "name_not_text")]),
        ('game = "star"\nrules = 5', [(2, "settings_not_a_table")]),
        ('game = "star"\n[rules\nbombs = false', [(2, "not_toml")]),
        ('game = "star"\n[rules]\npick_order = [1,', [(3, "toml_unfinished")]),
        ('game = "star"\n[rules]\npick_order = [0, 9]', [(3, "no_such_seats")]),
        (" \n", [(None, "file_empty")]),
        (b"PK\3\4\0\0\x81", [(None, "file_not_text")]),
        (codecs.BOM_UTF16_LE + b"g\0a", [(None, "file_not_text")]),
    ],
)
def test_a_broken_file_names_its_cause_and_no_more(text, expected):
    assert faults(text) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('game = "star"\n' + "#" * 1_000_000, "file_too_large"),
        ("a = " + "[" * 100_000, "file_too_deep"),
        ("a = " + "{a = " * 100_000, "file_too_deep"),
        ("a." * 400_000 + "a = 1", "file_too_deep"),
        ("[" + '"a".' * 200_000 + "a]", "file_too_deep"),
        ("a = " + "9" * 100_000, "number_too_long"),
    ],
    ids=range(6),
)
def test_an_absurd_file_is_refused(text, code):
    assert faults(text) == [(None, code)]


def test_the_list_of_faults_has_an_end():
    assert len(faults('game = "star"\n[rules]\n' + "".join(f"x{n}=1\n" for n in range(999)))) == 50


def test_a_file_that_cannot_be_opened_is_named(tmp_path):
    with pytest.raises(RulesError, match=r"gone\.toml: There is no such file"):
        load_rules(tmp_path / "gone.toml")
    with pytest.raises(RulesError, match="cannot be read"):
        load_rules(tmp_path)


def test_a_refusal_survives_pickling():
    error = refusal('game = "star"\na = 1\nb = 2')
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.integers(0, len(FRIDAY)), st.integers(0, 12), st.text("\"'[]{}=.,#\\\n a1£\0", max_size=6)
)
def test_a_slip_of_the_hand_gives_a_rule_set_or_a_refusal(start, length, typed):
    try:
        outcome = read_rules((FRIDAY[:start] + typed + FRIDAY[start + length :]).encode()).game
    except RulesError as error:
        outcome = str(error)
    assert outcome == "star" or " " in outcome


def test_changing_a_rule_sets_lists_leaves_its_preset_alone():
    read_rules(b'game = "star"').settings["head_start"].append(500)
    assert new_game("star", 2).settings["head_start"] == []
