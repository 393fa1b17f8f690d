"""The guided first games, played by someone who does just what the guide points at."""

import json
import re

import pytest
from page.device import PHONE, SIDEWAYS
from page.traveller import Traveller
from playwright.sync_api import expect

from paddlestar.tables.page_parts import PARTS, page_texts
from paddlestar.texts import catalogue

# A few minutes, at some seconds for each press.
MOST_PRESSES = 70


def begin(device, game):
    device.go(f"guide/{game}")
    Traveller(device).wait_to_be_asked()


def bubble(device):
    return device.page.locator(".guide p").all_text_contents()


def follow_the_guide(device, until=None):
    """Gives all that the guide said, up to the end or to a bubble with those words."""
    page, said = device.page, []
    for _ in range(MOST_PRESSES):
        if Traveller(device).wait_to_be_asked() == "over":
            return " ".join(said + bubble(device))
        choice = hinted(page)
        said += bubble(device)
        assert all(said)
        assert not device.scrolls()
        if until and until in " ".join(said):
            return " ".join(said)
        before, is_space = device.version, choice.get_attribute("data-space")
        plays = is_space or choice.get_attribute("data-move")
        if is_space:
            point_at(device, choice)
        else:
            device.press(choice)
        if plays:
            device.rest(after=before)
    raise AssertionError("The lesson goes on and on.")


def hinted(page):
    """A button that opens choices comes first, since it brings them into a phone's view."""
    expect(page.locator(".hinted").first).to_be_visible()
    kinds = map(page.locator, [".hinted[data-opens]", ".hinted[data-move]", ".hinted"])
    return next(kind.first for kind in kinds if kind.count())


def point_at(device, target):
    """A note may ask first: of a finger, or where two moves lead to one space."""
    Traveller(device).tap(target)
    note = device.page.locator(".action.considered")
    if note.count():
        device.press(note.first)


def lesson_table(device, lesson):
    kept = json.loads(device.page.evaluate("localStorage.getItem('paddlestar.guide')"))
    return kept[lesson]["id"]


def switch_language(device, menu, language):
    device.press_button(menu)
    device.page.get_by_label(language).click()


def test_the_star_is_found_and_brought_home(open_device):
    device = open_device(size=PHONE, touch=True)
    begin(device, "star")
    assert device.axe() == []
    said = follow_the_guide(device)
    for lesson in ["Pay £100", "A ruby!", "afford to fly", "A horseshoe", "Hurry home", "you win!"]:
        assert lesson in said
    ending = device.page.get_by_role("dialog")
    expect(ending).to_contain_text("Traveller wins!")
    expect(ending).to_contain_text("The guide stacked the dice")
    device.press(ending.get_by_role("link", name="Play a real game"))
    expect(device.page.get_by_role("button", name="Start the game")).to_be_visible()


def test_two_gems_are_brought_home_from_the_river(open_device):
    device = open_device(size=SIDEWAYS, theme="dark")
    begin(device, "niagara")
    assert device.axe() == []
    said = follow_the_guide(device)
    for lesson in ["Choose the 5", "A gem is aboard!", "the river moves", "That gem is yours!"]:
        assert lesson in said
    ending = device.page.get_by_role("dialog")
    expect(ending).to_contain_text("Paddler wins!")
    expect(ending).to_contain_text("4 gems of one colour, 5 different colours, or any 7")


def test_the_river_spares_the_lesson_s_first_gem(device):
    begin(device, "niagara")
    for move in ["card 5", "a 3 load purple", "end"]:
        device.play(move)
    expect(device.page.locator(".log")).to_contain_text("Round 2")
    assert "Otter shows a 1." in device.log()
    assert device.page.locator('[data-canoe="0a"]').get_attribute("data-at") == "4"


def test_a_note_goes_once_the_learner_has_chosen_with_it_in_view(device):
    begin(device, "niagara")
    expect(device.page.locator(".guide")).to_contain_text("Mind the waterfall!")
    device.play("card 5")
    expect(device.page.locator(".guide p")).to_contain_text(["Follow the green rings"])
    expect(device.page.locator(".guide p")).to_have_count(1)


def test_the_board_keeps_its_size_while_the_guide_s_buttons_come_and_go(open_device):
    device = open_device(size=PHONE)
    begin(device, "niagara")
    stage = device.page.locator(".stage")
    before = stage.bounding_box()
    device.page.route("**/moves", lambda route: route.fulfill(json={}))
    device.page.locator("[data-move='card 5']").click()
    expect(device.page.locator(".actions button")).to_have_count(0)
    assert stage.bounding_box() == before


