"""A household's own rules on the Star of Africa board, and the map that they are placed on."""

import pytest
from page.canoeist import middle
from page.device import PHONE
from page.traveller import Traveller
from playwright.sync_api import expect

import paddlestar

HOME_MADE = [
    {"name": "<b>Carpet</b>", "at": "egypt", "carry_to": "congo"},
    {"name": "Sandstorm", "at": "cairo.egypt.2", "lose_turns": 2, "faces": [1, 2]},
    {"name": "Desert express", "between": ["cairo", "timbuktu"], "fare": 200},
    {"name": "Nile line", "between": ["cairo", "lake-victoria"], "fare": 100},
]
SHOW_PICKER = """async (only) => {
    const { fetchRules } = await import("./net/api.js");
    const { loadVoice } = await import("./net/texts.js");
    const { mapPicker } = await import("./boards/star/picker.js");
    const [{ board }, voice] = await Promise.all([fetchRules({ game: "star" }), loadVoice("en")]);
    const picker = await mapPicker({
        board, voice, only, label: "Where?", chosen: ["cairo"], onPick: (id) => picker.choose([id]),
    });
    document.querySelector("main").replaceChildren(document.querySelector("h1"), picker.element);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""


def in_cairo(settings):
    game = paddlestar.new_game("star", 2, "classic", settings)
    for seat, move in [(0, "start cairo"), (1, "start tangier"), (None, "die 6"), (None, "die 1")]:
        game.play(seat, move)
    return game


def pawn(device):
    return device.page.locator(".star-pawn").first


def test_a_home_made_rule_is_drawn_foretold_and_acted_out(open_device):
    device = open_device(pace="quick")
    device.sit_down(in_cairo({"custom": HOME_MADE, "mixed_travel": True}))
    page = device.page
    assert page.locator(".star-poster [data-rule]").count() == len(HOME_MADE)
    assert page.locator(".star-poster .railway.own").count() == 2
    Traveller(device).tap(page.locator("[data-rule=custom_2]"))
    expect(page.get_by_role("dialog")).to_contain_text("Sandstorm")
    page.keyboard.press("Escape")

    device.server.script("die 4")
    device.play("roll")
    page.locator('.star-target[data-space="egypt"]').hover()
    expect(page.locator(".star-note")).to_contain_text("<b>Carpet</b>: you would be carried away.")
    Traveller(device).make("go egypt")
    expect(pawn(device)).to_have_attribute("data-at", "congo")


def test_a_rule_that_takes_a_roll_is_named_beforehand_and_under_its_die(device):
    game = in_cairo({"custom": HOME_MADE, "mixed_travel": True})
    device.sit_down(game, moves=[(0, "roll"), (None, "die 2")])
    device.page.locator('.star-target[data-space="cairo.egypt.2"]').hover()
    expect(device.page.locator(".star-note")).to_contain_text("House rule here: Sandstorm.")
    device.server.script("die 1")
    device.play("go cairo.egypt.2")
    expect(device.page.locator(".star-dice")).to_have_text("Sandstorm")
    expect(device.page.locator(".star-card").first).to_contain_text("Loses 2 turns")


def test_one_of_two_railways_is_chosen_on_the_map(open_device):
    device = open_device(size=PHONE, touch=True)
    device.sit_down(in_cairo({"custom": HOME_MADE}))
    device.press(device.page.locator("[data-opens=train]"))
    assert device.page.locator(".star-target").all_inner_texts() == ["£200", "£100"]
    assert device.axe() == []
    Traveller(device).make("train timbuktu from cairo")
    expect(pawn(device)).to_have_attribute("data-at", "timbuktu")


def test_the_whale_the_names_and_the_tokens_follow_the_settings(device):
    settings = {
        "whale": True,
        "whale.at": "cairo~suakin.2",
        "names": {"egypt": "Mummola"},
        "rubies": 0,
        "topazes": 18,
        "horseshoes": 0,
    }
    device.sit_down(in_cairo(settings))
    page = device.page
    whale = middle(page.locator('.landmarks [href="#star-whale"]'))
    assert whale == pytest.approx(middle(page.locator("[data-place=suakin]")), abs=130)
    expect(page.locator("[data-place=egypt]")).to_have_text("Mummola")
    left = page.locator(".star-tally .kinds span").all_inner_texts()
    assert left == ["1", "0", "3", "18", "3", "0", "5"]


def test_a_referee_s_correction_moves_the_pawn(open_device):
    device = open_device(pace="quick")
    game = in_cairo({})
    game.play(None, "correct 0 at congo")
    device.sit_down(game)
    device.go(f"replay/{device.table}")
    device.page.get_by_role("slider", name="Move").fill("4")
    expect(pawn(device)).to_have_attribute("data-at", "cairo")
    device.page.locator(".projector .button").last.click()
    device.page.locator(".star-pawn.moving").wait_for(state="attached")
    expect(pawn(device)).to_have_attribute("data-at", "congo")


@pytest.mark.parametrize("game", ["star", "niagara"])
def test_a_move_that_the_board_does_not_know_gets_a_plain_button(device, game):
    """A plug-in's move and its words are slipped into the server's answers."""

    def add(change):
        def answer(route):
            body = route.fetch().json()
            change(body)
            route.fulfill(json=body)

        return answer

    offer = {"move": "whistle", "verb": "whistle", "rule": "band:whistle", "aside": True}
    device.page.route(
        "**/texts/en*", add(lambda texts: texts.update({f"{game}.move.whistle": "Toot"}))
    )
    device.page.route("**/*?seat=0", add(lambda seen: seen["decision"]["offers"].append(offer)))
    position = in_cairo({}) if game == "star" else paddlestar.new_game(game, 2)
    device.sit_down(position, moves=[(0, "card 3"), (1, "card 4")] if game == "niagara" else [])
    device.tolerate("status of 422")
    with device.page.expect_request("**/moves") as sent:
        device.press_button("Toot")
    assert sent.value.post_data_json["move"] == "whistle"


def test_the_picker_takes_the_space_nearest_to_a_tap(open_device):
    device = open_device(size=PHONE, touch=True)
    device.go()
    device.page.evaluate(SHOW_PICKER, "space")
    Traveller(device).tap(device.page.locator('[data-space="cairo.egypt.2"]'), beside=-8)
    picked = device.page.get_by_role("option", selected=True)
    expect(picked).to_have_accessible_name("2 steps from Cairo, 2 from Egypt")
    assert device.axe() == []


def test_the_picker_goes_from_city_to_city_by_the_arrow_keys(device):
    device.go()
    device.page.evaluate(SHOW_PICKER, "city")
    for key in ["ArrowDown", "ArrowDown", "Enter"]:
        device.page.get_by_role("listbox").press(key)
    expect(device.page.get_by_role("option", selected=True)).to_have_accessible_name("Darfur")
