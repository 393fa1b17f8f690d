"""Whole games of Niagara, and what the board shows on the way."""

import itertools
import math

import pytest
from niagara.positions import offer, play
from page.canoeist import against_bots, by_keyboard, find, legal, make
from page.device import DESK, PHONE, SIDEWAYS
from playwright.sync_api import expect

import paddlestar

AINO_AND_A_BOT = [{"name": "Aino"}, {"bot": "random"}]
# A short game: the first gem home wins.
SPRINT = {"win_any": 1}
GEM_WIDTH = 40


def play_to_the_end(device, preset, press=None):
    """Aino fetches the nearest gem, judging by the offers alone."""

    def merit(offer):
        if offer["verb"] == "card":
            return {"5": 3, "6": 2, "4": 1}.get(offer["card"], 0)
        depth = int(offer.get("to", "0").replace("dock", "0")[0])
        return 100 * offer.get("wins", False) + 10 * bool(offer.get("cargo")) - depth

    device.sit_down("niagara", seats=AINO_AND_A_BOT, preset=preset, settings=SPRINT)
    for _ in range(80):
        if device.rest() == "over":
            break
        snapshot = device.snapshot(0)
        if device.version != snapshot["version"]:
            device.rest(after=device.version)
            continue
        assert not device.scrolls()
        offers = [offer for offer in snapshot["decision"]["offers"] if "why" not in offer]
        make(device, 0, max(offers, key=merit), press)
    assert device.snapshot()["winners"]
    assert any(sentence.endswith(("wins!", "share the win!")) for sentence in device.log())


def test_a_whole_game_by_clicking(device):
    play_to_the_end(device, "swedish")


def test_a_whole_game_by_keyboard_alone(device):
    play_to_the_end(device, "publisher", by_keyboard(device))


def test_a_whole_game_by_touch_on_a_phone(open_device):
    play_to_the_end(open_device(size=PHONE, touch=True), "swedish")


def test_no_canoe_hides_another_s_gem_in_a_crowd_of_ten(device):
    device.go()
    rafts = device.page.evaluate(
        """async () => {
            const { raft } = await import("./boards/niagara/layout.js");
            return ["3", "6L"].flatMap((space) => [2, 4, 5, 7, 10].map((n) => raft(space, n)));
        }"""
    )
    for poses in rafts:
        for one, other in itertools.combinations(poses, 2):
            gap = math.dist((one["x"], one["y"]), (other["x"], other["y"]))
            assert gap >= GEM_WIDTH * one["size"]
            assert one["size"] > 0.6


def test_the_flow_is_acted_out_up_to_the_fall(open_device):
    device = open_device(pace="quick")
    moves = [(0, "card 6"), (1, "card 4"), (0, "a 6L"), (0, "end"), (1, "a 4")]
    device.sit_down("niagara", moves=moves)
    canoe = device.page.locator('[data-canoe="0a"]')
    device.press(device.page.locator('[data-move="end"]'))
    device.page.wait_for_function(
        "canoe => canoe.getAnimations().length > 0", arg=canoe.element_handle()
    )
    assert "Aino loses a canoe over the fall." not in device.log()
    device.page.get_by_text("Round 2:").first.wait_for(state="attached")
    assert canoe.get_attribute("data-at") == "lost"
    assert "Aino loses a canoe over the fall." in device.log()


def test_a_phone_still_shows_a_lost_canoe_s_line_when_its_owner_is_next_asked(open_device):
    device = open_device(size=PHONE)
    moves = [(0, "card 6"), (1, "card 4"), (0, "a 6L"), (0, "end"), (1, "a 4")]
    device.sit_down("niagara", moves=moves)
    device.play("end")
    shown = device.page.locator(".log .sentence:visible")
    device.press_button("I am Bertil")
    expect(shown).to_contain_text(["Round 2:"])
    device.play("card 1")
    device.press_button("I am Aino")
    expect(shown).to_have_text(["Aino loses a canoe over the fall."])


