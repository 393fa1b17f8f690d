import re

import pytest

import paddlestar
from paddlestar.games.star.box import BOX
from paddlestar.texts import LANGUAGES, Voice, catalogue
from paddlestar.texts.finnish import cases

PLACES = [key for key in BOX.settings["names"].choices if f"star.place.{key}.to" in catalogue("en")]
CHARACTERS = BOX.settings["custom"].choices


def voice(language, names, **settings):
    return Voice(language, ["Aino"], BOX.texts(BOX.settle("ss", {"names": names, **settings})))


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "Start in Mökki"), ("fi", "Aloita Mökissä"), ("sv", "Börja i Mökki")],
)
def test_a_place_is_renamed_in_its_forms(language, words):
    assert voice(language, {"cairo": "Mökki"}).say("star.move.start", {"to": "cairo"}) == words


def test_a_character_is_renamed_in_other_rules_too():
    values = {"aid": 100, "lost_turns": 1, "passing": False}
    en, fi = (voice(each, {"local": "Pekka"}) for each in ("en", "fi"))
    assert "in aid to Pekka, or" in en.say("star.mozambique_aid.text", values)
    assert "Pekalle, tai pankille, jos Pekka ei" in fi.say("star.mozambique_aid.text", values)


def test_a_rule_is_renamed_and_one_that_is_named_after_a_place_follows_it():
    renamed = voice("en", {"casino": "Bingo", "slave-coast": "Slow Coast"})
    assert renamed.say("star.casino.name") == "Bingo"
    assert renamed.say("star.slave_coast.name") == "Slow Coast"


def test_two_places_can_swap_names():
    swapped = voice("en", {"cairo": "Tangier", "tangier": "Cairo"})
    assert [swapped.say(f"star.place.{key}.to") for key in PLACES[:2]] == ["to Cairo", "to Tangier"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_of_the_rules_or_the_log_keeps_an_old_name(language):
    usual = catalogue(language)
    names = [usual[f"star.place.{key}.name"] for key in PLACES]
    names += [usual[f"star.{key}.name"].split()[-1] for key in CHARACTERS]
    old = re.compile("|".join(rf"\b{re.escape(name[: max(5, len(name) - 2)])}" for name in names))
    renamed = {key: f"X{number}" for number, key in enumerate([*PLACES, *CHARACTERS])}
    texts = usual | voice(language, renamed).texts[language]
    kept = {key: old.findall(text) for key, text in texts.items() if key.startswith("star.")}
    kept.pop("star.victoria_railway.name")  # a name of its own
    assert {key: found for key, found in kept.items() if found} == {}


@pytest.mark.parametrize("name", ["{seat:player}", "a|b # c}", "{way}", "\\1 $&", "<b>'\""])
def test_a_name_is_never_read_as_a_template(name):
    custom = [{"name": name, "at": "egypt", "carry_to": "cairo"}]
    speaker = voice("en", {"cairo": name, "casino": name}, custom=custom)
    chapter = next(each for each in BOX.chapters(BOX.settle()) if each["rule"] == "bandit")
    carried = {"kind": "carried", "rule": "custom_1", "seat": 0}
    assert speaker.say("star.casino.name") == speaker.say("star.custom_1.name") == name
    assert f"Not even {name} and Tangier" in speaker.say("star.bandit.text", chapter["values"])
    assert speaker.narrate("star", carried) == f"{name}: Aino is carried to {name}."


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ({"kairo": "X"}, "not_a_choice"),
        ({"cairo": " "}, "not_a_name"),
        ({"cairo": "x" * 41}, "not_a_name"),
        ({"cairo": "\x1b[31m"}, "not_a_name"),
        ({"cairo": "\ufdd0seat\ufdd1"}, "not_a_name"),
        (["cairo"], "not_a_table"),
    ],
)
def test_a_bad_name_is_refused(names, code):
    with pytest.raises(paddlestar.RulesError) as caught:
        paddlestar.new_game("star", 2, settings={"names": names})
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Helsinki", "Helsingin Helsingissä Helsinkiin Helsinkiä"),
        ("Virtanen", "Virtasen Virtasessa Virtaseen Virtasta"),
        ("Porvoo", "Porvoon Porvoossa Porvooseen Porvoota"),
        ("Oxford", "Oxfordin Oxfordissa Oxfordiin Oxfordia"),
        ("Kuu", "Kuun Kuussa Kuuhun Kuuta"),
    ],
)
def test_a_finnish_name_takes_its_endings(name, forms):
    wanted = ("genitive", "inessive", "illative", "partitive")
    assert " ".join(cases(name)[case] for case in wanted) == forms
