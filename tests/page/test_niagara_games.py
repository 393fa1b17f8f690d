"""Whole games of Niagara, and what the board shows on the way."""

import itertools
import math

import pytest
from page.canoeist import against_bots, by_keyboard, find, legal, make
from page.device import DESK, PHONE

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
