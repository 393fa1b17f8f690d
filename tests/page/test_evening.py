"""A whole evening: four devices and a television play both games, whatever life does."""

from page.company import card, from_menu, invite, knock, play_a_move, sit, type_code
from page.device import PHONE, SERVER_DOWN, SIDEWAYS
from playwright.sync_api import expect

TELEVISION = (1280, 720)
MOST_MOVES = 300
LINE_TROUBLE = (*SERVER_DOWN, "ERR_INTERNET_DISCONNECTED")


def play(devices, moves):
    for _ in range(moves):
        assert play_a_move(devices)


def play_to_the_end(devices, television):
    assert not all(play_a_move(devices) for _ in range(MOST_MOVES))
    headlines = {each.page.locator(".ending h2").text_content() for each in [*devices, television]}
    assert len(headlines) == 1
    return devices[0].snapshot()


def shorten(host, settings):
    body = {"version": host.snapshot()["version"], "settings": settings}
    host.server.ask(f"tables/{host.table}/lobby", body, host.token)
    expect(host.page.locator(".difference")).to_have_count(len(settings))


def start(devices):
    devices[0].press_button("Start the game")
    for device in devices:
        expect(device.page.locator(".ending")).to_have_count(0)  # guests linger at the last game
        device.rest()
        device.notice_table()
        assert device.table == devices[0].table


def go_offline_for_a_spell(device, host, seat):
    device.context.set_offline(True)
    expect(device.page.locator(".notice")).to_contain_text("The connection is lost")
    expect(card(host, seat)).to_contain_text("Not connected")
    device.context.set_offline(False)
    expect(device.page.locator(".notice")).to_be_empty()
    expect(card(host, seat)).to_contain_text("Connected")


def lose_the_token_and_come_back(device, host, name):
    device.page.evaluate("localStorage.removeItem('paddlestar.tables')")
    device.page.reload()
    knock(device, name)
    host.press_button("Let in")
    expect(device.page.get_by_text("You are watching.")).to_have_count(0)
    assert f"The host lets {name} back in, on another device." in device.log()


def move_seat(old, new):
    from_menu(old, "People and seats", "Move to another device")
    new.page.goto(old.page.get_by_label("The link", exact=True).input_value())
    new.rest()
    new.notice_table()
    expect(old.page.get_by_text("You are watching.")).to_be_visible()


def restart_the_server(server, devices):
    server.stop()
    for device in devices:
        expect(device.page.locator(".notice")).to_contain_text("The connection is lost")
    server.start()
    devices[0].press_button("Open to the home network")
    for device in devices:
        expect(device.page.locator(".notice")).to_be_empty()


def test_four_devices_and_a_big_screen_play_both_games_to_the_end(open_device, server):
    aino = open_device(owner=True)
    bertil = open_device(size=PHONE, touch=True, url=server.home_url)
    cecilia = open_device(size=SIDEWAYS)
    daniel = open_device(size=PHONE, theme="dark")
    spare = open_device(size=PHONE, url=server.home_url)
    television = open_device(size=TELEVISION)
    for device in (aino, bertil, cecilia, daniel, spare, television):
        device.tolerate(*LINE_TROUBLE)

    bertil.page.goto(invite(aino, "niagara/swedish"))
    assert bertil.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    sit(bertil, "Bertil")
    code = aino.page.locator(".room-code").text_content()
    for device, name in [(cecilia, "Cecilia"), (daniel, "Daniel")]:
        type_code(device, code.lower())
        sit(device, name)
    type_code(television, code, "This is the big screen")
    names = ["Aino", "Bertil", "Cecilia", "Daniel"]
    expect(television.page.locator(".people bdi")).to_have_text(names)
    shorten(aino, {"win_any": 1})
    devices = [aino, bertil, cecilia, daniel]
    start(devices)

    play(devices, 1)
    cecilia.page.reload()
    play(devices, 1)
    lose_the_token_and_come_back(bertil, aino, "Bertil")  # with his card chosen and still secret
    expect(television.page.locator("[data-move]")).to_have_count(0)
    play(devices, 3)
    go_offline_for_a_spell(cecilia, aino, 2)
    niagara = play_to_the_end(devices, television)
    assert niagara["winners"]

    aino.press_button("Another game")
    aino.press_button("Change seats or rules first")
    expect(aino.page.locator(".lobby")).to_be_visible()
    aino.press_button("Another game")
    aino.page.get_by_role("button", name="Star of Africa S&S house rules").first.click()
    expect(aino.page.get_by_role("heading", name="Star of Africa")).to_be_visible()
    aino.notice_table()
    shorten(aino, {"round_limit": 2})
    start(devices)

    play(devices, 6)
    move_seat(daniel, spare)
    devices[3] = spare
    play(devices, 4)
    restart_the_server(server, [*devices, television])
    star = play_to_the_end(devices, television)
    assert (star["game"], sorted(seat["name"] for seat in star["seats"])) == ("star", names)
    won = [game["seats"][seat]["name"] for game in (niagara, star) for seat in game["winners"]]
    score = television.page.locator(".evening li")
    assert sorted(score.all_text_contents()) == [f"{name}{won.count(name)}" for name in names]
