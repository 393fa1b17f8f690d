"""A group that plays all year, in the browser."""

import csv
import json
import math
import re

import pytest
from page.device import NAMES, PHONE, SERVER_DOWN, Device
from page.server import HOME_NAME
from playwright.sync_api import expect

import paddlestar


class Friend(Device):
    def tab(self, name):
        self.press(self.page.get_by_role("navigation").get_by_role("link", name=name))
        expect(self.page.locator("nav [aria-current]")).to_have_text(name)

    def follow(self, name):
        self.press(self.page.get_by_role("link", name=name).first)

    def link(self):
        return self.page.locator(".link-field input").last.input_value()

    def open_link(self, link):
        self.page.goto("about:blank")
        self.page.goto(link)

    def is_in(self, group="Friday club"):
        expect(self.page.locator("h1")).to_have_text(group)

    def open_waiting_game(self):
        self.go()
        self.follow("Friday club")
        self.press(self.page.locator(".group .kept a").first)
        self.rest()
        self.notice_table()

    def rows(self, table):
        rows = self.page.get_by_role("group", name=table).locator("tbody tr").all()
        return [row.locator("th, td").all_text_contents() for row in rows]


def set_out(winner, seats):
    game = paddlestar.new_game("star", seats, "classic", {"start_money": 2000})
    for seat in range(seats):
        game.play(seat, "start tangier")
    for seat in range(seats):
        game.play(None, f"die {6 if seat == winner else 5 - seat}")
    return game


def play_star(server, friends, winner):
    """The winner flies to Morocco, finds the star and flies home, in round 2."""
    server.script(*[f"die {6 if seat == winner else 5 - seat}" for seat in range(len(friends))])
    server.script("token star")
    for friend in friends:
        friend.open_waiting_game()
        before = friend.version
        friend.press(friend.page.locator(".actions").get_by_role("button", name="Tangier"))
        friend.rest(after=before)
    for seat in [winner, *(seat for seat in range(len(friends)) if seat != winner), winner]:
        friend = friends[seat]
        for move in TURNS[seat == winner, friend.snapshot()["view"]["round"]]:
            decision = friend.snapshot(seat)["decision"]
            body = {"seat": seat, "decision": decision["id"], "move": move}
            server.ask(f"tables/{friend.table}/moves", body, friend.token)
            while not (seen := friend.snapshot())["to_move"] and not seen["over"]:
                pass
    expect(friends[winner].page.get_by_role("dialog")).to_be_visible()


TURNS = {
    (True, 1): ["fly morocco", "buy", "end"],
    (False, 1): ["fly morocco", "end"],
    (True, 2): ["fly tangier"],
}


def rated(skills, winners):
    """Weng and Lin's Plackett-Luce update (JMLR 12, 2011, algorithm 4), for two places."""
    skills = {name: (mu, math.hypot(sigma, 25 / 300)) for name, (mu, sigma) in skills.items()}
    c = math.sqrt(sum(sigma**2 + (25 / 6) ** 2 for _, sigma in skills.values()))
    weight = {name: math.exp(mu / c) for name, (mu, _) in skills.items()}
    losers, after = [name for name in skills if name not in winners], {}
    for name, (mu, sigma) in skills.items():
        omega = delta = 0.0
        for place, field in [(winners, skills), (losers, losers)][: 1 + (name in losers)]:
            share = weight[name] / sum(weight[each] for each in field)
            omega += (name in place) / len(place) - share
            delta += share * (1 - share)
        shrink = max(1 - (sigma / c) ** 3 * delta, 0.0001)
        after[name] = (mu + sigma**2 / c * omega, sigma * math.sqrt(shrink))
    return after


