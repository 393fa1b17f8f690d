"""The public routes, as docs/http.md gives them."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from server.harness import BOT, Device, close_code, eventually, hear, ok, refused

import paddlestar
from paddlestar.games.shelf import game_names
from paddlestar.tables import limits

NORMAL = {"bot": "normal"}


def all_at_once(*calls):
    barrier = Barrier(len(calls))

    def call_with_the_others(call):
        barrier.wait(10)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(call_with_the_others, calls))


@pytest.mark.parametrize("game", game_names())
def test_bots_play_a_whole_game_whose_record_and_events_replay(server, game, monkeypatch):
    monkeypatch.setattr(limits, "EVENT_PAGE", 40)
    monkeypatch.setattr(limits, "FRAME_PAGE", 100)
    host = server.open(NORMAL, NORMAL, NORMAL, game=game)
    with host.live() as socket:
        end = hear(socket, such=lambda snapshot: snapshot["over"])
    record = ok(host.get("/record"))
    replayed = paddlestar.from_record(record)
    assert end["winners"] == list(replayed.winners) != []
    assert end["view"] == json.loads(json.dumps(replayed.view()))
    assert end["version"] == 1 + len(record["moves"])
    assert [seat["name"] for seat in record["seats"]] == ["Okapi", "Koala", "Panda"]

    frames, start = [], 0
    while start is not None:
        page = ok(server.http.post(f"/api/replays?start={start}", content=json.dumps(record)))
        frames, start = frames + page["frames"], page["next"]
    assert [[frame["seat"], frame["move"]] for frame in frames[1:]] == record["moves"]
    assert frames[-1]["view"] == end["view"]
    told = [e | {"version": n} for n, frame in enumerate(frames, 1) for e in frame["events"]]
    assert host.events() == told


def test_play_begins_when_no_seat_is_open(server):
    host = server.open("Aino", BOT, {})
    before = host.look(0)
    assert (before["started"], before["to_move"], before["decision"]) == (False, [], None)
    guest = host.stranger().sit(2, "Bo")
    assert guest.decision(2)["legal"]
    assert (guest.look()["yours"], guest.look()["host"]) == ([2], False)
    assert (host.look()["yours"], host.look()["host"]) == ([0], True)


def test_a_token_holds_any_number_of_seats(server):
    host = server.open("Aino", {}, {})
    token = host.token
    assert host.sit(1, "Bo").token == token
    assert host.look()["yours"] == [0, 1]


def test_another_tables_token_is_not_handed_back(server):
    other, host = server.open("Bo", BOT, BOT), server.open("Aino", {}, {})
    assert other.at(table=host.table).sit(1, "Bo").token != other.token


def test_a_move_sent_twice_counts_once(server):
    host, *_ = server.gather()
    decision = host.play(0, "card 3")
    version = host.look()["version"]
    assert ok(host.send(0, decision, "card 3")) == {"version": version}
    assert refused(host.send(0, decision, "card 4")) == (409, "stale_decision")


def test_a_refused_move_changes_nothing(server):
    host, guest, _ = server.gather()
    before = host.look(0)
    decision = before["decision"]
    assert refused(host.send(0, decision, "end"))[0] == 422
    assert refused(host.send(0, decision, "nonsense \ud800"))[0] == 422
    assert refused(host.send(0, {"id": "old"}, "card 1")) == (409, "stale_decision")
    assert refused(guest.send(0, decision, "card 1")) == (403, "not_your_seat")
    assert refused(host.send(9, decision, "card 1")) == (403, "not_your_seat")
    assert refused(host.stranger().send(0, decision, "card 1")) == (401, "no_token")
    forger = Device(server.http, host.table, "forged")
    assert refused(forger.send(0, decision, "card 1")) == (401, "unknown_token")
    assert host.look(0) == before


def test_a_malformed_move_is_refused_with_its_cause(server):
    host = server.open("Aino", "Bo", "Cai")
    good = {"seat": 0, "decision": "0-0", "move": "card 1"}
    assert refused(host.post("/moves", seat=0)) == (422, "field_missing")
    assert refused(host.post("/moves", **good, colour=1)) == (422, "field_unknown")
    assert refused(host.post("/moves", **good | {"seat": "0"})) == (422, "field_wrong")
    for content in (b"", b"{", b"[]", b'{"move": "\xff"}', b'{"move": "\\ud800"}'):
        assert refused(host.request("POST", "/moves", content=content)) == (422, "not_json")


def test_only_its_holder_sees_a_seat(server):
    host, guest, _ = server.gather()
    for route in ("", "/events"):
        assert refused(guest.get(route, seat=0))[0] == 403
        assert refused(host.stranger().get(route, seat=0))[0] == 401


def test_five_simultaneous_card_choices_all_succeed(server):
    devices = server.gather(5)
    decisions = [device.decision(seat) for seat, device in enumerate(devices)]
    answers = all_at_once(
        *(lambda n=n: devices[n].send(n, decisions[n], f"card {n + 1}") for n in range(5))
    )
    assert len({ok(answer)["version"] for answer in answers}) == 5
    assert devices[0].look()["view"]["phase"] == "paddle"


def test_a_race_for_one_decision_has_one_winner(server):
    host, *_ = server.gather()
    decision = host.decision(0)
    answers = all_at_once(*(lambda n=n: host.send(0, decision, f"card {n}") for n in range(1, 7)))
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200] + [409] * 5
    assert host.look(0)["view"]["players"][0]["card"] == str(statuses.index(200) + 1)


def test_a_race_for_one_seat_has_one_winner(server):
    door = server.open("Aino", {}, {}).stranger()
    answers = all_at_once(*(lambda n=n: door.post("/seats/1", name=str(n)) for n in range(6)))
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200] + [409] * 5
    assert door.look()["seats"][1]["name"] == str(statuses.index(200))


def test_a_card_can_be_changed_without_disturbing_the_others(server):
    host, guest, last = server.gather()
    waiting = last.decision(2)
    first = host.play(0, "card 3")
    guest.play(1, "card 5")
    assert host.look(0)["take_back"]
    ok(host.post("/take-backs", seat=0))
    after = host.look(0)
    taken_back = {"kind": "taken_back", "rule": "table", "seat": 0, "undoes": 1, "spares": 1}
    assert after["events"] == [taken_back]
    assert after["to_move"] == [0, 2]
    assert after["decision"]["id"] != first["id"]
    assert ok(host.send(0, first, "card 3")) == {"version": after["version"]}
    assert guest.look(1)["view"]["players"][1]["card"] == "5"
    ok(last.send(2, waiting, "card 1"))
    host.play(0, "card 4")
    assert refused(guest.post("/take-backs", seat=1)) == (409, "nothing_to_take_back")


def test_the_server_never_plays_a_persons_forced_move(server):
    host = server.open("Aino", "Bo", "Cai")
    for seat in range(3):
        host.play(seat, "card 1")
    while (legal := host.decision(0)["legal"]) != ["end"]:
        host.play(0, next(move for move in legal if move != "end"))
    assert server.service.rooms[host.table].table.due() is None


def test_a_table_plays_on_from_a_record(server):
    game = paddlestar.new_game("niagara", 3, settings={"gems_per_site": 5})
    game.play(1, "card 6")
    host = server.open("Aino", "Bo", "Cai", game=None, record=game.record())
    assert host.look(1)["view"] == game.view(1)
    assert ok(host.get("/rules"))["settings"] == game.settings
    ok(host.post("/take-backs", seat=1))
    assert host.look()["to_move"] == [0, 1, 2]


def test_a_socket_gets_every_snapshot_and_can_change_seat(server):
    host = server.open("Aino", "Bo", BOT, wait=True)
    with host.live(0) as socket:
        assert hear(socket)["version"] == 1
        ok(host.post("/start"))
        assert [hear(socket)["version"], hear(socket)["version"]] == [2, 3]
        host.play(0, "card 2")
        assert hear(socket) == {"type": "snapshot"} | host.look(0)
        socket.send(json.dumps({"seat": 1}))
        assert hear(socket) == {"type": "snapshot"} | host.look(1)


def test_a_socket_is_refused_with_a_code(server):
    host, guest, _ = server.gather()
    for device, seat, code in [
        (host.stranger(), 0, 4401),
        (Device(server.http, host.table, "forged"), None, 4401),
        (guest, 0, 4403),
        (host.at(table="nothing"), None, 4404),
        (host, "first", 4422),
    ]:
        with device.live(seat) as socket:
            assert close_code(socket) == code


def test_a_game_that_never_ends_is_ended(server, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 10)
    host = server.open(BOT, BOT, BOT)
    eventually(lambda: host.look()["over"])
    assert host.events("too_long") == [{"kind": "too_long", "rule": "table", "version": 12}]


def test_no_move_is_acknowledged_past_the_end_of_the_log(server, monkeypatch):
    host = server.open("Aino", "Bo", "Cai")
    decision = host.decision(1)
    monkeypatch.setattr(limits, "VERSIONS", 2)
    host.play(0)
    assert refused(host.send(1, decision, "card 1"))[0] == 409
    eventually(lambda: host.look()["ended"])
    ok(host.post("/rematch"))


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"game": None}, "unknown_game"),
        ({"preset": "x"}, "unknown_preset"),
        ({"settings": {"bombz": True}}, "unknown_setting"),
        ({"seats": [BOT] * 9}, "player_count"),
        ({"seats": [{"bot": "deep blue"}] * 3}, "no_such_bot"),
        ({"seats": [{"name": " "}] * 3}, "bad_name"),
        ({"seats": [{"name": "x" * 61}] * 3}, "bad_name"),
        ({"seats": "three"}, "field_wrong"),
        ({"sets": []}, "field_unknown"),
        ({"record": {}}, "record_and_rules"),
        ({"game": None, "record": {}}, "not_a_record"),
        ({"game": None, "record": paddlestar.new_game("niagara", 4).record()}, "seat_count"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, changes, code):
    body = {"game": "niagara", "seats": [BOT] * 3} | changes
    assert refused(server.http.post("/api/tables", json=body)) == (422, code)


def test_the_shelf_lists_rules_that_can_be_asked_for(server):
    shelf = ok(server.http.get("/api/games"))
    assert "normal" in shelf["bots"]
    assert [game["name"] for game in shelf["games"]] == list(game_names())
    for game in shelf["games"]:
        for preset, settings in game["presets"].items():
            asked = {"game": game["name"], "preset": preset}
            assert ok(server.http.post("/api/rules", json=asked))["settings"] == settings
