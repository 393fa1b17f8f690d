"""What the page asks of the device: its age, its voice, its speaker, its lock and its size."""

import pytest
from page.device import PHONE
from page.positions import AINO, BOT, only_end_left, played_by_bots, ready_to_roll
from playwright.sync_api import expect

OLD = """const { supports } = CSS;
CSS.supports = (...asked) => asked[1] !== "1dvh" && supports(...asked);"""
VOICES = """window.said = [];
const voices = [
    { lang: "en-US", localService: false, default: true, name: "cloud" },
    { lang: "en-GB", localService: true, name: "own" },
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.assign(speechSynthesis, {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
        said.push([utterance.voice.name, utterance.text]);
        setTimeout(utterance.onend);
    },
});"""
LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
    const lock = { released: false, release() { this.released = true; } };
    return locks[locks.push(lock) - 1];
};"""
INTERRUPTED = """window.AudioContext = class extends AudioContext {
    state = "interrupted";
    async resume() { window.resumed = this.state = "running"; }
};"""
BOXES = """(selector) => [...document.querySelectorAll(selector)].map(
    (it) => it.getBoundingClientRect().toJSON())"""


@pytest.mark.parametrize(
    ("language", "words"), [("fi-FI", "liian vanha"), ("sv", "för gammal"), ("de", "too old")]
)
def test_an_old_browser_is_told_so_in_its_language_and_keeps_the_link(open_device, language, words):
    old, new = open_device(language=language), open_device()
    old.context.add_init_script(OLD)
    old.page.goto(f"{old.url}#/join", wait_until="commit")
    expect(old.page.locator("h1")).to_have_count(1)
    expect(old.page.locator("h1")).to_contain_text(words)
    assert old.axe() == []
    new.page.goto(old.page.url, wait_until="commit")
    expect(new.page.get_by_label("Room code")).to_be_visible()


def test_the_device_s_own_voice_reads_whose_turn_it_is_and_what_happened(device):
    device.context.add_init_script(VOICES)
    device.sit_down(only_end_left(), seats=[AINO, BOT])
    assert device.page.evaluate("said") == []
    device.press_button("Menu")
    device.page.get_by_role("switch", name="Read aloud").check()
    device.press_button("Close")
    earlier = len(device.log())
    device.play("end")
    expect(device.page.locator("[data-move=roll]")).to_be_visible()
    voices, said = zip(*device.page.evaluate("said"), strict=True)
    assert set(voices) == {"own"}
    expected = ["Otter to play", *device.log()[earlier:], "Your turn"]
    assert [words for words in said if words in expected] == expected


def test_the_guide_is_read_aloud_too(device):
    device.context.add_init_script(VOICES)
    device.go()
    device.press_button("Preferences")
    device.page.get_by_role("switch", name="Read aloud").check()
    device.go("guide/star")
    tip = device.page.locator(".guide .tip:not(:empty)").inner_text()
    assert ["own", tip] in device.page.evaluate("said")


def test_a_device_with_no_voice_for_the_language_says_so(open_device):
    device = open_device(language="fi")
    device.context.add_init_script(VOICES)
    device.go()
    device.press_button("Asetukset")
    device.page.get_by_role("switch", name="Lue ääneen").check()
    expect(device.page.get_by_role("dialog")).to_contain_text("ei ole suomenkielistä ääntä")
    assert device.page.evaluate("said") == []


def test_sound_comes_back_after_ios_has_interrupted_it(device):
    device.context.add_init_script(INTERRUPTED)
    device.go()
    device.press_button("Preferences")
    device.page.get_by_role("switch", name="Sounds").check()
    assert device.page.wait_for_function("() => window.resumed").json_value() == "running"


def test_a_player_s_screen_stays_awake_until_the_game_is_over(device):
    def held():
        return [not lock["released"] for lock in device.page.evaluate("locks")]

    device.context.add_init_script(LOCKS)
    device.sit_down(ready_to_roll())
    assert held() == [True]
    device.page.evaluate("locks[0].release()")
    device.play("roll")
    assert held() == [False, True]
    device.server.ask(f"tables/{device.table}/end", {}, device.token)
    expect(device.page.locator(".scene")).to_have_attribute("data-state", "over")
    assert held() == [False, False]


@pytest.mark.parametrize("size", [(1024, 768), (1024, 690), (768, 1024)])
def test_a_tablet_shows_the_whole_map_on_most_of_its_screen(open_device, size):
    device = open_device(size=size, touch=True)
    device.sit_down(played_by_bots("star", 6, moves=100))
    stage, sheet = device.page.evaluate(BOXES, ".stage, .star-sheet")
    assert all(stage[edge] <= sheet[edge] for edge in ("left", "top"))
    assert all(stage[edge] >= sheet[edge] for edge in ("right", "bottom"))
    assert sheet["width"] * sheet["height"] > 0.5 * size[0] * size[1]
    assert not device.scrolls()


@pytest.mark.parametrize("players", [3, 4, 6])
def test_a_low_laptop_screen_shows_every_player_s_card(open_device, players):
    device = open_device(size=(1366, 640), language="fi")
    device.sit_down(played_by_bots("star", players, moves=14 * players))
    assert max(card["bottom"] for card in device.page.evaluate(BOXES, ".player")) <= 640
    assert not device.scrolls()


def test_random_is_not_offered_and_a_seat_that_had_it_keeps_its_name(open_device):
    device = open_device(size=PHONE)
    device.go()
    seats = '{"star": [{"name": "Aino"}, {"name": "Otter", "bot": "random"}]}'
    device.page.evaluate("seats => localStorage.setItem('paddlestar.seats', seats)", seats)
    device.go("new/star/ss")
    kinds = device.page.locator(".seats select").last
    offered = [option.get_attribute("value") for option in kinds.locator("option").all()]
    assert (offered, kinds.input_value()) == (["", "easy", "normal", "hard"], "normal")
    expect(device.page.get_by_label("Name of player 2")).to_have_value("Otter")
