"""Servers that share PostgreSQL behave as one."""

import json
import shutil
import threading
import time
from collections import Counter

import pytest
from server.harness import BOT, close_code, eventually, hear, ok, refused
from server.services import sql
from server.test_first_release import STORED, check_first_release

from paddlestar import from_record
from paddlestar.cli.main import main
from paddlestar.storage.shared import SharedStore
from paddlestar.tables import limits


@pytest.fixture
def pair(start, postgres, monkeypatch):
    monkeypatch.setattr(limits, "ROUND_SECONDS", 0.1)
    database = postgres.new_database()
    one, two = start(database), start(database)
    eventually(
        lambda: one.app.state.server.peers.last_heard and two.app.state.server.peers.last_heard
    )
    return one, two


def test_a_socket_hears_each_move_and_a_deletion_from_another_server(pair):
    one, two = pair
    host, guest, _ = one.gather()
    with guest.at(http=two.http).live(1) as live:
        first = hear(live)["version"]
        host.play(0)
        ok(host.post("/chat", seat=0, text="Hei!"))
        moved, said = hear(live), hear(live)
        assert (moved["version"], moved["to_move"]) == (first + 1, [1, 2])
        assert said["events"][0]["text"] == "Hei!"
        ok(host.request("DELETE"))
        assert close_code(live) == 4404


def test_a_request_never_finds_a_table_as_it_was_before_the_last_answer(pair, monkeypatch):
    one, two = pair
    monkeypatch.setattr(
        two.app.state.server.peers, "_catch_up", lambda *_: None
    )  # notices come too late
    host = one.open("Aino", {}, {})
    host.at(http=two.http).look()
    guest = host.stranger().sit(1, "Bo")
    assert guest.at(http=two.http).look(1)["yours"] == [1]
    code = ok(host.post("/invitation"))["code"]
    assert ok(two.http.post("/api/codes", json={"code": code})) == {"id": host.table}


def test_presence_spans_the_servers_and_ends_with_one_that_falls_silent(pair, monkeypatch):
    one, two = pair
    host, guest, _ = one.gather()

    def present(live, connected, spectators):
        wanted = {"type": "presence", "connected": connected, "spectators": spectators}
        hear(live, "presence", lambda message: message == wanted | {"host_gone_from": None})

    with host.live(presence=True) as here:
        present(here, [0], 0)
        with guest.at(http=two.http).live(presence=True) as there:
            present(there, [0, 1], 0)
            with host.stranger().at(http=two.http).live():
                present(here, [0, 1], 1)
            present(here, [0, 1], 0)
            monkeypatch.setattr(limits, "SILENT_SERVER_SECONDS", 1.0)
            with monkeypatch.context() as frozen:
                frozen.setattr(two.app.state.server.peers, "_speak", nothing)
                present(here, [0], 0)
            present(here, [0, 1], 0)


async def nothing():
    pass


def test_one_server_plays_the_bots_and_another_goes_on_when_it_has_gone(pair, monkeypatch):
    one, two = pair
    played = Counter()
    for server in pair:

        def counted(*question, server=server, real=server.luck.bot_move):
            played[server] += 1
            return real(*question)

        server.luck.bot_move = counted
    watcher = one.open(BOT, BOT, BOT).at(http=two.http)
    eventually(lambda: watcher.look()["version"] > 30)
    one.stop()
    left_at = watcher.look()["version"]
    assert played[two] == 0
    two.skipped = limits.LEASE_SECONDS
    eventually(lambda: watcher.look()["version"] > left_at + 10)
    ok(watcher.post("/end"))
    record = ok(watcher.get("/record"))
    from_record(record)
    assert sum(played.values()) - watcher.look()["version"] in range(-2, 1)  # one cut short


def test_a_clock_fires_once(pair):
    one, two = pair
    host, *others = one.gather(clock=600)
    for seat, guest in enumerate(others, 1):
        guest.at(http=two.http).play(seat)
    one.skipped = two.skipped = 601
    eventually(lambda: host.events("timed_out"))
    time.sleep(5 * limits.ROUND_SECONDS)  # for a second firing, if there were one
    cards = sql(one.database, """SELECT data FROM entries WHERE strpos(data, '"card ') > 0""")
    assert [json.loads(data)["late"] for (data,) in cards].count(True) == 1
    assert {event["seat"] for event in host.events("timed_out")} == {0}
    assert host.look()["to_move"] == [0], "who was late with a card still has their time to paddle"


def test_a_server_that_joins_does_not_wind_the_clocks_up_again(pair, start):
    one, _ = pair
    host, *_ = one.gather(clock=600)
    late = host.at(http=start(one.database).http)
    eventually(lambda: late.look()["deadlines"] == host.look()["deadlines"])


def test_a_move_is_refused_while_postgres_is_down_and_sockets_carry_on(pair, postgres):
    one, two = pair
    host, guest, _ = one.gather(clock=600)
    decision = host.decision(0)
    with guest.at(http=two.http).live(1) as live:
        before = hear(live)
        postgres.crash()
        try:
            assert refused(host.send(0, decision, "card 1")) == (503, "storage_failed")
            assert two.http.get("/healthz").status_code == 503
        finally:
            back = time.time()
            postgres.start()
        eventually(lambda: host.send(0, decision, "card 1").status_code == 200)
        assert hear(live)["version"] == before["version"] + 1
    eventually(lambda: host.look()["deadlines"][0]["time"] > back + 600)


def test_a_server_that_begins_to_listen_late_moves_no_deadline(start, postgres, monkeypatch):
    may_listen, listen = threading.Event(), SharedStore._listen
    monkeypatch.setattr(SharedStore, "_listen", lambda *given: may_listen.wait() and listen(*given))
    server = start(postgres.new_database())
    host, *_ = server.gather(clock=600)
    before = host.look()["deadlines"]
    may_listen.set()
    eventually(lambda: server.app.state.server.peers._in_touch)
    assert host.look()["deadlines"] == before


def test_the_first_releases_database_is_copied_to_postgres_whole(start, postgres, tmp_path, capsys):
    target = postgres.new_database()
    command = ["copy", target, "--db", shutil.copy(STORED, str(tmp_path / "old.db"))]
    with pytest.raises(SystemExit, match="0"):
        main(command)
    assert "Copied 7 tables" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="2"):
        main(command)
    assert "already has tables" in capsys.readouterr().err
    check_first_release(start(target))
