"""One set of tests for the tables, asked through the page: of the server, and of the worker."""

import pytest
from edition.host import Host
from edition.visitor import Visitor
from page.positions import played_by_bots
from page.server import PATIENCE, Server

import paddlestar

AINO, BO, BOT = {"name": "Aino"}, {"name": "Bo"}, {"bot": "normal"}
FOLLOW = """async ([id, token, seat]) => {
    const { TableApi } = await import("./net/api.js");
    const { follow } = await import("./net/live.js");
    window.following?.abort();
    window.following = new AbortController();
    window.fed = undefined;
    follow(Object.assign(new TableApi(id), { token }), {
        seat,
        onSnapshot: (snapshot) => (window.fed = snapshot),
        onLine() {},
        onRefused: () => (window.fed = "refused"),
        until: following.signal,
    });
}"""
UPLOAD = """async ([path, bytes]) => {
    const { request } = await import("./net/api.js");
    return request(path, { body: new Blob([new Uint8Array(bytes)]) }).catch(
        ({ code }) => ({ refused: code }));
}"""


@pytest.fixture(scope="module", params=["server", "worker"])
def device(request, browser, site, tmp_path_factory):
    if request.param == "server":
        shell = Server(tmp_path_factory.mktemp("server") / "tables.db")
        shell.start()
    else:
        shell = Host(site)
    device = Visitor(browser, None, url=shell.url, bypass_csp=True)
    device.tolerate("status of 4")
    device.go()
    yield device
    faults = device.close()
    shell.stop()
    assert faults == []


class Table:
    def __init__(self, device, seats, game="niagara", **more):
        self.device, rules = device, {} if "record" in more else {"game": game}
        made = device.server.ask("tables", {"seats": seats, **rules, **more})
        self.id, self.token = made["id"], made["token"]

    def ask(self, route="", body=None, method=None):
        return self.device.server.ask(f"tables/{self.id}{route}", body, self.token, method)

    def until(self, condition, seat=0):
        """The first snapshot of the feed, `fed`, for which that holds."""
        page = self.device.page
        page.evaluate(FOLLOW, [self.id, self.token, seat])
        page.wait_for_function(f"() => window.fed && ({condition})", timeout=2000 * PATIENCE)
        return page.evaluate("fed")

    def move(self, move=None, seat=0):
        decision = self.until("fed.decision", seat)["decision"]
        body = {"seat": decision["seat"], "decision": decision["id"]}
        return self.ask("/moves", body | {"move": move or decision["legal"][0]})


