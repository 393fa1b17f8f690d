"""A game on several devices: turns, absences, consent, talk and a bad line."""

import pytest
from page.company import AWKWARD, card, from_menu, knock, say, seat_apart
from page.device import PHONE, SERVER_DOWN
from page.positions import only_end_left, played_by_bots, ready_to_roll
from playwright.sync_api import expect

from paddlestar.server.routes import live, owner

IN_THE_BACKGROUND = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        notes.push(when);
        start.call(this, when);
    };
}"""
LATE_STYLES = """document.addEventListener("DOMContentLoaded", () => {
    const { head } = document;
    head.append = (link) =>
        setTimeout(() => head.appendChild(link), link.href?.includes("together") ? 1500 : 0);
})"""


@pytest.fixture
def pair(open_device):
    return open_device(), open_device(size=PHONE)


def test_a_turn_chimes_and_shows_in_a_background_tab(pair):
    aino, bertil = pair
    seat_apart(pair, only_end_left())
    from_menu(bertil)
    bertil.page.get_by_role("dialog").get_by_role("switch", name="Sounds").check()
    bertil.page.wait_for_timeout(200)  # for the switch's own sound
    bertil.page.evaluate(IN_THE_BACKGROUND)
    expect(bertil.page).to_have_title("Star of Africa · Paddlestar")
    aino.play("end")
    expect(bertil.page).to_have_title("● Your turn · Star of Africa · Paddlestar")
    bertil.page.wait_for_function("() => notes.length === 2")
    expect(aino.page).to_have_title("Star of Africa · Paddlestar")


def test_a_card_has_its_seat_buttons_even_on_a_slow_line(pair):
    _, bertil = pair
    seat_apart(pair, only_end_left())
    bertil.page.add_init_script(LATE_STYLES)
    bertil.page.reload()
    bertil.rest()
    card(bertil, 1).click()
    assert bertil.page.get_by_role("button", name="Let a bot play").count() == 1


def test_a_bot_plays_for_someone_until_they_are_back(pair):
    aino, bertil = pair
    seat_apart(pair, only_end_left())
    card(bertil, 1).click()
    bertil.press_button("Let a bot play")
    expect(card(aino, 1)).to_contain_text("Away")
    aino.play("end")
    expect(aino.page.locator("[data-move=roll]")).to_be_visible()
    assert any(line.startswith("Bertil rolls") for line in aino.log())
    bertil.press_button("I am back")
    expect(card(aino, 1)).to_contain_text("Connected")


def test_the_clock_counts_down_and_then_a_bot_moves(pair):
    aino, bertil = pair
    seat_apart(pair, ready_to_roll())
    from_menu(aino, "Table options")
    aino.page.get_by_role("combobox", name="Turn clock").select_option(label="2 minutes")
    expect(bertil.page.get_by_role("timer")).to_contain_text("1:5")
    aino.server.ask(f"tables/{aino.table}/options", {"clock": 5}, aino.token)
    expect(aino.page.locator(".clock.urgent")).to_be_visible()
    expect(bertil.page.locator(".status")).to_contain_text("Your turn")
    assert "Aino is out of time, so a bot moves." in bertil.log()


def test_a_take_back_beyond_one_s_turn_needs_consent(open_device):
    aino, bertil = pair = open_device(auto_end=True), open_device()
    seat_apart(pair, only_end_left())
    expect(bertil.page.locator(".status")).to_contain_text("Your turn")
    from_menu(aino, "People and seats", "Ask to take a move back")
    expect(aino.page.locator(".ask")).to_contain_text("Still to answer: Bertil")
    bertil.press_button("No")
    expect(aino.page.locator(".log")).to_contain_text("Bertil says no")
    assert aino.moves()[-1] == "end"

    from_menu(aino, "People and seats", "Ask to take a move back")
    bertil.press_button("Agree")
    expect(aino.page.locator(".scene")).to_have_attribute("data-state", "deciding")
    assert aino.moves()[-1] == "die 1", "the walk goes with the end of the turn that it forced"
    expect(bertil.page.locator("[data-move]")).to_have_count(0)


def test_someone_who_is_turned_away_stays_a_spectator(pair):
    host, stranger = pair
    host.sit_down(ready_to_roll())
    stranger.join(host.table, "a token of some other table")
    stranger.tolerate("status of 401")
    knock(stranger, "Bertil")
    number = host.snapshot()["knocks"][0]["id"]
    for device in pair:
        expect(device.page.locator(".ask")).to_contain_text(f" {number}.")
    host.press_button("No")
    expect(stranger.page.locator(".log")).to_contain_text("The host says no")
    assert (stranger.snapshot()["yours"], host.snapshot()["yours"]) == ([], [0, 1])


def test_reactions_take_one_tap_and_go_off_with_the_chat(pair):
    aino, bertil = pair
    seat_apart(pair, ready_to_roll())
    bertil.press_button("Applaud")
    expect(aino.page.locator(".bubbles")).to_have_text("Bertil")
    expect(aino.page.locator(".log")).to_contain_text("Bertil applauds.")
    from_menu(aino, "Table options")
    aino.page.get_by_role("switch", name="Chat and reactions").uncheck()
    for name in ("Applaud", "Chat"):
        expect(bertil.page.get_by_role("button", name=name)).to_have_count(0)


def test_talk_does_not_disturb_a_choice_on_a_shared_screen(device):
    device.sit_down("niagara", seats=2)
    device.press_button("I am Aino")
    choice = device.page.locator('[data-move="card 3"]').element_handle()
    device.server.ask(f"tables/{device.table}/chat", {"seat": 1, "text": "Hurry"}, device.token)
    expect(device.page.locator(".log")).to_contain_text("Bertil: Hurry")
    assert choice.is_visible()


def test_awkward_names_and_chat_stay_text_on_every_screen(open_device, server):
    host, television = open_device(owner=True), open_device()
    seats = [{"name": name} for name in AWKWARD]
    record = played_by_bots("niagara", len(seats)).record()
    made = server.ask("tables", {"record": record, "seats": seats, "wait": True})
    server.ask(f"tables/{made['id']}/options", {"open_chat": True}, made["token"])

    def expect_names(device, selector):
        expect(device.page.locator(selector)).to_have_count(len(AWKWARD))
        assert sorted(device.page.locator(selector).all_text_contents()) == sorted(AWKWARD)
        expect(device.page.locator("img[src=x]")).to_have_count(0)

    host.join(made["id"], made["token"], at_rest=False)
    television.go(f"screen/{host.table}")
    for device in (host, television):
        expect_names(device, ".people bdi")
    host.press_button("Start the game")
    for device in (host, television):
        expect_names(device, ".standings bdi")
        expect_names(device, ".player-name bdi")
    host.press_button("Close")
    for line in AWKWARD:
        say(host, line)
    expect(television.page.locator(".bubbles .said").last).to_have_text(AWKWARD[-1])
    host.page.reload()
    host.press_button("Close")
    host.press_button("Chat")
    expect_names(host, ".chat-lines .said")
    assert host.log()[-2] == f"{AWKWARD[0]}: \u2068{AWKWARD[-2]}\u2069"
    for route, selector in [("tables", ".all-tables bdi"), (f"replay/{host.table}", ".player bdi")]:
        host.go(route)
        expect_names(host, selector)


def test_a_line_that_goes_silent_is_noticed_within_ten_seconds(device):
    is_dead = []

    def relay(page_side):
        page_side.connect_to_server().on_message(lambda news: is_dead or page_side.send(news))

    device.page.route_web_socket("**/live", relay)
    device.page.clock.install(time=0)
    device.sit_down(ready_to_roll())
    is_dead.append(True)
    device.page.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 1)
    expect(device.page.locator(".notice")).to_be_empty()
    device.page.clock.run_for(9000)
    expect(device.page.locator(".notice")).to_contain_text("The connection is lost")
    is_dead.clear()
    device.page.clock.resume()
    expect(device.page.locator(".notice")).to_be_empty()


def test_a_page_from_before_an_upgrade_loads_itself_again(device, monkeypatch):
    device.tolerate(*SERVER_DOWN)
    device.sit_down(ready_to_roll())
    with device.page.expect_event("load"):
        device.server.stop()
        for module in (live, owner):
            monkeypatch.setattr(module, "build_id", lambda: "upgraded")
        device.server.start()
    assert device.rest() == "deciding"
    assert device.play("roll") == "deciding"
