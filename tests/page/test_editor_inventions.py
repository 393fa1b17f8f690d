"""New rules without code: invented on the map, shared, and met in play."""

import pytest
from page.device import DESK, PHONE
from page.inventor import AWKWARD, add_rule, begin_rule, open_editor, point_at, start, turn_to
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


def test_a_rule_is_invented_on_the_map_shared_and_met_on_another_device(open_device):
    inventor = open_device(size=PHONE, touch=True)
    inventor.page.add_init_script(NO_CLIPBOARD)
    open_editor(inventor, "star/classic")
    form = begin_rule(inventor, "Get money", "egypt")
    form.get_by_label("Name of the rule").fill(AWKWARD)
    form.get_by_label("How much").fill("700")
    form.get_by_role("checkbox", name="6").check()
    form.get_by_role("checkbox", name="5").check()
    expect(form.get_by_role("status")).to_contain_text("£700")
    add_rule(inventor, form)
    turn_to(inventor, "Save & share")
    link = copied_link(inventor)

    friend = open_device()
    friend.page.goto(link)
    expect(friend.page.locator(".differences li")).to_contain_text(AWKWARD)
    friend.press_button("Remove player 3")
    friend.page.get_by_label("Name of player 1").fill("Aino")
    friend.page.get_by_label("Player 2: a person or a bot").select_option(label="Person")
    friend.server.script("die 6", "die 1", "die 4", "die 5")
    rule = {"name": AWKWARD, "at": "egypt", "receive": 700, "faces": [5, 6]}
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
    add_rule(host, begin_rule(host, "Railway", "cairo", "congo"))
    host.press_button("Done")
    changes = guest.page.locator(".differences li")
    expect(changes).to_contain_text(["The casino off", "Express"])
    expect(changes.last).to_contain_text("Congo")
    assert host.server.ask(f"tables/{made['id']}")["seats"][1]["open"]


def test_a_circle_is_refused_by_name_and_can_be_mended(device):
    device.tolerate("status of 422")
    editor = open_editor(device, "star/classic")
    add_rule(device, begin_rule(device, "Be carried", "darfur", "congo"))
    form = begin_rule(device, "Be carried", "congo", "darfur")
    form.get_by_label("Name of the rule").fill("Back again")
    for name in ("circle", "Whirlwind", "Back again"):
        expect(form.locator(".refusal")).to_contain_text(name)
    device.press_button("Add the rule")
    point_at(device, "cairo")
    expect(form.locator(".read-back")).to_contain_text("Cairo")
    add_rule(device, form)
    expect(editor.locator(".inventions h3")).to_have_text(["Whirlwind", "Back again"])


def test_railways_and_tolls_are_added_changed_and_removed(device):
    open_editor(device, "star/ss")
    add_rule(device, begin_rule(device, "Lose turns", "sahara.darfur.2"))
    add_rule(device, begin_rule(device, "Railway", "cairo", "congo"))
    form = begin_rule(device, "Pay", "darfur")
    form.get_by_label("Paid to").select_option(label="The Baron")
    form.get_by_role("checkbox", name="The Sailor").check()
    expect(form.get_by_role("checkbox", name="Everyone")).not_to_be_checked()
    add_rule(device, form)

    device.press_button("Remove the rule: Quicksand")
    device.press_button("Change the rule: Express")
    form.get_by_label("Fare").fill("0")
    device.press_button("Keep the changes")
    form.wait_for(state="detached")
    device.press_button("Done")
    assert start(device)["custom"] == [
        {"name": "Express", "between": ["cairo", "congo"], "fare": 0},
        {"name": "Toll", "at": "darfur", "pay": 100, "pay_to": "baron", "characters": ["sailor"]},
    ]


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (DESK, "light")])
def test_a_rule_is_placed_by_keyboard_and_axe_finds_nothing(open_device, size, theme):
    device = open_device(size=size, theme=theme)
    open_editor(device, "star/ss")
    form = begin_rule(device, "Pay")
    form.locator(".invent-map [tabindex='0']").first.focus()
    device.page.keyboard.press("ArrowDown")
    device.page.keyboard.press("Enter")
    expect(form.locator(".read-back")).to_contain_text("£100")
    assert device.axe() == []
    add_rule(device, form)
    assert device.axe() == []
