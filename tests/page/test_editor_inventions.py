"""New rules without code: invented on the map, shared, and met in play."""

import json

import pytest
from inventing import example
from page.canoeist import make
from page.device import DESK, PHONE
from page.inventor import (
    AWKWARD,
    add_rule,
    begin_railway,
    begin_rule,
    form_of,
    open_editor,
    part,
    pick,
    start,
    turn_to,
)
from page.traveller import CHANGE_TABLE, Traveller
from playwright.sync_api import expect

# Browsers withhold the clipboard from a page that came over plain HTTP from another machine.
NO_CLIPBOARD = "delete Navigator.prototype.clipboard"


def copied_link(device):
    device.press_button("Share a link")
    device.press(device.page.locator(".link-field button"))
    device.page.keyboard.press("Escape")
    turn_to(device, "Rules")
    pasted = device.page.get_by_role("searchbox")
    pasted.press("Control+V")
    return pasted.input_value()


def phone_in_editor(open_device, rules):
    inventor = open_device(size=PHONE, touch=True)
    inventor.page.add_init_script(NO_CLIPBOARD)
    open_editor(inventor, rules)
    turn_to(inventor, "Invent")
    return inventor


def shared(open_device, inventor, rival=None):
    """The inventor's link, on another device."""
    turn_to(inventor, "Save & share")
    friend = open_device()
    friend.page.goto(copied_link(inventor))
    friend.press_button("Remove player 3")
    friend.page.get_by_label("Name of player 1").fill("Aino")
    friend.page.get_by_label("Player 2: a person or a bot").select_option(
        **rival or {"label": "Person"}
    )
    return friend


def choose(device, key, label, option):
    part(device, key).get_by_label(label, exact=True).last.select_option(label=option)


def test_the_nurse_is_made_by_tapping_shared_and_met_on_another_device(open_device):
    inventor = phone_in_editor(open_device, "star/classic")
    form = form_of(inventor)
    inventor.press_button("A character")
    form.get_by_label("Name", exact=True).fill("Nurse")
    form.get_by_role("radio", name="First-aid bag").tap()
    inventor.press_button("Add, and give an ability")
    part(inventor, "when").wait_for()
    form.get_by_label("Name", exact=True).fill("Quick recovery")
    choose(inventor, "then", "Add what happens…", "loses fewer or more turns")
    add_rule(inventor, form)
    inventor.press_button("Give Nurse an ability")
    form.get_by_label("Name", exact=True).fill("House call")
    choose(inventor, "when", "When", "another lands on the player")
    choose(inventor, "then", "Add what happens…", "takes money from someone")
    expect(form.get_by_role("status")).to_contain_text("Nurse takes £100 from the other player")
    add_rule(inventor, form)

    friend = shared(open_device, inventor)
    friend.server.script("die 6", "die 1", "die 4", "die 4")
    assert start(friend)["custom"] == example("nurse")["custom"]
    traveller = Traveller(friend)
    for move in ("start cairo", "start cairo", "roll", "end", "roll"):
        traveller.wait_to_be_asked()
        traveller.make(move)
    expect(friend.page.locator(".log")).to_contain_text("House call")
    assert friend.snapshot()["standings"] == [400, 200]


def test_the_whirlpool_is_made_by_tapping_shared_and_met_on_another_device(open_device):
    inventor = phone_in_editor(open_device, "niagara/swedish")
    inventor.press_button("Invent a rule")
    form = form_of(inventor)
    form.get_by_label("Name", exact=True).fill("Whirlpool")
    form.get_by_role("checkbox", name="the white site").tap()
    expect(form.get_by_role("status")).to_contain_text("drifts one step downstream")
    assert inventor.axe() == []
    add_rule(inventor, form)

    friend = shared(open_device, inventor, rival={"index": 2})
    assert start(friend)["custom"] == example("whirlpool")["custom"]
    expect(friend.page.locator(".rule-sign")).to_have_text("Whirlpool")
    friend.press(friend.page.locator('[data-move="card 4"]'))
    friend.page.locator('[data-target="place 4"]').wait_for()
    friend.notice_table()
    [trip] = [each for each in friend.snapshot(0)["decision"]["offers"] if each["move"] == "a 4"]
    make(friend, 0, trip)
    expect(friend.page.locator(".log")).to_contain_text("Whirlpool: Aino’s canoe moves")
    assert friend.snapshot()["view"]["players"][0]["canoes"]["a"]["at"] == "5"


