"""Phones sleep, tokens get lost, and somebody always leaves."""

import json
import time

from server.harness import BOT, close_code, eventually, hear, ok, refused

from paddlestar.server import limits as server_limits
from paddlestar.tables import limits


def choose_cards(devices):
    for seat, device in enumerate(devices):
        device.play(seat, f"card {seat + 1}")


def test_presence_follows_the_sockets(server):
    host, guest, _ = server.gather()
    with host.live(0, presence=True) as socket:
        assert hear(socket, "presence")["connected"] == [0]
        with guest.live():
            assert hear(socket, "presence")["connected"] == [0, 1]
        assert hear(socket, "presence")["connected"] == [0]
        with host.stranger().live():
            assert hear(socket, "presence")["spectators"] == 1


def test_a_socket_that_stops_answering_pings_is_closed(server, monkeypatch):
    assert server_limits.PING_SECONDS == 3
    assert server_limits.SILENT_SECONDS < 10
    monkeypatch.setattr(server_limits, "PING_SECONDS", 0.05)
    monkeypatch.setattr(server_limits, "SILENT_SECONDS", 1)
    host, *_ = server.gather()
    with host.live(0) as quiet, host.live(0, heartbeat=True) as socket:
        until = time.monotonic() + 1.2
        while time.monotonic() < until:
            hear(socket, "ping")
            socket.send(json.dumps({"type": "pong"}))
        assert close_code(socket) == 4408
        host.play(0)
        assert [json.loads(quiet.recv(10))["type"] for _ in range(2)] == ["snapshot"] * 2


def test_a_seat_goes_to_a_bot_and_comes_back(server):
    host, guest, other = server.gather()
    assert refused(other.post("/seats/1/away", away=True)) == (403, "not_your_seat")
    ok(host.post("/seats/1/away", away=True))
    eventually(lambda: guest.look()["to_move"] == [0, 2])
    ok(guest.post("/seats/1/away", away=False))
    ok(guest.post("/take-backs", seat=1))
    assert server.service.rooms[host.table].table.due() is None
    guest.play(1)


def test_a_pass_moves_a_seat_once(server):
    host, guest, _ = server.gather()
    guest.play(1, "card 4")
    assert refused(host.post("/seats/1/passes")) == (403, "not_your_seat")
    link = {"pass": ok(guest.post("/seats/1/passes"))["pass"]}
    assert refused(host.stranger().post("/seats/0/claims", **link)) == (403, "bad_pass")
    with guest.live(1) as socket:
        hear(socket)
        tablet = host.stranger().join("/seats/1/claims", **link)
        assert close_code(socket) == 4403
    assert tablet.look(1)["view"]["players"][1]["card"] == "4"
    assert not tablet.look()["host"]
    assert refused(host.stranger().post("/seats/1/claims", **link)) == (403, "bad_pass")


def test_a_host_who_moves_is_still_the_host(server):
    host, *_ = server.gather()
    link = {"pass": ok(host.post("/seats/0/passes"))["pass"]}
    assert host.stranger().join("/seats/0/claims", **link).look()["host"]


def test_a_pass_expires(start):
    server = start()
    host, *_ = server.gather()
    link = {"pass": ok(host.post("/seats/0/passes"))["pass"]}
    server.skipped = limits.PASS_SECONDS + 1
    assert refused(host.stranger().post("/seats/0/claims", **link)) == (403, "bad_pass")


def test_the_host_lets_someone_back_in_without_showing_their_card(server):
    host, _, lost = devices = server.gather()
    old = lost.decision(2)
    choose_cards(devices)
    found = host.stranger().join("/seats/2/knocks")
    (knock,) = found.look()["knocks"]
    assert (knock["seat"], knock["yours"]) == (2, True)
    assert refused(found.get(seat=2))[0] == 403
    assert refused(found.post(f"/knocks/{knock['id']}", admit=True)) == (403, "not_host")
    ok(host.post(f"/knocks/{knock['id']}", admit=True))
    assert [event["seat"] for event in host.events("admitted")] == [2]
    assert refused(lost.get(seat=2))[0] == 403
    assert found.look(2)["view"] == host.stranger().look()["view"]
    assert {refused(found.send(2, old, move)) for move in old["legal"]} == {(409, "stale_decision")}
    while (seat := host.look()["to_move"][0]) != 2:
        devices[seat].play(seat)
    assert found.look(2)["view"]["players"][2]["card"] == "3"


def test_the_host_can_turn_a_knock_away(server):
    host, guest, _ = server.gather()
    knockers = [host.stranger().join("/seats/1/knocks") for _ in range(limits.KNOCKS)]
    assert refused(host.stranger().post("/seats/1/knocks")) == (409, "too_many_knocks")
    ok(host.post(f"/knocks/{host.look()['knocks'][0]['id']}", admit=False))
    assert (knockers[0].look()["yours"], guest.look()["yours"]) == ([], [1])
    assert not any(knock["yours"] for knock in knockers[0].look()["knocks"])


def test_the_clock_plays_one_turn_for_whoever_is_late(start):
    server = start()
    host, *_ = devices = server.gather(clock=600)
    choose_cards(devices)
    assert [each["seat"] for each in host.look()["deadlines"]] == [0]
    server.skipped = 601
    eventually(lambda: host.look()["to_move"] == [1])
    assert {event["seat"] for event in host.events("timed_out")} == {0}
    assert host.look()["deadlines"][0]["time"] > time.time() + 1100
    ok(host.post("/options", clock=None))
    assert host.look()["deadlines"] == []


def test_a_take_back_past_ones_turn_needs_everyones_consent(server):
    host, guest, other = devices = server.gather()
    choose_cards(devices)
    while host.look()["to_move"] == [0]:
        if len(host.decision(0)["legal"]) > 1:
            before = host.look(0)
        host.play(0)
    stale = guest.decision(1)
    assert refused(host.post("/take-backs", seat=0)) == (409, "nothing_to_take_back")
    ok(host.post("/proposals", seat=0))
    assert refused(host.post("/proposals/answers", seat=1, agree=True))[0] == 403
    ok(guest.post("/proposals/answers", seat=1, agree=True))
    proposal = host.look()["proposal"]
    assert (proposal["seat"], proposal["waiting"], host.look()["to_move"]) == (0, [2], [1])
    ok(other.post("/proposals/answers", seat=2, agree=True))
    after = host.look(0)
    assert (after["view"], after["proposal"]) == (before["view"], None)
    assert after["decision"]["id"] != before["decision"]["id"]
    assert host.events("rewound")
    host.play(0)
    assert refused(guest.send(1, stale, stale["legal"][0])) == (409, "stale_decision")


def test_one_no_or_playing_on_lets_the_move_stand(server):
    host, guest, _ = devices = server.gather()
    choose_cards(devices)
    ok(guest.post("/proposals", seat=1))
    ok(host.post("/proposals/answers", seat=0, agree=False))
    assert host.look()["proposal"] is None
    ok(guest.post("/proposals", seat=1))
    host.play(0)
    assert refused(host.post("/proposals/answers", seat=0, agree=True)) == (409, "nothing_asked")
    assert not host.events("rewound")


def test_bots_need_not_be_asked(server):
    host = server.open("Aino", BOT, BOT)
    host.play(0, "card 1")
    eventually(lambda: host.look()["view"]["phase"] == "paddle")
    ok(host.post("/proposals", seat=0))
    assert "card 1" in host.decision(0)["legal"]
