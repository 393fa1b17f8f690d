"""The page and the terminal fill in texts alike: one table of cases tests both."""

import pytest

from paddlestar.texts import Voice, catalogue, voice

NAMES = ["Aino", "$& {seat}"]
CASES = [
    ("en", "Round {round}", {"round": 3}, "Round 3"),
    ("en", "{n|a turn|# turns}", {"n": 1}, "a turn"),
    ("en", "{n|a turn|# turns}", {"n": 0}, "0 turns"),
    ("en", "{n|# wins|all # win, all #}", {"n": [4, 5]}, "all 2 win, all 2"),
    ("en", "{n|one|}", {"n": 2}, ""),
    ("en", "{n}", {"n": []}, ""),
    ("en", "{n}", {"n": [1, 2, 3]}, "1, 2 and 3"),
    ("fi", "{n}", {"n": [1, 2]}, "1 ja 2"),
    ("en", "{seat:player}", {"seat": 1}, "$& {seat}"),
    ("sv", "{seats:player}", {"seats": [0, 2]}, "Aino och Spelare 3"),
    ("en", "{price:money}", {"price": 0}, "£0"),
    ("en", "{price:money}", {"price": 1234500}, "£1,234,500"),
    ("en", "{price:money}", {"price": -100}, "£-100"),
    ("fi", "{price:money}", {"price": 1000}, "1\u00a0000\u00a0£"),
    ("en", "{n:tenths}", {"n": [0, 5, 10, 25]}, "0, 0.5, 1 and 2.5"),
    ("fi", "{n:tenths}", {"n": 5}, "0,5"),
    ("en", "{why:text}!", {"why": "common.player", "number": 4}, "Player 4!"),
    ("en", "{word:common.*}", {"word": "player", "number": 2}, "Player 2"),
    ("en", "{why:text}", {"why": "no.such.text"}, "no.such.text"),
    ("en", "{why:text}", {"why": "constructor"}, "constructor"),
]


@pytest.mark.parametrize(("language", "text", "values", "expected"), CASES)
def test_the_terminal_fills_in_a_text(monkeypatch, language, text, values, expected):
    monkeypatch.setattr(voice, "catalogue", lambda language: catalogue(language) | {"case": text})
    assert Voice(language, NAMES).say("case", values) == expected


def test_the_page_fills_in_every_text_the_same(device):
    device.go()
    said = device.page.evaluate(
        """async ([cases, names]) => {
            const { Voice } = await import("./kit/voice.js");
            const { loadVoice } = await import("./net/texts.js");
            const said = [];
            for (const [language, text, values] of cases) {
                const { catalogue } = await loadVoice(language);
                said.push(new Voice(language, { ...catalogue, text }, names).say("text", values));
            }
            return said;
        }""",
        [[list(case) for case in CASES], NAMES],
    )
    assert said == [expected for *_, expected in CASES]


def test_the_page_writes_decimals_and_shares_as_each_language_does(device):
    device.go()
    said = device.page.evaluate(
        """async () => {
            const { loadVoice } = await import("./net/texts.js");
            const voices = await Promise.all(["en", "fi", "sv"].map(loadVoice));
            return voices.map((voice) => [voice.decimal(5.9, 3), voice.percent(1 / 6)]);
        }"""
    )
    assert said == [["5.900", "17%"], ["5,900", "17\u00a0%"], ["5,900", "17\u00a0%"]]
