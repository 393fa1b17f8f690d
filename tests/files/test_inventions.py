"""Inventions as people type them."""

import pytest
from inventing import EXAMPLES

import paddlestar
from paddlestar.files import read_rules, write_rules

HEAD = 'game = "star"\n\n[[rules.custom]]\nname = "Toll"\n'
TOLL = {
    "name": "Toll",
    "when": "turn_starts",
    "if": [{"at": ["cairo"]}, {"money_at_least": 1000}],
    "then": [{"pay": 100}],
}


def faults(text):
    with pytest.raises(paddlestar.RulesError) as caught:
        read_rules(text.encode())
    return str(caught.value)


@pytest.mark.parametrize("file", sorted(EXAMPLES.glob("*.toml")), ids=lambda file: file.stem)
def test_an_example_is_written_and_read_again_unchanged(file):
    rules = paddlestar.load_rules(file)
    assert read_rules(write_rules(rules).encode()) == rules


@pytest.mark.parametrize(
    "typed",
    [
        'When = "Turn starts"\nIF = [{At = "Kairo"}, {"money at least" = "£1,000"}]\nPay = 100',
        'when = "a turn starts"\nif = {at = "Cairo", money-at-least = 1000}\nthen = {pay = "100"}',
        'when = "turn_starts"\nat = "cairo"\nmoney_at_least = 1000\npay = 100',
        (
            'when = "turn_starts"\n[[rules.custom.if]]\nat = "cairo"\n[[rules.custom.if]]\n'
            'money_at_least = 1000\n[rules.custom.then]\npay = 100\nto = "The Bank"'
        ),
    ],
)
def test_a_rule_as_people_type_it_reads_like_a_clean_one(typed):
    assert read_rules((HEAD + typed).encode()).settings["custom"] == [TOLL]


@pytest.mark.parametrize(
    ("typed", "line", "cause", "nearest"),
    [
        ('when = "arives"\nthen = [{pay = 1}]', 5, "arives", "arrives"),
        ('when = "arrives"\nthen = [\n  {pay = 1},\n  {recieve = 1},\n]', 8, "recieve", "receive"),
        ('when = "arrives"\nthen = [{pay = 1, whom = "next"}]', 6, "whom", "who"),
        ('when = "arrives"\nif = [{at = "Egipt"}]\nthen = [{pay = 1}]', 6, "Egipt", "egypt"),
        ('when = "meets"\n\nthen = [{take_thing = "stra"}]', 7, "stra", "star"),
        ('when = "arrives"\nthen = [{pay = 1}]\nof = "barron"', 7, "barron", "baron"),
        (
            'when = "arrives"\n[[rules.custom.then]]\npay = 1\n[[rules.custom.then]]\nmvoe = 1',
            9,
            "mvoe",
            "move",
        ),
        ('when = "arrives"\nthan = [{pay = 1}]', 6, "than", "then"),
    ],
)
def test_a_wrong_word_gets_its_line_its_cause_and_the_nearest_right_one(
    typed, line, cause, nearest
):
    said = faults(HEAD + typed)
    assert f"ine {line}:" in said
    assert cause in said
    assert said.endswith(f"{nearest}?")


@pytest.mark.parametrize(
    "typed",
    [
        'when = "arrives"\nthen = [{pay = 1, receive = 2, who = "next"}]',
        'when = "arrives"\nthen = [{pay = 1}]\nreceive = 2',
        'when = "arrives"\nthen = [{extra_turn = false}]',
        'when = "arrives"\nthen = "pay 100"',
        'when = "arrives"\nthen = [{pay = 1, Pay = 2}]',
        'when = "arrives"\nthen = [{pay = 1.000}]',
        'when = "arrives"\nthen = [{pay = 1}]\nstart_money = 500',
        "then = [{pay = 1}]",
    ],
)
def test_what_could_be_misread_is_refused(typed):
    assert "ine " in faults(HEAD + typed)


def test_a_plus_sign_means_more():
    [rule] = read_rules(f'{HEAD}when = "always"\nflight_price = "+100"'.encode()).settings["custom"]
    assert rule["then"] == [{"flight_price": 100, "how": "more"}]