@pytest.mark.slow
def test_five_friends_play_three_games_through_a_lost_link_a_new_name_and_a_restart(
    open_device, server
):
    friends = [open_device(Friend, size=PHONE, touch=True) for _ in range(5)]
    aino, bertil, cecilia, daniel, eero = friends
    for friend in friends:
        friend.tolerate("401", "WebSocket", *SERVER_DOWN)

    # The first game is an ordinary evening's, which Bertil wins. Its ending makes the group.
    game = set_out(1, 5)
    for seat in (1, 0, 2, 3, 4):
        for move in TURNS[seat == 1, 1]:
            game.play(seat, move)
            if game.is_chance:
                game.play(None, "token star")
    seats = [{"name": "Aino"}, *[{}] * 4]
    made = server.ask("tables", {"record": game.record(), "seats": seats})
    path = f"tables/{made['id']}"
    tokens = [server.ask(f"{path}/seats/{n}", {"name": NAMES[n]})["token"] for n in range(1, 5)]
    for friend, token in zip(friends, [made["token"], *tokens], strict=True):
        friend.join(made["id"], token)
    last = {"seat": 1, "decision": bertil.snapshot(1)["decision"]["id"], "move": "fly tangier"}
    server.ask(f"{path}/moves", last, bertil.token)
    eero.page.goto("about:blank")  # he has gone home by then
    aino.press_button("Make a group")
    aino.page.get_by_label("The group’s name").fill("Friday club")
    aino.press_button("Make the group")
    for friend in friends[1:4]:
        friend.follow("The group’s page")
    eero.go()
    eero.follow("Friday club")
    links = {}
    for friend, name in zip(friends, NAMES, strict=False):
        expect(friend.page.locator(".to-save h2")).to_contain_text(name)
        links[name] = friend.link()
        friend.press_button("I have saved it")
    assert aino.axe() == []

    # Cecilia plays the second on a tablet, and wins. Daniel has lost both his phone and his link.
    tablet = friends[2] = open_device(Friend)
    tablet.open_link(links["Cecilia"])
    tablet.is_in()
    assert "#/me" not in tablet.page.url
    aino.tab("Members")
    aino.press_button("Manage Daniel")
    aino.press_button("Give a new link")
    aino.press_button("Give a new link")
    new_link = aino.link()
    aino.press_button("Close")
    expect(aino.page.get_by_text("Aino gave Daniel a new link.")).to_be_visible()
    daniel.open_link(links["Daniel"])
    expect(daniel.page.get_by_role("alert").first).to_contain_text("This link does not work")
    daniel = friends[3] = open_device(Friend, size=PHONE, touch=True)
    daniel.open_link(new_link)
    daniel.is_in()
    aino.tab("Games")
    aino.follow("New game")
    expect(aino.page.locator(".chips [aria-pressed=true]")).to_have_count(5)
    assert aino.axe() == []
    aino.press_button("Start the game")
    aino.rest()
    play_star(server, friends, winner=2)

    # The server starts again under another name, where the old links are pasted.
    for friend in (tablet, daniel):
        friend.tolerate(*SERVER_DOWN)
    server.restart()
    server.addresses.shared = True
    links["Daniel"] = new_link
    movers = []
    for name in ("Bertil", "Cecilia", "Eero"):
        movers.append(friend := open_device(Friend, url=server.home_url, size=PHONE, touch=True))
        friend.go("join")
        friend.follow("I have a personal link")
        friend.page.get_by_label("Personal link").fill(f" My link: {links[name]}. ")
        friend.press_button("Open")
        friend.is_in()
        assert HOME_NAME in friend.page.url
    bertil = movers[0]
    bertil.follow("New game")
    for name in ("Aino", "Daniel"):
        bertil.press_button(name)
    bertil.press_button("Start the game")
    bertil.rest()
    play_star(server, movers, winner=0)

    # By hand. A winner has paid for two flights and a token, and the others for one flight.
    skills = dict.fromkeys(NAMES[:5], (25, 25 / 3))
    skills = rated(rated(skills, ["Bertil"]), ["Cecilia"])
    skills |= rated({name: skills[name] for name in ("Bertil", "Cecilia", "Eero")}, ["Bertil"])
    by_hand = {  # games, wins, and times as Aimo Massinen
        "Bertil": (3, 2, 1),
        "Cecilia": (3, 1, 2),
        "Aino": (2, 0, 2),
        "Daniel": (2, 0, 2),
        "Eero": (3, 0, 3),
    }
    cecilia.go()
    cecilia.follow("Friday club")
    cecilia.tab("League")
    assert cecilia.rows("Standings") == [
        [name, str(round(40 * skills[name][0])), *map(str, counts)]
        for name, counts in by_hand.items()
    ]
    assert cecilia.rows("Who beats whom")[:2] == [
        ["Bertil", "", "2–1", "1–0", "1–0", "2–0"],
        ["Cecilia", "1–2", "", "1–0", "1–0", "1–0"],
    ]
    above_par = [row[1] for row in cecilia.rows("Luck")]  # par is 1/5 + 1/5, and then 1/3
    assert above_par == ["+1.3", "+0.3", "−0.4", "−0.4", "−0.7"]
    quickest = cecilia.page.get_by_role("listitem").filter(has_text="Quickest win")
    expect(quickest).to_have_text(re.compile("Bertil.*2 rounds"))
    assert cecilia.axe() == []

    cecilia.tab("You")
    expect(cecilia.page.get_by_role("button", name="Shut out")).to_have_count(2)
    assert cecilia.axe() == []
    cecilia.tab("Games")
    cecilia.press(cecilia.page.get_by_role("button", name="Cecilia won"))
    cecilia.follow("Watch the replay")
    assert cecilia.rest() == "replay"


