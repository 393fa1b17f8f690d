"""A line that is down for longer than a request is sent again by itself, and then comes back."""

from contextlib import contextmanager

import pytest
from page.company import from_menu, invite
from page.device import people
from page.inventor import open_editor
from page.positions import AINO, BOT, only_end_left
from playwright.sync_api import expect

from paddlestar.lab import lobby

NO_ANSWER = "The server does not answer"


@contextmanager
def losing(device, address):
    device.tolerate("net::ERR_FAILED")
    device.page.route(address, lambda route: route.abort())
    yield
    device.page.unroute(address)


def test_a_card_that_waits_says_so_and_is_played_when_it_can_be(device):
    device.sit_down("niagara", seats=[AINO, BOT])
    before = device.version
    with losing(device, "**/moves"):
        device.press(device.page.locator('[data-move="card 3"]'))
        expect(device.page.locator(".unsent")).to_contain_text("has not reached the server")
        expect(device.page.locator(".unsent")).to_contain_text("3")
        expect(device.page.locator("[data-move]")).to_have_count(0)
        assert device.axe() == []
    device.rest(after=before)
    expect(device.page.locator(".log")).to_contain_text("Aino shows a 3.")
    expect(device.page.locator(".unsent")).to_be_empty()


def test_a_move_that_failed_is_not_sent_once_another_has_been_chosen(device):
    device.sit_down("niagara", seats=[AINO, BOT])
    sent = []
    with losing(device, "**/moves"):
        device.press(device.page.locator('[data-move="card 3"]'))
        device.press_button("Choose again")
        expect(device.page.locator(".scene")).to_have_attribute("data-state", "deciding")
    device.page.on("request", lambda it: it.url.endswith("/moves") and sent.append(it.post_data))
    device.play("card 5")
    device.page.wait_for_timeout(2000)  # longer than any pause between two tries
    assert [body for body in sent if "card" in body] == [sent[0]]
    assert "card 5" in sent[0]


def test_people_at_one_screen_can_choose_again_while_the_line_is_down(device):
    device.sit_down("niagara", seats=2)
    device.press_button("I am Aino")
    card = device.page.locator('[data-move="card 3"]')
    card.wait_for()
    with losing(device, "**/api/**"):
        device.press(card)
        expect(device.page.locator(".unsent p")).not_to_contain_text("3")
        device.press_button("Choose again")
        expect(card).to_be_visible()


def test_the_next_player_at_a_shared_screen_gets_their_buttons(device):
    device.sit_down(only_end_left(), seats=people(2))
    with losing(device, "**/tables/*?seat=*"):
        device.press_button("End turn")
        expect(device.page.get_by_role("alert")).to_contain_text("The connection is lost")
    expect(device.page.locator("[data-move=roll]")).to_be_visible()
    expect(device.page.locator(".notice")).to_be_empty(timeout=2000)


def test_the_editor_saves_meanwhile_and_then_stops_saying_that_the_server_is_away(device):
    editor = open_editor(device, "star/ss")
    editor.wait_for()
    with losing(device, "**/api/rules"):
        editor.get_by_role("switch", name="The Sailor").uncheck()
        expect(editor).to_contain_text(NO_ANSWER)
        editor.locator(".keeping input[type=text]").fill("Ashore")
        device.press_button("Save")
        expect(editor.locator(".news")).not_to_be_empty()
    expect(editor).not_to_contain_text(NO_ANSWER)
    with device.page.expect_download() as download:
        device.press(editor.get_by_role("button", name="Download"))
    assert "sailor" in download.value.path().read_text("utf-8")


@pytest.mark.parametrize("patience", [60, 0.5], ids=["kept", "dropped by the server"])
def test_a_fairness_study_outlives_a_break(device, monkeypatch, patience):
    monkeypatch.setattr(lobby, "SECONDS", 5)
    monkeypatch.setattr(lobby, "SKILL_SECONDS", 0)
    monkeypatch.setattr(lobby, "UNWATCHED_SECONDS", patience)
    editor = open_editor(device, "niagara/swedish")
    editor.get_by_role("switch", name="Second wind").first.click()  # a preset is answered at once
    with losing(device, "**/api/fairness/*"):
        device.press_button("Is this fair?")
        expect(device.page.locator(".fairness")).to_contain_text(NO_ANSWER)
        monkeypatch.setattr(lobby, "UNWATCHED_SECONDS", 60)
    expect(device.page.locator(".fairness .findings")).to_be_attached(timeout=60_000)


def test_a_button_whose_script_cannot_be_fetched_says_so_and_works_later(device):
    device.go("new/star/ss")
    with losing(device, "**/*"):
        device.press_button("Change the rules")
        expect(device.page.get_by_role("dialog")).to_contain_text(NO_ANSWER)
        device.press_button("Close")
    device.press_button("Change the rules")
    expect(device.page.get_by_role("dialog", name="Our house rules")).to_be_visible()


@pytest.mark.parametrize("script", ["null.x", "let let", "nothing()"])
def test_a_script_s_error_is_never_blamed_on_the_server(device, script):
    device.tolerate("Error", "reserved word")
    source = f"export const open = 1, edit = 1; {script}"
    for file in ("screens/join.js", "editor/editor.js"):
        device.page.route(
            f"**/{file}", lambda route: route.fulfill(content_type="text/javascript", body=source)
        )
    device.go("join")
    expect(device.page.get_by_role("alert")).to_contain_text("Paddlestar's page has a fault")
    device.go("new/star/ss")
    with device.page.expect_event("pageerror"):
        device.press_button("Change the rules")
    expect(device.page.locator("body")).not_to_contain_text(NO_ANSWER)


def test_the_list_of_people_opens_after_it_has_failed_to_load(device):
    device.sit_down(only_end_left())
    with losing(device, "**/styles/together.css"):
        from_menu(device, "People and seats")
        expect(device.page.get_by_role("dialog")).to_contain_text(NO_ANSWER)
        device.press_button("Close")
    from_menu(device, "People and seats")
    expect(device.page.locator(".people bdi")).to_have_text(["Aino", "Bertil"])


def test_a_lobby_can_be_arranged_while_its_socket_is_silent(open_device):
    host = open_device(owner=True)
    host.tolerate("409 (Conflict)")
    host.page.route_web_socket("**/live", lambda _socket: None)
    invite(host, "niagara/swedish")
    for count in (2, 3):
        host.press_button("Add a bot")
        expect(host.page.locator(".people bdi")).to_have_count(count)