@pytest.mark.parametrize("rules", ["star/classic", "niagara/swedish"])
def test_every_ready_idea_is_a_rule_at_once(device, rules):
    editor = open_editor(device, rules)
    turn_to(device, "Invent")
    ideas, made = editor.locator(".ideas button"), editor.locator(".inventions li")
    ideas.first.wait_for()
    for idea in ideas.all():
        before = made.count()
        device.press(idea)
        form_of(device).or_(made.nth(before)).first.wait_for()
        if form_of(device).count():
            add_rule(device, form_of(device))
        expect(made.last.locator("p")).not_to_be_empty()
    expect(editor.locator(".sheet-foot .refusal")).to_have_count(0)


def test_ideas_that_come_late_push_no_button_away(device):
    held = []
    device.page.route("**/api/words", lambda route: held.append(route))  # noqa: PLW0108
    with device.page.expect_request("**/api/words"):
        editor = open_editor(device, "star/classic")
        turn_to(device, "Invent")
    expect(editor.get_by_role("heading", name="Begin from an idea")).to_be_visible()
    expect(editor.locator(".inventions button:visible")).to_have_count(0)
    held[0].continue_()
    expect(editor.get_by_role("button", name="Invent a rule")).to_be_visible()


def test_a_character_that_is_renamed_keeps_its_rules_and_takes_them_along_when_removed(device):
    editor = open_editor(device, "star/ss")
    turn_to(device, "Invent")
    device.press_button("Nurse")
    device.press_button("Change the rule: Nurse")
    form_of(device).get_by_label("Name", exact=True).fill("Vet")
    device.press_button("Keep the changes")
    expect(editor.locator(".inventions li").last).to_contain_text("Vet takes £100")
    device.press_button("Remove the rule: Vet")
    expect(editor.locator(".inventions li")).to_have_count(0)


def test_a_short_rule_and_one_left_in_the_earlier_form_open_as_sentences(device):
    left = {"kind": "pay", "name": "Old toll", "places": ["darfur", None], "pounds": 300}
    left |= {"turns": 1, "payee": "baron", "faces": [1], "characters": []}
    device.go()
    kept = json.dumps({"star/{}": left})
    device.page.evaluate(
        "(kept) => localStorage.setItem('paddlestar.unfinished-rules', kept)", kept
    )
    open_editor(device, "star/ss")
    turn_to(device, "Invent")
    device.press_button("Invent a rule")
    for words in ("Darfur", "shows 1", "£300 to the Baron"):
        expect(form_of(device).get_by_role("status")).to_contain_text(words)


def test_a_rule_is_invented_on_the_map_shared_and_met_on_another_device(open_device):
    inventor = phone_in_editor(open_device, "star/classic")
    form = begin_rule(inventor, "gets money", "egypt")
    form.get_by_label("Name", exact=True).fill(AWKWARD)
    form.get_by_label("How much").fill("700")
    choose(inventor, "if", "Add a condition…", "a roll of the die shows")
    expect(form.get_by_role("status")).to_contain_text("£700")
    add_rule(inventor, form)

    friend = shared(open_device, inventor)
    expect(friend.page.locator(".differences li")).to_contain_text(AWKWARD)
    friend.server.script("die 6", "die 1", "die 4", "die 5")
    rule = {"name": AWKWARD, "when": "arrives", "if": [{"at": ["egypt"]}, {"roll": [5, 6]}]}
    rule["then"] = [{"receive": 700}]
    assert start(friend)["custom"] == [rule]
    traveller = Traveller(friend)
    for move in ("start cairo", "start tangier", "roll"):  # a 4 leads only to Egypt
        traveller.wait_to_be_asked()
        traveller.make(move)
    expect(friend.page.locator(".log")).to_contain_text(AWKWARD)
    expect(friend.page.locator(".log")).to_contain_text("£700")
    assert friend.snapshot()["standings"] == [1000, 300]
    assert friend.page.locator("img[src=x]").count() == 0


