"""All that is offered or happens in Star's transcripts can be told, in every language."""

import gzip
import json
import re
from pathlib import Path

import pytest
from samples import extremes

import paddlestar
from paddlestar.games.star.box import BOX
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.texts import LANGUAGES, Voice, catalogue

ROOT = Path(__file__).parents[2]
FILES = sorted((ROOT / "tests/transcripts").glob("star-*.jsonl.gz"))
NAMES = ["Aino", "Bo", "Cecilia", "Dan", "Eero", "Frida"]
LEFTOVER = re.compile(r"[{}#|_*]|star\.\w|None|True|False|  |^ | $")
SILENT = {"turn_began"}


class StrictVoice(Voice):
    def say(self, key, values=None):
        assert self.knows(key), f"{key} has no text in {self.language}"
        return super().say(key, values)


VOICES = {language: StrictVoice(language, NAMES) for language in LANGUAGES}


def assert_reads(words):
    assert words
    assert not LEFTOVER.search(words), words


def heard_in(file):
    """The different events and offers of a file's games."""
    events, offers = {}, {}
    for line in gzip.decompress(file.read_bytes()).splitlines():
        played = json.loads(line)
        game = paddlestar.new_game("star", played["players"], played["preset"], played["settings"])
        happened = []
        for step in played["steps"]:
            if "seat" in step:
                for offer in game.offers(step["seat"]):
                    events |= {repr(event): event for event in offer.pop("preview", [])}
                    offers[repr(offer)] = offer
            game.play(step.get("seat"), step["move"], happened)
        events |= {repr(event): event.to_json() for event in happened}
    return list(events.values()), list(offers.values())


def test_the_transcripts_are_here():
    assert len(FILES) == 3


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name.partition(".")[0])
def test_every_event_offer_and_why_can_be_told(file):
    events, offers = heard_in(file)
    assert events
    assert any("why" in offer for offer in offers)
    for voice in VOICES.values():
        for event in events:
            if event["kind"] in SILENT:
                assert voice.narrate("star", event) == ""
            else:
                assert_reads(voice.narrate("star", event))
        for offer in offers:
            assert_reads(voice.say(f"star.move.{offer['verb']}", offer))
            if "why" in offer:
                assert_reads(voice.say(offer["why"], offer))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_place_has_a_name_and_its_forms(language):
    voice = VOICES[language]
    for place in AFRICA.data["places"]:
        if place["kind"] != "fork":
            for form in ("name", "to", "in", "near"):
                assert_reads(voice.say(f"star.place.{place['id']}.{form}"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_a_card(language):
    characters = {move.word for move in paddlestar.new_game("star", 2).legal_moves(0)}
    chapters = [each for each in BOX.chapters(BOX.settle()) if each["rule"] in characters]
    assert len(chapters) == 6
    for chapter in chapters:
        for line in ("name", "the", "ability", "special"):
            assert_reads(VOICES[language].say(f"star.{chapter['rule']}.{line}", chapter["values"]))


@pytest.mark.parametrize(
    ("words", "preset"),
    [("picks a character", "ss"), ("Aimo Massinen", "ss"), ("all by land or", "classic")],
)
def test_the_basic_rules_say_only_what_holds_at_this_table(words, preset):
    def says_it(preset):
        chapters = BOX.chapters(BOX.settle(preset))
        texts = [VOICES["en"].say(f"star.{each['rule']}.text", each["values"]) for each in chapters]
        return any(words in text for text in texts)

    assert [each for each in ("ss", "classic") if says_it(each)] == [preset]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rules_text_changes_with_each_of_its_settings(language):
    def text(setting, value):
        chapters = BOX.chapters(BOX.settle("ss", {setting.key: value}))
        values = next(each["values"] for each in chapters if each["rule"] == setting.rule)
        return VOICES[language].say(f"star.{setting.rule}.text", values)

    for setting in BOX.settings.values():
        if setting.name not in ("on", "pick_order", "custom", "names", "map"):
            low, high = extremes(setting)
            low = 1 if setting.key == "landing_fee" else low  # at 0 it has no chapter
            assert text(setting, low) != text(setting, high), setting.key


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Fly to the Gold Coast, £300"),
        ("fi", "Lennä Kultarannikolle, 300\u00a0£"),
        ("sv", "Flyg till Guldkusten, 300\u00a0£"),
    ],
)
def test_a_flight_names_its_city_and_its_price(language, words):
    assert VOICES[language].say("star.move.fly", {"to": "gold-coast", "price": 300}) == words


def test_the_slave_coast_only_delays():
    delayed = {"kind": "delayed", "rule": "slave_coast", "seat": 0, "turns": 2}
    assert VOICES["en"].narrate("star", delayed) == "Aino is delayed for 2 turns."


def test_no_text_says_that_praise_is_owed():
    texts = [text for key, text in catalogue("en").items() if "praise" in key + text]
    assert texts
    assert [text for text in texts if re.search(r"\b(owe[sd]?|due)\b", text)] == []