@pytest.mark.parametrize("is_taken_back", [False, True])
def test_a_theft_is_pointed_out_to_its_victim_unless_it_is_taken_back(device, is_taken_back):
    game = paddlestar.new_game("niagara", 2, settings={"load_cost": 1})
    play(game, "card 3", "card cloud", "b 3", "end", "weather down")
    play(game, "card cloud", "card 4", "a 3 load purple", "end", "weather up", "card 1", "card 2")
    theft, honest = offer(game, "b 6L steal 1 purple"), offer(game, "b load red")
    device.sit_down(game)
    make(device, 0, theft)
    if is_taken_back:
        before = device.version
        device.press_button("Take back")
        device.rest(after=before)
        make(device, 0, honest)
    device.play("end")
    expect(device.page.locator(".status")).to_contain_text("Bertil to play")
    marked = device.page.locator(".pointed-out .sentence").all_text_contents()
    assert marked == ([] if is_taken_back else ["Aino steals a purple gem from Bertil."])


def test_a_lost_canoe_s_line_stays_in_sight_sideways_and_after_a_reload(open_device):
    device = open_device(size=SIDEWAYS)
    moves = [(0, "card 6"), (1, "card 4"), (0, "a 6L")]
    device.sit_down("niagara", seats=AINO_AND_A_BOT, moves=moves)
    device.play("end")
    device.page.reload()
    line = device.page.locator(".pointed-out", has_text="Aino loses a canoe")
    expect(line).to_be_in_viewport(ratio=1)


def test_weather_that_must_cost_a_canoe_is_asked_twice(device):
    game = paddlestar.new_game("niagara", 2)
    play(
        game, "card 5", "card 1", "a 5", "end", "a 1", "end", "card cloud", "card 4", "a 6L", "end"
    )
    dangers = {each["move"]: each["danger"] for each in game.offers(0)}
    assert dangers == {"weather up": "certain", "weather down": "none"}
    device.sit_down(game)
    device.page.get_by_role("button", name="Rain").click()
    expect(device.page.locator(".prompt")).to_contain_text("will take a canoe over the fall!")
    device.play("weather up")
    assert "Aino loses a canoe over the fall." in device.log()


def test_the_cloud_and_the_weather_warn_of_the_fall(device):
    first_round = [(0, "card 5"), (1, "card 1"), (0, "a 5"), (0, "end"), (1, "a 1"), (1, "end")]
    device.sit_down("niagara", seats=AINO_AND_A_BOT, moves=[*first_round, (1, "card 6")])
    expect(device.page.locator(".in-hand:has(.warning)")).to_have_attribute(
        "data-move", "card cloud"
    )
    device.play("card cloud")
    expect(device.page.locator(".prompt")).to_have_text("Change the weather. A canoe is at risk.")
    expect(device.page.locator('[data-drift="a lost"]')).to_be_visible()


def test_nothing_moves_for_someone_who_prefers_reduced_motion(open_device):
    device = open_device(pace="quick", reduced_motion="reduce")
    device.sit_down("niagara", moves=[(0, "card 5"), (1, "card 2")])
    device.page.evaluate("() => { Element.prototype.animate = () => console.error('moved'); }")
    device.play("a 5")
    running = "stage => stage.getAnimations({ subtree: true }).length"
    assert device.page.locator(".stage").evaluate(running) == 0


def test_the_position_is_told_in_words(device):
    device.sit_down("niagara", moves=[(0, "card 5"), (1, "card 2"), (0, "a 3 load purple")])
    device.page.locator(".hand > .until-focused").press("Enter")
    told = device.page.get_by_role("dialog").inner_text()
    assert "Aino has a canoe with a purple gem at the purple site." in told
    assert "The river runs into the left arm next." in told
    assert "Bertil has chosen" not in told


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (DESK, "light")])
def test_axe_finds_nothing_while_choosing_or_paddling(open_device, size, theme):
    device = open_device(size=size, theme=theme)
    for verb in ["buy", "paddle_load"]:
        game, seat, _ = find(legal(verb), players=5)
        device.sit_down(game, seats=against_bots(game, seat))
        assert device.axe() == []
        assert not device.scrolls()


def test_the_river_keeps_its_size_while_choices_come_and_go(open_device):
    device = open_device(size=PHONE)
    device.sit_down("niagara", seats=2)
    stage = device.page.locator(".stage")
    without_choices = stage.bounding_box()
    device.press_button("I am Aino")
    device.page.locator("[data-move='card 3']").wait_for()
    assert stage.bounding_box() == without_choices