def test_the_guide_points_at_nothing_when_the_coach_does_not_answer(device):
    device.tolerate("ERR_FAILED")
    device.page.route("**/hints", lambda route: route.abort())
    begin(device, "niagara")
    device.play("card 5")
    device.play("a 3 load purple")
    with device.page.expect_event("requestfailed"):
        device.play("end")
    assert device.page.locator(".hinted").count() == 0


def test_a_lesson_is_taken_up_where_it_was_left_and_is_no_game_to_continue(open_device):
    device = open_device(language="fi")
    begin(device, "niagara")
    device.play("card 5")
    device.go()
    expect(device.page.locator("a[href='#/guide/niagara']")).to_be_visible()
    assert device.page.locator(".kept a").count() == 0
    begin(device, "niagara")
    expect(device.page.locator(".guide .tip")).to_contain_text(
        "Seuraa vihreitä renkaita jalokiville"
    )
    device.press_button("Valikko")
    device.press_button("Aloita harjoitus alusta")
    expect(device.page.locator("[data-move='card 5']")).to_be_visible()


def test_the_guide_s_texts_are_fetched_only_when_a_guide_is_opened(device):
    with device.page.expect_response("**/texts/en") as at_first:
        device.go()
    with device.page.expect_response("**/texts/en?part=guide") as later:
        device.page.get_by_role("link", name="Learn to play: Niagara").click()
    assert set(later.value.json()) == {key for key in catalogue("en") if key.startswith("guide.")}
    first = set(at_first.value.json())
    parts = ("coach", "editor", "group", "maps", "refusals")
    others = [device.server.ask(f"texts/en?part={part}") for part in parts]
    others.append(page_texts("en", "local"))  # only the browser edition asks for these
    unsent = set(catalogue("en")) - first.union(later.value.json(), *others)
    assert first.isdisjoint(later.value.json())
    assert all(PARTS["terminal"].match(key) for key in unsent)
    expect(device.page.locator(".guide")).to_contain_text("Mind the waterfall!")


def test_the_house_rules_are_learnt_from_the_home_page_to_the_ending(open_device):
    device = open_device(size=PHONE, touch=True)
    device.go()
    device.press(device.page.get_by_role("link", name="Learn these rules"))
    Traveller(device).wait_to_be_asked()
    assert device.axe() == []
    said = follow_the_guide(device, until="names its rule")
    expect(device.page.locator(".log")).to_be_visible()
    said += follow_the_guide(device)
    for lesson in [
        "Each character has abilities",
        "by sea and by land",
        "while you have over £600: “Hires an amphibious car: +2",
        "send a bomb to Morocco, for £200. It hits on 5",
        "Your character pays £100",
        "Take the train",
        "A whole number pays £700",
        "pays £100 in aid",
        "roll with a boost",
        "by the French railway",
        "It is heavy",
        "share the win",
    ]:
        assert lesson in said
    ending = device.page.get_by_role("dialog")
    for words in ["Traveller wins!", "Aimo Massinen", "The guide stacked the dice"]:
        expect(ending).to_contain_text(words)
    expect(ending.get_by_role("link", name="Play a real game")).to_have_attribute(
        "href", "#/new/star/ss"
    )


@pytest.mark.parametrize(
    ("character", "trick"),
    [("bandit", "hijack a plane"), ("livingstone", "Take the shortcut"), ("tintti", "rolls twice")],
)
def test_another_character_is_taught_its_own_trick(device, character, trick):
    begin(device, "ss")
    device.play(f"pick {character}")
    assert trick in follow_the_guide(device, until=trick)


def test_a_learner_who_leaves_the_tour_is_still_led_to_the_star_and_home(device):
    begin(device, "ss")
    for move in ["pick local", "roll", "go kristina-cruises"]:
        Traveller(device).make(move)
        Traveller(device).wait_to_be_asked()
    assert "Look for the star under the red tokens" in follow_the_guide(device)
    expect(device.page.get_by_role("dialog")).to_contain_text("Traveller wins!")


def test_the_house_rules_numbers_are_the_table_s(device):
    def with_dearer_ships(route):
        route.continue_(post_data=route.request.post_data_json | {"settings": {"fare": 200}})

    device.page.route("**/api/tables", with_dearer_ships)
    begin(device, "ss")
    assert "The fare is £200" in follow_the_guide(device, until="The fare is")


