"""The guided first games, played by someone who does just what the guide points at."""

from page.device import PHONE, SIDEWAYS
from page.traveller import Traveller
from playwright.sync_api import expect

from paddlestar.texts import catalogue

# A few minutes, at some seconds for each press.
MOST_PRESSES = 70


def begin(device, game):
    device.go(f"guide/{game}")
    Traveller(device).wait_to_be_asked()


def bubble(device):
    return device.page.locator(".guide p").all_text_contents()


def follow_the_guide(device):
    """Gives all that the guide said."""
    page, said = device.page, []
    for _ in range(MOST_PRESSES):
        if Traveller(device).wait_to_be_asked() == "over":
            return " ".join(said)
        choice = page.locator(".hinted[data-move]")
        expect(page.locator(".hinted").first).to_be_visible()
        choice = choice.first if choice.count() else page.locator(".hinted").first
        said += bubble(device)
        assert all(said)
        assert not device.scrolls()
        before, plays = device.version, choice.get_attribute("data-move")
        if choice.get_attribute("data-space"):
            Traveller(device).point_at(choice, plays)
        else:
            device.press(choice)
        if plays:
            device.rest(after=before)
    raise AssertionError("The lesson goes on and on.")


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
    assert set(at_first.value.json()) == set(catalogue("en")) - set(later.value.json())
    expect(device.page.locator(".guide")).to_contain_text("Mind the waterfall!")