@pytest.fixture
def club(open_device, server):
    """Aino's phone at the page of a group that was made in a lobby."""
    aino = open_device(Friend, size=PHONE, touch=True)
    seats = [{"name": "Aino"}, {}, {}]
    made = server.ask("tables", {"game": "niagara", "seats": seats, "wait": True})
    for seat, name in ((1, "<b>{Bo}</b>"), (2, "Cecilia")):
        server.ask(f"tables/{made['id']}/seats/{seat}", {"name": name})
    aino.join(made["id"], made["token"], at_rest=False)
    aino.press_button("Make a group")
    aino.page.get_by_label("The group’s name").fill("Friday club")
    aino.press_button("Make the group")
    aino.is_in()
    return aino


def test_a_typed_result_is_saved_and_taken_to_another_server(club, open_device, server, tmp_path):
    page = club.page
    club.follow("Type in a result")
    page.get_by_role("combobox").first.select_option(label="Star of Africa, S&S house rules")
    club.press_button("Add to the league")
    club.tolerate("422")
    expect(page.get_by_role("alert")).to_have_text("Say who won.")
    club.press(page.get_by_label("<b>{Bo}</b> won"))
    page.get_by_label("Cecilia: Pounds").fill("1200")
    page.get_by_label("Cecilia: Character").select_option("baron")
    assert club.axe() == []
    club.press_button("Keep these rules in the group")
    page.get_by_label("Their name").fill("Ours")
    club.press_button("Keep these rules in the group")
    club.press_button("Add to the league")
    expect(page.get_by_role("button", name="<b>{Bo}</b> won")).to_be_visible()

    club.tab("League")
    files = {}
    for kind in ("Save as a spreadsheet", "Save the whole group"):
        with page.expect_download() as saving:
            club.press_button(kind)
        saving.value.save_as(files.setdefault(kind, tmp_path / saving.value.suggested_filename))
    rows = list(csv.DictReader(files["Save as a spreadsheet"].read_text("utf-8-sig").splitlines()))
    assert [row["title"] for row in rows] == ["", "", "Aimo Massinen"]

    page.goto("about:blank")  # or it may ask a server that is down, or has no such group
    server.database = tmp_path / "other.db"
    server.restart()
    other = open_device(Friend)
    other.go("me")
    other.page.locator("[type=file]").set_input_files(files["Save the whole group"])
    other.is_in()
    other.tab("Members")
    expect(other.page.get_by_role("link", name="Ours")).to_be_visible()


