"""Rule sets and records, uploaded and downloaded."""

import json

import pytest
from server import readers
from server.harness import Device, ok, refused
from server.services import sql

from paddlestar.files import MOST_RECORD_BYTES
from paddlestar.server import limits

TYPED = 'name = "Fredagskväll"\r\ngame = "Star"\r\n[rules]\r\nStart-Money = "£500"\r\nbombs = "off"'
WELL = {"name": "The well", "at": "darfur", "receive": 200}


def test_a_rule_set_is_read_as_it_was_saved_and_written_back(server):
    read = ok(server.http.post("/api/rule-sets", content=TYPED.encode("utf-16")))
    differences = read.pop("differences")
    assert (read["name"], read["game"], read["preset"]) == ("Fredagskväll", "star", "ss")
    assert {each["setting"]: (each["value"], each["preset"]) for each in differences} == {
        "start_money": (500, 300),
        "bombs": (False, True),
    }
    read["settings"]["custom"] = [WELL]
    text = ok(server.http.post("/api/rule-sets/toml", json=read))["toml"]
    again = ok(server.http.post("/api/rule-sets", content=text.encode()))
    assert len(again.pop("differences")) == 3
    assert again == read


def test_all_of_a_rule_sets_faults_come_at_once_with_their_lines(server):
    text = b'game = "star"\n[rules]\nbomb = false\nstart_money = -1\n'
    answer = server.http.post("/api/rule-sets?file=ours.toml", content=text)
    assert refused(answer) == (422, "unknown_setting")
    first = answer.json()["error"]["args"]
    [second] = first["other_faults"]
    assert (first["near"], first["found_at"]) == ("bombs", {"file": "ours.toml", "line": 3})
    assert (second["code"], second["args"]["found_at"]["line"]) == ("out_of_range", 4)


def test_a_guest_sees_how_the_rules_differ_before_sitting(server):
    host = server.open("Aino", {}, game="star", settings={"custom": [WELL]})
    rules = ok(host.stranger().get("/rules"))
    assert rules["differences"] == [{"setting": "custom", "value": [WELL], "preset": []}]
    assert "The well" in rules["texts"]["fi"].values()


def test_the_schema_is_served(server):
    assert "game" in ok(server.http.get("/api/rule-sets/schema"))["properties"]


def test_a_record_of_twenty_megabytes_is_read_and_played_on(server):
    host = server.open("Aino", "Bo", game="star")
    host.play(0)
    record = ok(host.get("/record"))
    clean = ok(
        server.http.post("/api/records", content=json.dumps(record).ljust(MOST_RECORD_BYTES))
    )
    assert clean == record
    assert server.open("Cai", "Dea", game=None, record=clean).moves() == record["moves"]


@pytest.mark.parametrize(
    ("path", "content", "refusal"),
    [
        ("/api/rule-sets", b"#" * 1_000_001, (413, "body_too_large")),
        ("/api/records", b" " * (MOST_RECORD_BYTES + 1), (413, "body_too_large")),
        ("/api/rule-sets", b"a = " + b"[" * 100_000, (422, "file_too_deep")),
        ("/api/records", b"[" * 100_000, (422, "file_too_deep")),
        ("/api/rule-sets", b"", (422, "file_empty")),
    ],
    ids=range(5),
)
def test_a_file_past_the_limits_is_refused(server, path, content, refusal):
    assert refused(server.http.post(path, content=content)) == refusal


def test_a_file_that_takes_too_long_is_given_up_on(server, monkeypatch):
    """A fast machine can read any real file before Pebble next looks at the time."""
    with monkeypatch.context() as patch:
        patch.setattr("paddlestar.tables.uploads.record", readers.stalled)
        patch.setattr("paddlestar.tables.limits.READING_SECONDS", 0.001)
        assert refused(server.http.post("/api/records", content=b"{}")) == (422, "too_slow")
    ok(server.http.post("/api/rule-sets", content=b'game = "niagara"'))


def test_uploads_cannot_fill_the_memory(server, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADING_BYTES", 150_000)
    text = b'game = "niagara"\n'
    assert refused(server.http.post("/api/rule-sets", content=text.ljust(200_000))) == (503, "busy")
    for _ in range(2):
        ok(server.http.post("/api/rule-sets", content=text.ljust(100_000)))


def test_a_stored_table_says_which_plug_in_it_lacks(start):
    first = start()
    table = first.open("Aino", "Bo", game="star").table
    first.stop()
    with_plugin = """replace(data, '"rules":{', '"rules":{"lions:roar":true,')"""
    sql(first.database, f"UPDATE entries SET data = {with_plugin}")
    answer = Device(start().http, table).get()
    assert refused(answer) == (503, "table_needs_plugin")
    assert answer.json()["error"]["args"] == {"missing": "'lions:roar'", "package": "'lions'"}
