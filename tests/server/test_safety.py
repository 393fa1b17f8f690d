"""The server calls a game safe only when it is."""

import asyncio
import json
import os
import shutil
import signal
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from server.harness import OWNER, eventually, ok, refused
from server.services import sql
from sqlalchemy import event

import paddlestar
from paddlestar.cli.main import main
from paddlestar.storage.claim import claimed
from paddlestar.storage.health import PacedCheck
from paddlestar.tables import limits, uploads

PAGE = 4096


def command(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main([str(each) for each in arguments])
    return stopped.value.code, "".join(capsys.readouterr())


def replace_with_a_copy(file):
    shutil.copy(file, file.with_name("copy")).replace(file)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda file: shutil.rmtree(file.parent),
        lambda file: file.unlink(),
        lambda file: file.with_name("tables.db-wal").unlink(),
        replace_with_a_copy,
    ],
    ids=["folder", "file", "log", "replaced"],
)
def test_a_move_is_refused_once_the_database_is_gone(start, mishap):
    server = start("data/tables.db")
    host = server.open("Aino", "Bo", "Cai")
    before = host.look(0)
    mishap(server.database)
    assert refused(host.send(0, before["decision"], "card 1")) == (503, "database_gone")
    assert refused(server.http.get("/healthz")) == (503, "database_gone")
    assert host.look(0) == before


def test_play_goes_on_when_a_moved_folder_is_put_back(start, tmp_path):
    server = start("data/tables.db")
    host = server.open("Aino", "Bo", "Cai")
    (tmp_path / "data").rename(tmp_path / "elsewhere")
    assert refused(host.send(0, host.decision(0), "card 1")) == (503, "database_gone")
    (tmp_path / "elsewhere").rename(tmp_path / "data")
    host.play(0, "card 2")
    assert host.look()["version"] == 2
    ok(server.http.get("/healthz"))


def root_of_entries(file):
    return sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")[0][0] - 1


def end_of_a_long_entry(file):
    return file.read_bytes().rindex(b'"hosts"') // PAGE


@pytest.mark.parametrize("page_in", [root_of_entries, end_of_a_long_entry])
def test_a_zeroed_page_fails_the_health_check_and_every_copy(start, tmp_path, capsys, page_in):
    first = start()
    first.open("Aino", "Bo", game="star")
    first.stop()
    page = page_in(first.database)
    with first.database.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))
    for verb in ("backup", "copy"):
        status, said = command(capsys, verb, tmp_path / "copy.db", "--db", first.database)
        assert (status, f"{first.database} is damaged" in said) == (2, True)
        assert not (tmp_path / "copy.db").exists()
    assert refused(start().http.get("/healthz")) == (503, "database_damaged")


def test_a_full_disk_fails_the_health_check_until_there_is_room(start):
    server, pages = start(), [1]

    @event.listens_for(server.service.store.engine, "checkout")
    def fill_the_disk(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages[0]}")

    answer = server.http.get("/healthz")
    assert refused(answer) == (503, "storage_failed")
    assert "disk is full" in answer.json()["error"]["message"]
    pages[0] = 1_000_000
    eventually(lambda: server.http.get("/healthz").status_code == 200)


def test_the_health_check_leaves_nothing_behind(start, database):
    server = start(database)
    ok(server.http.get("/healthz"))
    assert ok(server.http.get("/api/owner/tables", headers=OWNER))["tables"] == []
    assert sql(database, "SELECT count(*) FROM entries") == [(0,)]


def test_a_dear_check_is_made_again_only_after_a_rest_or_a_failure():
    made = []

    async def check():
        made.append(await asyncio.sleep(0.05))

    async def run():
        paced = PacedCheck(check)
        await asyncio.gather(paced.require(), paced.require())
        await paced.require()
        assert len(made) == 1
        paced.doubt()
        await paced.require()
        assert len(made) == 2

    asyncio.run(run())


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """What the browser is sent to. A start with no options has the test's own port and file."""
    urls = []
    monkeypatch.setattr("webbrowser.open", urls.append)
    monkeypatch.setattr("paddlestar.server.run.DEFAULT_PORT", 0)
    monkeypatch.setattr("paddlestar.server.run.create_app", lambda *_, **__: pytest.fail("It ran."))
    monkeypatch.setenv("PADDLESTAR_DB", str(tmp_path / "tables.db"))
    return urls


def test_a_second_server_on_a_file_says_where_the_first_is(tmp_path, capsys, opened):
    (tmp_path / "link.db").symlink_to(tmp_path / "tables.db")
    with claimed(tmp_path / "tables.db", "http://localhost:1234/"):
        status, said = command(capsys, "serve", "--port", 0, "--db", tmp_path / "link.db")
        assert (status, "It is at http://localhost:1234/" in said, opened) == (2, True, [])
        status, said = command(capsys)
        assert (status, "already running" in said, opened) == (0, True, ["http://localhost:1234/"])
    with claimed(tmp_path / "tables.db", "http://localhost:5678/"):
        pass


def test_a_second_start_opens_the_paddlestar_that_has_the_port(server, capsys, monkeypatch, opened):
    monkeypatch.setattr("paddlestar.server.run.DEFAULT_PORT", server.port)
    assert (command(capsys)[0], opened) == (0, [f"http://localhost:{server.port}/"])


def test_another_program_on_the_port_is_not_opened(capsys, monkeypatch, opened):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        monkeypatch.setattr("paddlestar.server.run.DEFAULT_PORT", other.server_port)
        status, said = command(capsys)
    assert (status, "is already in use" in said, opened) == (2, True, [])


def killed(*_file):
    os.kill(os.getpid(), signal.SIGTERM)


def test_a_worker_that_is_killed_under_an_upload_is_named(start, monkeypatch):
    server, rules = start(), b'game = "niagara"'
    ok(server.http.post("/api/rule-sets", content=rules))
    monkeypatch.setattr(uploads, "record", killed)
    assert refused(server.http.post("/api/records", content=b"{}")) == (503, "worker_lost")
    ok(server.http.post("/api/rule-sets", content=rules))


@pytest.mark.parametrize("read", [uploads.record, lambda *file: uploads.replay(*file, 0)])
def test_a_record_that_is_too_long_is_refused_before_any_of_it_is_played(read):
    record = paddlestar.new_game("niagara", 3).record()
    record["moves"] = [[0, "no such move"]] * (limits.MOVES + 1)
    with pytest.raises(paddlestar.PaddlestarError) as refusal:
        read(json.dumps(record).encode(), None)
    assert (refusal.value.code, refusal.value.details) == ("too_many_moves", {"most": limits.MOVES})
