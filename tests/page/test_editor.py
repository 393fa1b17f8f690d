"""The rules editor: changing settings, and keeping the result."""

import tomllib

import pytest
from page.device import DESK, PHONE
from page.inventor import (
    AWKWARD,
    begin_rule,
    find,
    open_editor,
    point_at,
    setting,
    start,
    turn_to,
    upload,
)
from playwright.sync_api import expect

from paddlestar.games.shelf import find_box
from paddlestar.texts import Voice

say = Voice().say


@pytest.mark.parametrize(("game", "language"), [("star", "fi"), ("niagara", "sv")])
def test_every_setting_that_a_game_declares_has_a_control(open_device, game, language):
    device = open_device(language=language)
    device.go(f"new/{game}")
    device.press_button(Voice(language).say("page.editor.open"))
    device.page.locator(".rule-head").first.wait_for()
    device.page.locator(".rule-head > button").evaluate_all("all => all.forEach((b) => b.click())")
    keys = device.page.locator("[data-setting], [data-rule]:has(.rule-head input)").evaluate_all(
        "all => all.map(({ dataset }) => dataset.setting ?? dataset.rule)"
    )
    assert set(keys) == set(find_box(game).settings) - {"names", "custom"}
    assert f"{game}." not in device.page.locator(".editor").text_content()  # a text's bare key


def test_a_number_is_found_by_search_and_reaches_the_table_and_its_rules(device):
    editor = open_editor(device, "star/ss")
    find(device, "CASINO highest")
    expect(editor.get_by_role("spinbutton")).to_have_count(1)
    editor.get_by_role("spinbutton").fill("1300")
    expect(editor.locator(".changes li")).to_contain_text("→ £1,300")
    device.press_button("Done")
    expect(device.page.locator(".differences")).to_contain_text("S&S house rules, with one change")
    assert start(device)["casino.highest_stake"] == 1300
    device.press_button("Menu")
    device.press_button("Rules")
    expect(device.page.get_by_role("dialog", name="Rules")).to_contain_text("up to £1,300")


def test_each_change_has_a_way_back(device):
    editor = open_editor(device, "star/classic")
    editor.get_by_role("switch", name="The casino").check()
    find(device, "start_money")
    editor.get_by_role("spinbutton").press("ArrowUp")
    expect(editor.get_by_role("spinbutton")).to_have_value("400")
    expect(editor.locator(".changes li")).to_have_count(2)
    device.press_button("Usually £300")
    expect(editor.get_by_role("spinbutton")).to_have_value("300")
    device.press_button("Undo: The casino, on")
    expect(editor.get_by_role("heading", name="Classic rules, unchanged")).to_be_focused()


def test_a_number_out_of_range_is_refused_and_nothing_typed_is_lost(device):
    device.tolerate("status of 422")
    editor = open_editor(device, "niagara/swedish")
    find(device, "win_any")
    editor.get_by_role("spinbutton").fill("99999")
    expect(editor.locator(".sheet-foot .refusal")).to_contain_text("99999")
    expect(setting(device, "win_any")).to_contain_text("A whole number from")
    device.press_button("Done")
    expect(device.page.locator(".start .refusal")).to_contain_text("99999")
    device.press_button("Change the rules")
    find(device, "win_any")
    expect(editor.get_by_role("spinbutton")).to_have_value("99999")


def test_a_refusal_names_labels_and_not_keys(device):
    device.tolerate("status of 422")
    editor = open_editor(device, "star/ss")
    find(device, "start_money")
    editor.get_by_role("spinbutton").fill("-5")
    label = f"{say('star.setting_out.name')}: {say('star.setting_out.setting.start_money')}"
    expect(editor.locator(".sheet-foot .refusal")).to_contain_text(f"“{label}” must be")
    device.press_button("Undo")
    form = begin_rule(device, "loses turns", "sahara")
    form.get_by_role("spinbutton", name="How many").fill("11")
    expect(form.locator(".refusal")).to_contain_text(f"“{say('word.lose_turns.label')}” must be")


def test_a_name_that_another_place_has_is_not_taken(device):
    editor = open_editor(device, "star/ss")
    turn_to(device, "Names")
    editor.locator("summary", has_text="Places").click()
    editor.get_by_role("textbox", name="Cairo").fill("Mummola")
    editor.get_by_role("textbox", name="Tangier").press_sequentially("mummola")
    expect(editor).to_contain_text("That name is taken: Cairo.")
    device.press_button("Done")
    assert start(device)["names"] == {"cairo": "Mummola"}


def test_rules_that_may_spoil_a_game_are_warned_of(device):
    editor = open_editor(device, "star/classic")
    editor.get_by_role("switch", name=say("star.deck_passage.name")).uncheck()
    expect(editor.locator(".message.warning")).to_contain_text("island")