def test_a_guest_sees_the_differences_before_sitting_down(open_device):
    host = open_device()
    seats = [{"name": "Aino"}, {}]
    made = host.server.ask("tables", {"game": "star", "seats": seats, "wait": True})
    guest = open_device(size=PHONE)
    guest.go(f"table/{made['id']}")
    host.go()
    host.page.evaluate(CHANGE_TABLE, made)
    host.press_button("Change the rules")
    host.page.get_by_role("switch", name="The casino").uncheck()
    add_rule(host, begin_railway(host, "cairo", "congo"))
    host.press_button("Done")
    changes = guest.page.locator(".differences li")
    expect(changes).to_contain_text(["The casino off", "Express"])
    expect(changes.last).to_contain_text("Congo")
    assert host.server.ask(f"tables/{made['id']}")["seats"][1]["open"]


def test_a_circle_is_refused_by_name_and_can_be_mended(device):
    device.tolerate("status of 422")
    editor = open_editor(device, "star/classic")
    add_rule(device, begin_rule(device, "is carried somewhere", "darfur", "congo"))
    form = begin_rule(device, "is carried somewhere", "congo", "darfur")
    form.get_by_label("Name", exact=True).fill("Back again")
    for name in ("circle", "Whirlwind", "Back again"):
        expect(form.locator(".refusal")).to_contain_text(name)
    device.press_button("Add the rule")
    pick(device, part(device, "then").locator(".place"), "cairo")
    expect(form.locator(".read-back")).to_contain_text("Cairo")
    add_rule(device, form)
    expect(editor.locator(".inventions li h3")).to_have_text(["Whirlwind", "Back again"])


def test_railways_and_tolls_are_added_changed_and_removed(device):
    open_editor(device, "star/ss")
    add_rule(device, begin_rule(device, "loses turns", "sahara.darfur.2"))
    add_rule(device, begin_railway(device, "cairo", "congo"))
    form = begin_rule(device, "pays", "darfur")
    form.get_by_label("To or with whom").select_option(label="The Baron")
    form.get_by_label("For whom").select_option(label="The Sailor")
    add_rule(device, form)

    device.press_button("Remove the rule: Quicksand")
    device.press_button("Change the rule: Express")
    form.get_by_label("Fare").fill("0")
    device.press_button("Keep the changes")
    form.wait_for(state="detached")
    device.press_button("Done")
    assert start(device)["custom"] == [
        {"name": "Express", "between": ["cairo", "congo"], "fare": 0},
        {
            "name": "Toll",
            "of": "sailor",
            "when": "arrives",
            "if": [{"at": ["darfur"]}],
            "then": [{"pay": 100, "to": "baron"}],
        },
    ]


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (DESK, "light")])
def test_a_rule_is_placed_by_keyboard_and_axe_finds_nothing(open_device, size, theme):
    device = open_device(size=size, theme=theme)
    open_editor(device, "star/ss")
    form = begin_rule(device, "pays")
    form.get_by_role("button", name="Pick on the map").press("Enter")
    device.page.locator(".star-picker [tabindex='0']").first.focus()
    device.page.keyboard.press("ArrowDown")
    device.page.keyboard.press("Enter")
    expect(form.locator(".read-back")).to_contain_text("£100")
    assert device.axe() == []
    add_rule(device, form)
    assert device.axe() == []