@pytest.mark.parametrize("game", ["niagara", "star"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_person_plays_a_bot_to_the_end(device, game, level):
    table = Table(device, [AINO, {"bot": level}], game, settings={"round_limit": 2})
    while not (seen := table.until("fed.decision || fed.over"))["over"]:
        assert "version" in table.move()
    assert paddlestar.from_record(table.ask("/record")).view(0) == seen["view"]
    kinds = {event["kind"] for event in table.ask("/events?after=0")["events"]}
    assert "bot_failed" not in kinds


def test_a_card_stays_secret_and_can_be_taken_back(device):
    table = Table(device, [AINO, BO])
    table.move("card 3")
    assert [table.ask(f"?seat={n}")["view"]["players"][0]["card"] for n in (0, 1)] == ["3", None]
    table.ask("/take-backs", {"seat": 0})
    assert table.ask("?seat=0")["to_move"] == [0, 1]


def test_a_move_counts_once_and_a_wrong_one_is_refused(device):
    table = Table(device, [AINO, BO])
    move = {"seat": 0, "decision": table.ask("?seat=0")["decision"]["id"], "move": "card 3"}
    assert table.ask("/moves", move | {"move": "dance"}) == {
        "refused": "unknown_move",
        "status": 422,
    }
    assert table.ask("/moves", move) == table.ask("/moves", move)
    assert table.ask("/moves", move | {"move": "card 4"})["status"] == 409
    assert device.server.ask(f"tables/{table.id}/moves", move)["status"] == 401


def test_a_hint_is_given_only_once_the_host_allows_it(device):
    table = Table(device, [AINO, BO])
    assert table.ask("/hints", {"seat": 0})["refused"] == "hints_off"
    table.ask("/options", {"hints": True})
    assert table.ask("/hints", {"seat": 0})["move"] in table.ask("?seat=0")["decision"]["legal"]


def test_a_finished_game_has_a_story_a_review_and_a_rematch(device):
    table = Table(device, [AINO, BOT], record=played_by_bots("niagara", 2).record())
    assert "refused" not in table.ask("/story") | table.ask("/review")
    table.id = table.ask("/rematch", {"game": "star", "preset": "classic"})["id"]
    assert table.until("fed.decision", *table.ask()["yours"])["game"] == "star"


def test_a_lobby_is_rearranged_and_started(device):
    table = Table(device, [AINO, BOT], wait=True)
    seats = [{"seat": 1, "bot": "easy"}, 0, {}]
    table.ask("/lobby", {"version": 1, "seats": seats, "settings": {"win_any": 3}})
    table.ask("/seats/2", {"name": "Bo"})
    table.ask("/start", {})
    seen = table.ask()
    assert [seat["bot"] or seat["name"] for seat in seen["seats"]] == ["easy", "Aino", "Bo"]
    assert (seen["started"], table.ask("/rules")["settings"]["win_any"]) == (True, 3)


def test_a_referee_gives_the_rolls_and_corrects_money(device):
    table = Table(device, [AINO, BO], "star", preset="classic", referee=True)
    table.move("start cairo")
    table.move("start cairo", seat=1)
    table.move("die 6")
    table.move("die 1")
    table.ask("/corrections", {"seat": 1, "what": "money", "value": 700})
    assert [player["money"] for player in table.ask()["view"]["players"]] == [300, 700]


def test_going_back_needs_the_others_consent(device):
    table = Table(device, [AINO, BOT])
    table.move("card 3")
    table.until("fed.view.turn?.seat === 0")
    assert "version" in table.ask("/proposals", {"seat": 0})
    assert table.until("fed.decision")["view"]["turn"] is None


def test_a_bot_stands_in_and_the_host_ends_and_deletes(device):
    table = Table(device, [AINO, BO])
    table.ask("/seats/1/away", {"away": True})
    assert table.until("fed.to_move.length === 1")["to_move"] == [0]
    table.ask("/end", {})
    assert table.ask()["ended"]
    assert table.ask(method="DELETE") == {}
    assert table.ask() == {"refused": "no_such_table", "status": 404}
    assert table.until("fed") == "refused"


def test_a_clock_that_runs_out_moves_for_the_player(device):
    table = Table(device, [AINO, BOT], clock=5)
    assert table.until("fed.view.turn")["view"]["players"][0]["shown"]


def test_rules_are_checked_written_and_read(device):
    ask, ours = device.server.ask, {"game": "star", "settings": {"names": {"cairo": "Åbo"}}}
    assert ask("rules", ours)["texts"]["fi"]["star.place.cairo.in"] == "Åbossa"
    assert ask("rules", {"game": "star", "players": 7})["refused"] == "player_count"
    assert ask("rules", {"game": "star", "preset": "classic"})["settings"]["bombs"] is False
    alone = {"game": "star", "preset": "classic", "settings": {"bombs.every": 2}}
    assert ask("rules", alone)["settings"]["bombs"] is True
    written = ask("rule-sets/toml", ours)["toml"]
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        read = device.page.evaluate(UPLOAD, ["rule-sets", [*written.encode(encoding)]])
        assert read["settings"]["names"] == {"cairo": "Åbo"}
    assert "refused" in device.page.evaluate(UPLOAD, ["rule-sets", [*b"game = = 1"]])
    assert ask("rules", {"game": "star", "settings": {"bomb": 1}})["refused"] == "unknown_setting"