def test_a_head_start_a_place_and_a_new_name_reach_the_table(device):
    editor = open_editor(device, "star/ss")
    find(device, "head_start")
    editor.get_by_role("spinbutton").nth(1).fill("200")
    find(device, "whale.to")
    setting(device, "whale.to").get_by_role("button").click()
    point_at(device, "st-helena")
    expect(setting(device, "whale.to")).to_contain_text("St. Helena")
    turn_to(device, "Names")
    editor.get_by_role("textbox", name="The Baron").fill(AWKWARD)
    expect(editor.locator(".changes")).to_contain_text(f"The Baron → {AWKWARD}")
    device.press_button("Done")
    settings = start(device)
    assert settings["head_start"] == [0, 200]
    assert settings["whale.to"] == "st-helena"
    assert settings["names"] == {"baron": AWKWARD}


def test_saved_rules_are_offered_again_and_a_rule_that_is_off_stays_off(device):
    editor = open_editor(device, "star/ss")
    editor.get_by_role("switch", name="The casino").uncheck()
    find(device, "casino.every")
    editor.get_by_role("spinbutton").fill("7")
    editor.get_by_label("Name of these rules").fill(AWKWARD)
    device.press_button("Save")
    expect(editor).to_contain_text("Saved on this device")

    device.go("new/star/classic")
    device.press_button(AWKWARD)
    expect(device.page.locator(".edition")).to_have_text("S&S house rules")
    settings = start(device)
    assert (settings["casino"], settings["casino.every"], settings["bombs"]) == (False, 7, True)


def test_rules_that_were_never_saved_survive_leaving_the_page(device):
    editor = open_editor(device, "star/ss")
    editor.get_by_role("switch", name="The casino").uncheck()
    device.go("new/star/ss")
    device.press_button("Last edited")
    expect(device.page.locator(".differences li")).to_have_text("The casino off")


def test_a_file_is_opened_as_notepad_saved_it_and_downloaded_clean(device):
    editor = open_editor(device, "star/ss")
    typed = (
        'name = "Mökki"\r\ngame = "star"\r\npreset = "classic"\r\n[rules]\r\nStart-Money = "£500"'
    )
    upload(device, typed, "utf-16")
    expect(editor.get_by_label("Name of these rules")).to_have_value("Mökki")
    with device.page.expect_download() as download:
        device.press_button("Download a file")
    assert download.value.suggested_filename == "Mökki.toml"
    assert tomllib.loads(download.value.path().read_text("utf-8")) == {
        "name": "Mökki",
        "game": "star",
        "preset": "classic",
        "rules": {"start_money": 500},
    }


def test_all_of_a_files_faults_are_shown_and_the_rules_stay_as_they_were(device):
    device.tolerate("status of 422")
    editor = open_editor(device, "star/ss")
    editor.get_by_role("switch", name="The casino").uncheck()
    upload(device, 'game = "star"\n[rules]\nbomb = false\nstart_money = -5\n')
    for words in ("ours.toml", "Line 3", "bombs", "Line 4", "-5"):
        expect(editor.get_by_role("alert")).to_contain_text(words)
    upload(device, 'game = "niagara"')
    expect(editor.get_by_role("alert")).to_contain_text("for another game: Niagara.")
    expect(editor.locator(".changes li")).to_have_count(1)


def test_a_link_that_was_once_shared_still_opens_and_a_cut_one_says_so(device):
    code = "eyJuYW1lIjoiTcO2a2tpIiwic2V0dGluZ3MiOnsiYm9tYnMiOmZhbHNlfX0"
    device.go(f"new/star/ss/{code}")
    expect(device.page.locator(".differences")).to_contain_text("Mökki")
    expect(device.page.locator(".differences li")).to_have_text(f"{say('star.bombs.name')} off")
    device.go(f"new/star/ss/{code[:-9]}")
    expect(device.page.get_by_role("alert")).to_have_text(say("error.damaged_link"))


def test_the_editor_is_not_fetched_until_it_is_opened(device):
    fetched = []
    device.page.on("request", lambda request: fetched.append(request.url))
    device.go("new/star/ss")
    start(device)
    ours = {url.rpartition("/")[2] for url in fetched if "/editor/" in url or "/referee/" in url}
    assert ours == {"link.js", "rule-set.js", "saved.js"}


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "light"), (DESK, "dark")])
def test_axe_finds_nothing_in_the_editor(open_device, size, theme):
    device = open_device(size=size, theme=theme)
    editor = open_editor(device, "star/ss")
    editor.get_by_role("switch", name="The casino").uncheck()
    find(device, "setting_out")
    setting(device, "start_money").get_by_role("spinbutton").fill("500")
    assert device.axe() == []
    turn_to(device, "Names")
    assert device.axe() == []
    if size == PHONE:
        turn_to(device, "Save & share")
    editor.get_by_label("Name of these rules").fill("Friday")
    device.press_button("Save")
    assert device.axe() == []
    device.press_button("Share a link")
    expect(device.page.locator(".link-field")).to_be_visible()
    assert device.axe() == []
    device.page.keyboard.press("Escape")
    device.press_button("Done")
    expect(device.page.locator(".differences")).to_be_visible()
    assert device.axe() == []
