"""Restarts, failing databases, and memory."""

import gc
import time

import pytest
from server.harness import BOT, OWNER, OWNER_KEY, eventually, hear, ok, refused
from server.services import sql
from sqlalchemy import event

from paddlestar.cli.main import main
from paddlestar.storage.database import writing
from paddlestar.tables import limits


def test_a_restart_changes_nothing_that_a_page_can_see(start, database):
    first = start(database)
    host, guest, _ = first.gather()
    answered = host.play(0, "card 3")
    ok(host.post("/take-backs", seat=0))
    guest.play(1)
    before = host.look(0), guest.look(1), host.events()
    first.stop()
    second = start(database, owner_key="a-new-key-at-each-start")
    host, guest = host.at(http=second.http), guest.at(http=second.http)
    ok(host.send(0, answered, "card 3"))
    assert (host.look(0), guest.look(1), host.events()) == before
    assert ok(second.http.get("/api/server", headers=OWNER))["owner"]
    second.skipped = limits.OWNER_KEY_SECONDS + 1
    assert not ok(second.http.get("/api/server", headers=OWNER))["owner"]


def test_a_restart_winds_the_clock_up_again(start, database):
    first = start(database)
    first.skipped = -5000
    host, *_ = first.gather(clock=600)
    first.stop()
    second = start(database)
    host = host.at(http=second.http)
    assert host.look()["deadlines"][0]["time"] > time.time() + 500
    assert not host.events("timed_out")
    second.skipped = 601
    eventually(lambda: host.events("timed_out"))


def test_a_clock_that_a_restart_wound_up_is_not_looked_at_in_every_round(start, database):
    first = start(database)
    first.skipped = -5000
    first.service.clock.count_from(first.service.now())
    host, *_ = first.gather(clock=600)
    first.stop()
    second = start(database)
    deadline = host.at(http=second.http).look()["deadlines"][0]["time"]
    eventually(lambda: sql(database, "SELECT due FROM tables") == [(deadline,)])


def test_no_secret_is_stored_as_it_is(start):
    server = start()
    host, guest, _ = server.gather()
    host.play(0)
    secrets = [host.token, guest.token, ok(guest.post("/seats/1/passes"))["pass"], OWNER_KEY]
    files = b"".join(file.read_bytes() for file in server.database.parent.iterdir())
    assert b"Guest 1" in files
    assert [secret for secret in secrets if secret.encode() in files] == []


def test_a_locked_database_refuses_the_move_and_loses_nothing(start, database, monkeypatch):
    monkeypatch.setattr("paddlestar.storage.database.BUSY_SECONDS", 0.05)
    server = start(database)
    host, *_ = server.gather()
    before = host.look(0)
    with writing(server.service.store.engine).begin() as other_program:
        if server.service.store.is_shared:
            other_program.exec_driver_sql("LOCK entries IN EXCLUSIVE MODE")
        answer = host.send(0, before["decision"], "card 1")
        assert refused(answer) == (503, "storage_failed")
        assert "lock" in answer.json()["error"]["message"]
        assert host.look(0) == before
    assert sql(database, "SELECT max(number) FROM entries") == [(before["version"],)]
    assert ok(host.send(0, before["decision"], "card 2"))["version"] == before["version"] + 1


def test_a_full_disk_refuses_the_move_and_bots_go_on_when_there_is_room(start):
    server = start()
    host, bots = server.open("Aino", "Bo", "Cai"), server.open(BOT, BOT, BOT, wait=True)
    pages = [1]  # SQLite's own limit gives the very error that a full disk does

    @event.listens_for(server.service.store.engine, "checkout")
    def fill_the_disk(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages[0]}")

    ok(bots.post("/start"))
    for _ in range(200):
        seat = host.look()["to_move"][0]
        before = host.look(seat)
        answer = host.send(seat, before["decision"], before["decision"]["legal"][0])
        if answer.status_code != 200:
            break
    assert refused(answer) == (503, "storage_failed")
    assert "disk is full" in answer.json()["error"]["message"]
    assert host.look(seat) == before
    latest = sql(
        server.database, f"SELECT max(number) FROM entries WHERE table_id = '{host.table}'"
    )
    assert latest == [(before["version"],)]
    stalled = bots.look()["version"]
    pages[0] = 1_000_000
    host.play(seat)
    eventually(lambda: bots.look()["version"] > stalled + 20)


def test_the_database_settles_a_race_between_two_servers(start, database):
    one, two = start(database), start(database)
    host, guest, _ = one.gather()
    decision, elsewhere = host.decision(0), host.at(http=two.http)
    assert elsewhere.decision(0) == decision
    host.play(0, "card 1")
    assert refused(elsewhere.send(0, decision, "card 2")) == (409, "stale_decision")
    guest.at(http=two.http).play(1)
    ok(host.post("/take-backs", seat=0))
    assert host.look()["to_move"] == [0, 2]


def test_a_table_deleted_by_another_server_takes_no_more_moves(start, database):
    one, two = start(database), start(database)
    host, *_ = one.gather()
    decision = host.decision(0)
    ok(host.at(http=two.http).request("DELETE"))
    assert refused(host.send(0, decision, "card 1")) == (404, "no_such_table")


def test_idle_tables_leave_memory_and_come_back_whole(start, database, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_ROOMS", 2)
    server = start(database)
    watched, idle = server.open("Aino", "Bo", "Cai"), server.open("Aino", "Bo", "Cai")
    idle.play(0)
    before = idle.look(0)

    def in_memory():
        gc.collect()
        return set(server.service.rooms)

    with watched.live(0) as socket:
        hear(socket)
        recent = {server.open({}, {}, {}).table for _ in range(2)}
        eventually(lambda: in_memory() == recent | {watched.table})
        server.skipped = limits.IDLE_SECONDS + 1
        eventually(lambda: in_memory() == {watched.table})
        watched.play(0)
        assert hear(socket)["version"] == 2
    assert idle.look(0) == before


def test_a_damaged_table_harms_no_other(start, database):
    first = start(database)
    damaged, sound = first.open("Aino", "Bo", "Cai"), first.open("Aino", "Bo", "Cai")
    damaged.play(0)
    first.stop()
    sql(database, "UPDATE entries SET data = '{' WHERE number = 2")
    second = start(database)
    assert refused(damaged.at(http=second.http).get()) == (503, "table_damaged")
    sound.at(http=second.http).play(0)


def test_health_follows_the_database(start, database):
    server = start(database)
    ok(server.http.get("/healthz"))
    sql(database, "ALTER TABLE tables RENAME TO gone")
    assert refused(server.http.get("/healthz")) == (503, "storage_failed")


def test_a_backup_of_a_live_database_serves_its_tables(start, database, tmp_path, capsys):
    live = start(database)
    live.open(BOT, BOT, BOT)
    host, *_ = live.gather()
    host.play(0)
    command = ["backup", str(tmp_path / "copy.db"), "--db", str(live.database)]
    with pytest.raises(SystemExit, match="0"):
        main(command)
    assert host.at(http=start("copy.db").http).look(0) == host.look(0)
    with pytest.raises(SystemExit, match="2"):
        main(command)
    assert "already exists" in capsys.readouterr().err
