"""Nothing that somebody made in the editor goes without a way back."""

import json

from page.inventor import add_rule, begin_rule, find, open_editor, start, turn_to, upload
from playwright.sync_api import expect


def with_an_invention(device):
    editor = open_editor(device, "star/ss")
    form = begin_rule(device, "loses turns", "sahara")
    form.get_by_role("textbox").fill("Sandstorm")
    add_rule(device, form)
    return editor


def changes(editor):
    return editor.locator(".changes li")


def take_earlier(editor, words):
    editor.locator(".earlier").get_by_role("button", name=words).first.click()


def test_an_invention_outlasts_a_reload_and_the_next_change(device):
    editor = with_an_invention(device)
    device.press_button("Done")
    device.page.wait_for_url("**/new/star/ss/*")
    device.page.reload()
    device.press_button("Change the rules")
    editor.get_by_role("switch", name="The casino").uncheck()
    device.press_button("Done")
    settings = start(device)
    assert (settings["custom"][0]["name"], settings["casino"]) == ("Sandstorm", False)


def test_editing_other_rules_puts_aside_those_that_an_older_page_stored(device):
    custom = [{"name": "Sandstorm", "at": "sahara", "lose_turns": 1}]
    stored = json.dumps({"star": {"game": "star", "preset": "ss", "settings": {"custom": custom}}})
    device.go()
    device.page.evaluate("it => localStorage.setItem('paddlestar.last-edited', it)", stored)
    editor = open_editor(device, "star/classic")
    editor.get_by_role("switch", name="The casino").check()
    expect(editor.locator(".sheet-foot")).to_contain_text("Earlier rules")
    assert device.axe() == []

    editor = open_editor(device, "star/ss")
    take_earlier(editor, "Sandstorm")
    expect(editor.locator(".earlier")).to_contain_text("Classic rules, with one change")
    device.press_button("Done")
    assert start(device)["custom"] == custom


def test_the_bin_and_an_opened_file_are_undone_at_once_or_on_another_day(device):
    editor = with_an_invention(device)
    editor.locator(".inventions li").get_by_role("button").last.click()
    expect(changes(editor)).to_have_count(0)
    device.press_button("Undo")
    expect(changes(editor)).to_contain_text("Sandstorm")
    upload(device, 'game = "star"\n[rules]\ncasino = false')
    expect(changes(editor)).to_contain_text("The casino")
    device.press_button("Undo")
    expect(changes(editor)).to_contain_text("Sandstorm")
    device.press_button("Redo")
    expect(changes(editor)).to_contain_text("The casino")

    editor = open_editor(device, "star/ss")
    take_earlier(editor, "Sandstorm")
    expect(changes(editor)).to_contain_text("Sandstorm")


def test_saved_rules_that_were_replaced_or_removed_come_back(device):
    def saved():
        stored = device.page.evaluate("localStorage.getItem('paddlestar.rule-sets')")
        return [each["settings"] for each in json.loads(stored).values()]

    editor = open_editor(device, "star/ss")
    editor.get_by_role("switch", name="The casino").uncheck()
    editor.get_by_label("Name of these rules").fill("Friday")
    device.press_button("Save")
    editor.get_by_role("switch", name="The casino").check()
    device.press_button("Save")
    device.press_button("Replace")
    assert saved() == [{}]
    device.press_button("Undo")
    assert saved() == [{"casino": False}]
    device.press_button("Remove from saved rules")
    assert saved() == []
    expect(editor.locator(".earlier")).to_contain_text("Friday")
    device.press_button("Undo")
    assert saved() == [{"casino": False}]


def test_a_rule_that_was_left_half_made_is_there_again(device):
    editor = open_editor(device, "star/ss")
    form = begin_rule(device, "loses turns", "sahara")
    form.get_by_role("textbox").fill("Sandstorm")
    device.page.go_back()

    open_editor(device, "star/ss")
    turn_to(device, "Invent")
    device.press_button("Invent a rule")
    device.press_button("Start again")
    expect(form.get_by_role("textbox")).to_have_value("")
    device.page.keyboard.press("Escape")  # which undoes that, as nothing new was begun
    device.press_button("Invent a rule")
    expect(form.get_by_role("textbox")).to_have_value("Sandstorm")
    add_rule(device, form)
    expect(changes(editor)).to_contain_text("Sahara")
    device.press_button("Invent a rule")
    expect(form.get_by_role("textbox")).to_have_value("")


def test_a_typed_number_is_one_step_and_an_emptied_one_is_as_it_was(device):
    editor = open_editor(device, "star/classic")
    find(device, "start_money")
    money = editor.get_by_role("spinbutton")
    money.press("End")
    for _ in "300":
        money.press("Backspace")
    money.blur()
    expect(money).to_have_value("300")
    money.press_sequentially("55")
    device.press_button("Undo")
    expect(money).to_have_value("300")
