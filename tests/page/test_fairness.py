"""The editor's "Is this fair?"."""

from page.device import PHONE
from page.inventor import AWKWARD, open_editor, turn_to
from playwright.sync_api import expect

from paddlestar.lab import lobby
from paddlestar.texts import Voice


def test_a_study_of_the_rules_being_edited_is_told_in_words_and_bars(open_device, monkeypatch):
    monkeypatch.setattr(lobby, "is_clear", lambda _study, _tally: True)
    monkeypatch.setattr(lobby, "SKILL_SECONDS", 0)
    device = open_device(size=PHONE)
    editor = open_editor(device, "star/ss")
    editor.get_by_role("switch", name="The Sailor").uncheck()
    turn_to(device, "Names")
    editor.get_by_role("textbox", name="The Baron").fill(AWKWARD)
    expect(editor.locator("[data-rule=baron]")).to_contain_text(AWKWARD)
    with device.page.expect_response("**/api/fairness") as begun:
        device.press_button("Is this fair?")
    sheet = device.page.get_by_role("dialog", name="Is this fair?")
    sheet.get_by_role("button", name="Play more games").wait_for(timeout=2000 * lobby.SECONDS)

    result = device.server.ask(f"fairness/{begun.value.json()['id']}")["result"]
    members = next(group for group in result["groups"] if group["id"] == "character")["members"]
    assert len(members) == 5
    baron = next(member for member in members if member["id"] == "baron")["estimate"]
    share, low, high = (f"{int(100 * baron[end] + 0.5)}%" for end in ("win_share", "low", "high"))
    row = sheet.get_by_role("row").filter(has_text=AWKWARD)
    expect(row).to_contain_text(share)
    assert f"between {low} and {high}" in row.get_by_role("img").get_attribute("aria-label")
    expect(sheet.locator(".findings li")).to_have_count(len(result["findings"]))
    expect(sheet).to_contain_text(Voice().say(result["basis"]["key"], result["basis"]["values"]))
    for theme in ("light", "dark"):
        device.page.emulate_media(color_scheme=theme)
        assert device.axe() == []
    sheet.get_by_role("button", name="Play more games").dblclick()
    expect(sheet).to_contain_text("From 48 games", timeout=2000 * lobby.SECONDS)


def test_one_tap_applies_a_cure_and_one_undoes_it(device):
    editor = open_editor(device, "star/ss")
    device.press_button("Is this fair?")
    sheet = device.page.get_by_role("dialog", name="Is this fair?")
    sheet.get_by_role("button", name="Make it fairer").wait_for()
    with device.page.expect_response("**/api/fairness") as asked:
        device.press_button("Make it fairer")
    changes = asked.value.json()["result"]["cure"]["changes"]
    assert changes
    expect(sheet.locator(".difference")).to_have_count(len(changes))
    assert device.axe() == []
    with device.page.expect_request("**/api/rules") as checked:
        sheet.get_by_role("button", name="Use this").click()
    expect(sheet).to_be_hidden()
    settings = checked.value.post_data_json["settings"]
    assert all(settings[change["setting"]] == change["now"] for change in changes)
    with device.page.expect_request("**/api/rules") as checked:
        editor.get_by_role("button", name="Undo", exact=True).click()
    settings = checked.value.post_data_json["settings"]
    assert all(settings[change["setting"]] == change["was"] for change in changes)


def test_a_study_shows_its_bars_as_it_goes_and_is_cancelled(device):
    open_editor(device, "niagara/swedish").get_by_role("switch", name="Second wind").first.click()
    device.press_button("Is this fair?")
    expect(device.page.get_by_role("progressbar")).to_be_visible()
    expect(device.page.get_by_text("so far")).to_be_visible()
    expect(device.page.locator(".shares")).to_be_visible()
    assert device.axe() == []
    with device.page.expect_response(lambda answer: answer.request.method == "DELETE") as deleted:
        device.page.keyboard.press("Escape")
    assert deleted.value.json()["state"] == "cancelled"
    expect(device.page.get_by_role("button", name="Is this fair?")).to_be_focused()