def test_a_new_member_is_offered_another_name(club):
    club.tolerate("409")
    club.press_button("Change your name")
    club.page.get_by_label("Name", exact=True).fill("cecilia")
    club.press_button("Change your name")
    expect(club.page.get_by_role("alert")).to_contain_text("cecilia")
    club.page.get_by_label("Name", exact=True).fill("Ainikki")
    club.press_button("Change your name")
    expect(club.page.locator(".to-save h2")).to_contain_text("Ainikki")
    club.tab("Members")
    expect(club.page.get_by_text("Aino is now called Ainikki.")).to_be_visible()


def test_a_card_is_left_in_advance_and_the_others_are_nudged(club):
    page = club.page
    club.follow("New game")
    page.get_by_label("Turn clock").select_option(label="7 days in all")
    club.press_button("Start the game")
    club.rest()
    club.notice_table()
    assert [club.snapshot()[key] for key in ("brisk", "bank", "clock")] == [True, True, 604_800]
    club.play("card 3")
    club.press_button("Next card")
    assert club.axe() == []
    club.press(page.get_by_role("dialog").locator(".advance button").first)
    expect(page.get_by_role("button", name="Next card chosen")).to_be_visible()
    assert club.snapshot(0)["advance"]["move"] == "card 1"
    club.press_button("Nudge")
    words = "<b>{Bo}</b> and Cecilia, it is your turn in Niagara!"
    assert club.link() == f"{words} {page.url}"


def test_an_iphone_is_told_of_the_home_screen_and_a_subscription_reaches_the_server(club, server):
    page, sent = club.page, []

    def with_key(route):
        answer = route.fetch().json()
        answer["alerts"] = {"key": "AAAA", "on": bool(sent), "quiet": sent and sent[-1]["quiet"]}
        route.fulfill(json=answer)

    def subscribed(route):
        sent.append(route.request.post_data_json)
        route.fulfill(json={})

    club.tab("You")
    expect(page.get_by_text("owner has not switched alerts on")).to_be_visible()
    page.route(re.compile(r"/api/groups/\w+$"), with_key)
    page.route("**/alerts", subscribed)
    page.evaluate(FAKE_PUSH)
    club.tab("Games")
    club.tab("You")
    club.press(page.get_by_label("Alert me on this device"))
    page.get_by_label("Until").select_option("7")
    expect(page.get_by_label("Until")).to_have_value("7")
    page.wait_for_load_state("networkidle")
    assert [(it["auth"], it["quiet"]) for it in sent] == [("a", [22, 8]), ("a", [22, 7])]

    page.evaluate("delete window.PushManager; navigator.standalone = false")
    club.tab("Games")
    club.tab("You")
    expect(page.locator(".steps")).to_contain_text("Add to Home Screen")


# No browser in a test can reach its maker's service.
FAKE_PUSH = """() => {
    let made = null;
    const keys = { p256dh: "p", auth: "a" };
    const subscribe = async () => (made = { toJSON: () => ({ endpoint: "https://x", keys }) });
    const worker = { pushManager: { subscribe, getSubscription: async () => made } };
    const value = { ready: worker, getRegistration: async () => worker };
    Object.defineProperty(navigator, "serviceWorker", { value });
    Notification.requestPermission = async () => "granted";
}"""


def test_the_service_worker_shows_an_alert_as_text(open_device, server):
    device = open_device(service_workers="allow")
    with device.context.expect_event("serviceworker") as started:
        device.go()
    message = {"title": "<b>Club</b>", "body": "Your turn", "address": "#/group/1", "topic": "t"}
    shown = started.value.evaluate(
        """(data) => new Promise((resolve) => {
            registration.showNotification = async (...shown) => resolve(shown);
            const event = new PushEvent("push", { data });
            event.waitUntil = () => {};
            dispatchEvent(event);
        })""",
        json.dumps(message),
    )
    assert (shown[0], shown[1]["body"], shown[1]["tag"]) == ("<b>Club</b>", "Your turn", "t")