def test_the_table_the_note_and_the_tip_outlast_a_reload_back_and_a_new_language(device):
    page = device.page
    begin(device, "star")
    follow_the_guide(device, until="The star lies under")
    table, said = lesson_table(device, "star"), bubble(device)
    assert len(said) == 2

    page.reload()
    expect(page.locator(".guide p")).to_have_text(said)
    device.press_button("Menu")
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".home")).to_be_visible()
    page.go_back()
    expect(page.locator(".guide p")).to_have_text(said)
    page.go_forward()
    page.get_by_role("link", name="Learn to play: Star of Africa").click()
    expect(page.locator(".guide p")).to_have_text(said)

    switch_language(device, "Menu", "Suomi")
    keys = ["guide.star.note.tokens", "guide.star.tip.roll"]
    expect(page.locator(".guide p")).to_have_text([catalogue("fi")[key] for key in keys])
    expect(page.locator(".player-name bdi")).to_have_text(["Matkaaja", "Saukko"])
    assert not re.search("Traveller|Otter", page.locator(".scene").text_content())
    assert lesson_table(device, "star") == table


def test_a_note_that_has_gone_stays_gone(device):
    begin(device, "niagara")
    device.play("card 5")
    expect(device.page.locator(".guide p")).to_have_count(1)
    device.page.reload()
    expect(device.page.locator(".guide p")).to_have_text([re.compile("Follow the green rings")])


def test_a_reload_while_chance_is_due_goes_on_and_skips_no_note(device):
    page = device.page
    device.tolerate("ERR_FAILED")
    begin(device, "ss")
    page.route(
        "**/moves",
        lambda route: route.abort() if "ran " in route.request.post_data else route.continue_(),
    )
    with page.expect_event("requestfailed"):
        page.locator("[data-move='pick sailor']").click()
    page.goto("about:blank")
    page.unroute("**/moves")
    page.go_back()
    expect(page.locator(".guide .tip")).to_have_text("Roll to move.")
    for words in ["You are the Sailor", "The die is a calculator", "also picks your start"]:
        expect(page.get_by_role("log")).to_contain_text(words)


def test_the_guide_s_own_roll_is_sent_until_it_gets_through(device):
    device.tolerate("ERR_FAILED")
    begin(device, "ss")
    device.play("pick baron")
    Traveller(device).wait_to_be_asked()
    device.page.route(
        "**/moves",
        lambda route: route.abort() if "ran " in route.request.post_data else route.continue_(),
    )
    device.page.locator("[data-move=roll]").click()
    expect(device.page.locator(".status")).to_contain_text(catalogue("en")["page.table.offline"])
    device.page.unroute("**/moves")
    expect(device.page.locator(".guide .tip")).to_contain_text("by sea and by land")


def test_a_lesson_that_was_kept_with_no_note_goes_on_from_its_latest(device):
    begin(device, "niagara")
    for move in ["card 5", "a 3 load purple"]:
        device.play(move)
    device.page.evaluate(
        """() => {
            const { id, token } = JSON.parse(localStorage["paddlestar.guide"]).niagara;
            localStorage["paddlestar.guide"] = JSON.stringify({ niagara: { id, token } });
        }"""
    )
    begin(device, "niagara")
    expect(device.page.locator(".guide")).to_contain_text("A gem is aboard!")


def test_an_ending_stays_until_the_home_page_begins_a_new_lesson(device):
    page, ending = device.page, device.page.get_by_role("dialog")
    begin(device, "star")
    follow_the_guide(device)
    table = lesson_table(device, "star")

    page.reload()
    expect(ending).to_contain_text("Traveller wins!")
    ending.get_by_role("link", name="Play a real game").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    page.go_back()
    expect(ending).to_contain_text("Traveller wins!")
    page.keyboard.press("Escape")
    switch_language(device, "Menu", "Svenska")
    expect(ending).to_contain_text("Resenären vinner!")
    assert lesson_table(device, "star") == table

    ending.get_by_role("link", name="Alla spel").click()
    page.get_by_role("link", name="Lär dig spela: Afrikas stjärna").click()
    expect(page.locator(".guide")).to_contain_text(catalogue("sv")["guide.star.note.welcome"])
    assert lesson_table(device, "star") != table
