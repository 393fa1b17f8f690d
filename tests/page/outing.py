"""One long visit, by taps alone: the set-up, the editor, a game, its replay and a lobby."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from page.device import PHONE, Device
from page.inventor import point_at
from page.player import as_the_bot, take_a_decision, wait_to_be_asked
from page.server import Server
from playwright.sync_api import expect

LOOK = {"size": PHONE, "touch": True, "owner": True, "device_scale_factor": 0.25}


def press(device, role, name):
    device.press(device.page.get_by_role(role, name=name, exact=True).last)


def sit_at_the_new_table(device):
    device.page.wait_for_url(lambda url: "#/table/" in url and not url.endswith(f"/{device.table}"))
    device.notice_table()


def set_up_star(device):
    device.press(device.page.locator("h3 a[href='#/new/star/ss']"))
    for name in ("Remove player 3", "Add a person", "Add a bot", "Remove player 2"):
        device.press_button(name)
    device.press(device.page.get_by_role("switch", name="hints"))


def edit_the_rules(device):
    device.press_button("Change the rules")
    press(device, "switch", "The Sailor")
    money = device.page.locator('[data-setting="start_money"]')
    device.press(device.page.locator('[data-rule="setting_out"] .rule-head > button'))
    for _ in range(5):
        device.press(money.locator(".nudge").last)
    press(device, "radio", "Invent")
    device.press_button("Invent a rule")
    device.page.get_by_label("Then", exact=True).select_option(label="pays")
    device.press_button("Pick on the map")
    point_at(device, "darfur")
    expect(device.page.locator(".read-back")).to_contain_text("Darfur")
    device.press_button("Add the rule")
    expect(device.page.locator(".inventions li")).to_have_count(1)
    device.press_button("Done")


def untried(game):
    return {"fly", "bomb"} - {move.split()[0] for _, move in game.record()["moves"]}


def boldly(game, seat):
    """A flight and a bomb as soon as there are any: their buttons open others."""
    new = [move for move in game.legal_moves(seat) if move.verb in untried(game)]
    return str(new[0]) if new else as_the_bot(game, seat)


def play_star(device):
    device.press_button("Start the game")
    sit_at_the_new_table(device)
    while untried(device.server.game(device.table)):
        assert take_a_decision(device, boldly)
    take_back = device.page.get_by_role("button", name="Take back")
    while wait_to_be_asked(device) and not take_back.is_visible():
        assert take_a_decision(device, boldly)
    before = device.version
    device.press(take_back)
    device.rest(after=before)


def play_on_from_the_replay(device):
    device.press_button("Menu")
    press(device, "link", "Watch the replay")
    for move in range(1, 8):
        device.press_button("Next move")
        expect(device.page.locator(".status strong")).to_contain_text(f"Move {move} of")
    device.press_button("Play on from here")
    device.press_button("Start the game")
    sit_at_the_new_table(device)
    take_a_decision(device)
    wait_to_be_asked(device)
    device.press_button("Menu")
    press(device, "link", "All games")


def gather_for_niagara(device):
    device.press(device.page.locator("h3 a[href='#/new/niagara/swedish']"))
    device.press_button("Invite others")
    sit_at_the_new_table(device)
    for count in (2, 3):
        device.press_button("Add a bot")
        expect(device.page.locator(".people bdi")).to_have_count(count)
    last = device.page.locator(".people bdi").last.inner_text()
    device.press(device.page.locator("[data-key^=raise]").last)
    expect(device.page.locator(".people bdi").nth(1)).to_have_text(last)
    device.press_button("Start the game")
    for _ in range(6):
        take_a_decision(device)
    wait_to_be_asked(device)


def outing(device):
    """Gives all that the server holds afterwards."""
    device.go()
    for part in (set_up_star, edit_the_rules, play_star, play_on_from_the_replay):
        part(device)
    gather_for_niagara(device)
    ask = device.server.ask
    return [
        {
            "record": ask(f"tables/{table['id']}/record"),
            "hints": ask(f"tables/{table['id']}")["hints"],
            "version": ask(f"tables/{table['id']}")["version"],
        }
        for table in ask("owner/tables", owner=True)["tables"]
    ]


@cache
def careful_outing(browser):
    """With single taps, on a good line."""
    with TemporaryDirectory() as folder:
        server = Server(Path(folder) / "tables.db")
        server.start()
        device = Device(browser, server, **LOOK)
        try:
            tables = outing(device)
        finally:
            faults = device.close()
            server.stop()
    assert faults == []
    assert [table["record"]["game"] for table in tables] == ["niagara", "star", "star"]
    return tables
