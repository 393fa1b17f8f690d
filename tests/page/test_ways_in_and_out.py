"""On the page: changed seats, leaving, coming late, a host who is gone, and the next game."""

from page.company import card, from_menu, invite, say, seat_apart, sit
from page.device import PHONE, people
from page.inventor import start
from page.positions import AINO, BOT, only_end_left, played_by_bots, ready_to_roll
from playwright.sync_api import expect

from paddlestar.tables import limits

HEAD_START = "eyJzZXR0aW5ncyI6eyJoZWFkX3N0YXJ0IjpbMCw1MDBdfX0"  # the second gets £500


def names(device):
    return device.page.locator(".people bdi")


def switch_off(device, *rules):
    device.press_button("Change the rules")
    for rule in rules:
        device.page.get_by_role("switch", name=rule, exact=True).uncheck()
    device.press_button("Done")


def test_a_head_start_stays_with_its_player_when_another_is_removed(device):
    device.go(f"new/star/classic/{HEAD_START}")
    device.press_button("Add a person")
    device.page.get_by_label("Name of player 2").fill("Lucky")
    device.press_button("Remove player 1")
    assert start(device)["head_start"] == [500]
    assert device.server.ask(f"tables/{device.table}")["seats"][0]["name"] == "Lucky"


def test_others_can_be_invited_with_a_character_off_and_a_refused_change_is_dropped(open_device):
    host = open_device(owner=True)
    host.tolerate("status of 422")
    host.go("new/star/ss")
    with host.page.expect_response(lambda it: it.url.endswith("/rules") and "/api/" in it.url):
        switch_off(host, "The Sailor")
    host.press_button("Invite others")
    expect(host.page.locator(".people li")).to_have_count(5)
    for count in range(2, 6):
        host.press_button("Add a bot")
        expect(names(host)).to_have_count(count)
    switch_off(host, "The Baron")
    expect(host.page.locator(".start")).to_contain_text("There are 5 players")
    expect(host.page.locator(".difference")).to_have_count(1)
    expect(host.page.locator(".difference")).to_contain_text("The Sailor")


def test_a_guest_needs_a_name_of_their_own_is_told_when_removed_and_can_leave(open_device, server):
    host, guest = open_device(owner=True), open_device(url=server.home_url, size=PHONE)
    guest.tolerate("status of 409")
    guest.page.goto(invite(host, "niagara/swedish"))
    guest.page.get_by_label("Name", exact=True).fill("aino")
    guest.press_button("Sit down")
    expect(guest.page.locator(".sit")).to_contain_text("already called aino")
    sit(guest, "Bo")
    host.press_button("Remove: Bo")
    expect(guest.page.get_by_text("The host has taken away your seat.")).to_be_visible()
    sit(guest, "Bo")
    host.press_button("Shuffle the seats")
    expect(names(host)).to_have_count(2)
    guest.press_button("Leave the table")
    expect(guest.page.locator(".home")).to_be_visible()
    expect(names(host)).to_have_text(["Aino"])


def test_a_latecomer_takes_over_from_a_bot_and_can_resign(open_device):
    host, late = open_device(), open_device(size=PHONE)
    host.sit_down(ready_to_roll(), seats=[AINO, BOT])
    late.go(f"table/{host.table}")
    late.press_button("Play instead of a bot")
    late.press(late.page.locator(".sheet").get_by_role("button", name="Play instead of a bot"))
    late.page.get_by_label("Name", exact=True).fill("Bo")
    late.press_button("Ask the host")
    expect(host.page.locator(".ask")).to_contain_text("Bo asks to play instead of the bot Otter.")
    host.press_button("Let in")
    for device in (host, late):
        expect(card(device, 1)).to_contain_text("Bo")
    expect(late.page.locator(".meanwhile .reactions")).to_be_visible()
    from_menu(late, "People and seats", "Resign", "Resign")
    expect(late.page.locator(".meanwhile")).to_have_text(
        "You have resigned, and a bot plays the rest of this game."
    )
    expect(host.page.locator(".log")).to_contain_text("Bo resigns")


def test_a_guest_becomes_a_host_once_the_host_is_gone(open_device, monkeypatch):
    monkeypatch.setattr(limits, "HOST_GONE_SECONDS", 2)
    host, guest = open_device(), open_device()
    seat_apart([host, guest], ready_to_roll())
    host.page.goto("about:blank")
    guest.press_button("Become a host")
    expect(guest.page.locator(".log")).to_contain_text("Bertil becomes a host too")
    expect(guest.page.locator(".ask")).to_have_count(0)
    guest.rest()
    from_menu(guest, "Table options", "End the game", "End the game")
    expect(guest.page.locator(".scene")).to_have_attribute("data-state", "over")


def test_the_host_pauses_the_clock_and_opens_the_chat(open_device):
    host, guest, spectator = open_device(), open_device(), open_device()
    seat_apart([host, guest], ready_to_roll(), clock=600)
    say(guest, "Between us")
    spectator.go(f"table/{host.table}")
    spectator.rest()
    assert not any("Between us" in line for line in spectator.log())
    from_menu(host, "Table options")
    host.page.get_by_role("switch", name="Pause the clock").click()
    expect(guest.page.get_by_role("timer")).to_have_text("Paused")
    host.page.get_by_role("switch", name="Spectators may read").click()
    expect(spectator.page.locator(".log")).to_contain_text("Bertil: Between us")


def test_an_agreed_take_back_names_the_move_and_strikes_it_out(open_device):
    host, guest = open_device(), open_device()
    game = only_end_left()
    game.play(0, "end")
    seat_apart([host, guest], game)
    from_menu(host, "People and seats", "Ask to take a move back")
    expect(guest.page.locator(".ask")).to_contain_text("“Aino rolls a 1.”")
    guest.press_button("Agree")
    struck = host.page.locator(".log s")
    expect(struck).to_have_count(2)
    lines = struck.all_text_contents()
    assert lines[0] == "Aino rolls a 1."
    host.page.reload()
    expect(struck).to_have_text(lines)


def test_people_at_one_screen_can_choose_again_while_another_is_choosing(device):
    game = played_by_bots("niagara", 3, moves=2)
    made = device.server.ask("tables", {"record": game.record(), "seats": [*people(2), {}]})
    device.server.ask(f"tables/{made['id']}/seats/2", {"name": "Far"})
    device.join(made["id"], made["token"])
    expect(device.page.get_by_role("button", name="wants to choose again")).to_have_count(2)
    device.press_button("Aino wants to choose again")
    expect(device.page.get_by_role("heading", name="Pass the screen to Aino")).to_be_visible()


def test_the_host_s_other_game_counts_though_a_guest_was_quicker(open_device):
    host, guest, absent = open_device(), open_device(), open_device()
    seat_apart([host, guest, absent], played_by_bots("niagara", 3))
    absent.page.goto("about:blank")
    host.press_button("Another game")
    guest.press_button("Play again")
    expect(guest.page.locator(".niagara-hand")).to_be_visible()
    host.page.locator(".games").get_by_role("button", name="Classic rules").click()
    for device in (host, guest):
        expect(device.page.locator(".star-poster")).to_be_visible()
    assert host.page.url == guest.page.url
    absent.go()
    link = absent.page.locator(".kept a").first
    assert host.page.url.endswith(link.get_attribute("href"))
