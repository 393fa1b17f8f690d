"""Metrics, and a place under a sub-path."""

import re
import sys
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from server.friends import Member
from server.harness import eventually, hear, ok, open_table, refused, serving

from paddlestar import PaddlestarError


def test_metrics_are_off_by_default(server):
    assert refused(server.http.get("/metrics")) == (404, "no_such_route")


def test_metrics_count_what_happens_and_name_no_table(start):
    server = start(metrics=True)
    host = server.open("Aino", "Bo", "Cai")
    host.play(0)
    with host.live() as live:
        hear(live)
        text = server.http.get("/metrics").text
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert figures["paddlestar_tables",] == figures["paddlestar_sockets",] == 1
    assert figures["paddlestar_entries_total",] == figures["paddlestar_commit_seconds_count",] == 2
    assert figures["paddlestar_request_seconds_count", "move", "200"] == 1
    assert host.table not in text


def test_metrics_without_their_library_name_the_extra(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "prometheus_client", None)
    monkeypatch.delitem(sys.modules, "paddlestar.server.metrics", raising=False)
    with pytest.raises(PaddlestarError, match=r"\[metrics\]"):
        start(metrics=True)


def test_a_proxy_may_leave_the_sub_path_on(start):
    server = start(public_url="https://club.example.org/our/games")
    url = f"http://127.0.0.1:{server.port}/our/games"
    with httpx.Client(base_url=url, trust_env=False) as http:
        assert http.get(url).headers["location"] == "/our/games/"
        assert http.get("/").text == server.http.get("/").text
        with open_table(http, "Aino", {}, {}, game="niagara").live(0) as live:
            assert hear(live)["yours"] == [0]


def test_a_sub_path_that_is_like_one_of_ours_is_left_to_the_proxy(start):
    ok(start(public_url="https://club.example.org/api/").http.get("/api/server"))


def test_the_recipe_for_five_friends_starts_a_server_with_alerts_and_a_backup(tmp_path):
    recipe = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    options = re.search(r"ExecStart=\S+ serve (.*)", recipe)[1].split()
    options = [each.replace("/var/lib/paddlestar", str(tmp_path)) for each in options]
    with serving(tmp_path / "tables.db", *options) as (http, _):
        host = open_table(http, "Aino", {}, game="star")
        member = Member(http, ok(host.post("/group", name="Us"), 201)["id"], host.token)
        assert member.page()["alerts"]["key"]
        eventually(lambda: list(tmp_path.glob("backups/paddlestar-*.db")))
