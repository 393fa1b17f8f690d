"""Getting to a table: invitations, room codes, the lobby, the owner and the password."""

from page.company import from_menu, invite, sit, type_code
from page.device import PHONE
from page.positions import AINO, BOT
from page.proxy import Proxy
from page.server import OWNER_KEY
from playwright.sync_api import expect

from paddlestar.texts import Voice


def names(device):
    return device.page.locator(".people bdi")


def test_the_owner_s_key_leaves_the_address_and_invite_opens_the_door(open_device, server):
    owner = open_device()
    owner.go(f"?owner={OWNER_KEY}")
    assert owner.page.url == f"{server.url}#/"
    assert not server.addresses.shared
    owner.press_button("Invite")
    expect(owner.page.get_by_label("The link", exact=True)).to_have_value(server.home_url)
    expect(owner.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    assert server.addresses.shared

    owner.page.get_by_text("Nobody arrives?").click()
    expect(owner.page.locator(".causes li")).to_contain_text(
        ["firewall", "guest Wi-Fi", "VPN", "mobile data"]
    )
    owner.press_button("Close to the home network")
    expect(owner.page.get_by_role("button", name="Open to the home network")).to_be_visible()
    assert not server.addresses.shared


def test_a_link_is_copied_over_plain_http(open_device, server):
    server.addresses.shared = True
    host = open_device(url=server.home_url)
    link = invite(host, "niagara/swedish")
    host.press_button("Copy")
    expect(host.page.get_by_role("log")).to_contain_text("The link is copied.")
    host.press_button("Add a person here")
    host.page.keyboard.press("ControlOrMeta+v")
    assert link.startswith(host.page.get_by_label("Name", exact=True).input_value() or "nothing")


def test_a_guest_sees_how_the_rules_differ_and_sits_with_a_colour_and_a_tick(open_device, server):
    host, guest = open_device(owner=True), open_device(size=PHONE, url=server.home_url)
    guest.page.goto(invite(host, "star/ss"))
    guest.page.get_by_label("Name", exact=True).fill("Ber")
    body = {"version": host.snapshot()["version"], "settings": {"start_money": 900}}
    server.ask(f"tables/{host.table}/lobby", body, host.token)
    expect(guest.page.locator(".differences")).to_contain_text("£900")
    expect(guest.page.get_by_label("Name", exact=True)).to_have_value("Ber")
    expect(guest.page.get_by_label("Red circle")).to_be_disabled()
    guest.page.get_by_label("Purple cross").check()
    guest.page.get_by_label("I study astronomy").check()
    sit(guest, "Bertil")

    host.press_button("Add a bot")
    expect(names(host)).to_have_text(["Aino", "Bertil", "Okapi"])
    host.page.get_by_role("button", name="Move up: Okapi").press("Enter")
    expect(names(host)).to_have_text(["Aino", "Okapi", "Bertil"])
    expect(host.page.get_by_role("button", name="Move up: Okapi")).to_be_focused()
    host.press_button("Change: Okapi")
    host.page.get_by_role("button", name="Bot: easy").click()
    expect(host.page.locator(".people")).to_contain_text("Bot: ", ignore_case=True)
    expect(host.page.locator(".people li").nth(1)).to_contain_text("easy", ignore_case=True)
    host.press_button("Start the game")
    guest.rest()
    seats = [(seat["name"], seat["bot"]) for seat in guest.snapshot()["seats"]]
    assert seats == [("Aino", None), ("Okapi", "easy"), ("Bertil", None)]
    assert (guest.snapshot()["yours"], guest.snapshot()["seats"][2]["colour"]) == ([2], 4)
    settings = server.ask(f"tables/{host.table}/rules")["settings"]
    assert (settings["astronomy_students.seats"], settings["start_money"]) == ([2], 900)


def test_two_who_reach_for_one_chair_both_sit_and_the_host_can_unseat_one(open_device, server):
    host, guest = open_device(owner=True), open_device(url=server.home_url)
    guest.tolerate("status of 409")
    guest.page.goto(invite(host, "niagara/swedish"))
    expect(host.page.get_by_role("button", name="Waiting for one more player")).to_be_disabled()

    def be_quicker(route):
        server.ask(f"tables/{host.table}/seats/1", {"name": "Cecilia"})
        route.continue_()

    guest.page.route("**/seats/1", be_quicker, times=1)
    sit(guest, "Bertil")
    expect(names(host)).to_have_text(["Aino", "Cecilia", "Bertil"])
    host.press_button("Remove: Bertil")
    expect(guest.page.get_by_role("button", name="Sit down")).to_be_visible()


def test_a_wrong_code_is_refused_and_stays_to_be_mended(device):
    device.tolerate("status of 404")
    type_code(device, "BCD-FGH")
    expect(device.page.get_by_role("alert")).to_have_text(Voice().say("error.no_such_code"))
    expect(device.page.get_by_label("Room code")).to_have_value("BCD-FGH")


def test_a_guest_behind_a_proxy_on_loopback_is_not_taken_for_the_owner(open_device, server):
    with Proxy(server) as proxy:
        server.restart(public_url=proxy.url)
        host, guest = open_device(owner=True), open_device(url=proxy.url)
        guest.tolerate("status of 403")
        link = invite(host, "niagara/swedish")
        assert link == f"{proxy.url}#/table/{host.table}"
        assert not server.addresses.shared
        guest.page.goto(link)
        sit(guest, "Bertil")
        expect(guest.page.get_by_role("button", name="Act as host")).to_have_count(0)
        host.press_button("Start the game")
        guest.rest()
        guest.play("card 3")
        assert (guest.snapshot()["to_move"], guest.snapshot()["host"]) == ([0], False)

        guest.go()
        expect(guest.page.locator(".doors > *")).to_have_text(["Join with a code"])
        guest.go("tables")
        expect(guest.page.get_by_role("alert")).to_have_text(Voice().say("error.not_owner"))


def test_the_owner_sees_every_table_and_may_end_or_delete_it(open_device):
    player, owner = open_device(), open_device(owner=True)
    player.tolerate("status of 404")
    owner.tolerate("status of 404")
    player.sit_down("niagara", seats=[AINO, BOT])
    owner.go()
    owner.page.get_by_role("link", name="All tables").click()
    expect(owner.page.locator(".all-tables li")).to_contain_text("Aino, Otter")
    owner.press_button("Act as host")
    from_menu(owner, "Table options", "End the game", "End the game")
    ending = player.page.get_by_role("dialog", name="The game was ended early")
    expect(ending.locator(".standings li")).to_have_count(2)

    owner.page.locator(".ending").get_by_role("button", name="Close").click()
    from_menu(owner, "Table options", "Delete the table", "Delete the table")
    expect(player.page.get_by_role("alert")).to_have_text(Voice().say("error.no_such_table"))
    expect(owner.page.locator(".preset").first).to_be_visible()


def test_the_password_is_asked_for_once(open_device, server):
    server.restart(password="paddle")
    device = open_device()
    device.tolerate("status of 403")
    device.go("new/niagara/swedish")
    device.press_button("Start the game")
    field = device.page.get_by_label("Password", exact=True)
    field.fill("puddle")
    field.press("Enter")
    expect(device.page.get_by_role("alert")).to_have_text(Voice().say("error.wrong_password"))
    field.fill("paddle")
    field.press("Enter")
    assert device.rest() == "deciding"

    device.go("new/niagara/swedish")
    device.press_button("Start the game")
    assert device.rest() == "deciding"
