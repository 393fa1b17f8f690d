"""`hard`, other people's bots and the coach think in other processes."""

import os
import shutil
from pathlib import Path

import psutil
import pytest
from plugins.installing import install_bots
from server.harness import BOT, eventually, ok, open_table, refused, serving

from paddlestar.bots.guests import installed
from paddlestar.tables import limits
from paddlestar.texts import Voice

GUESTS = ("Last", "Raises", "Exits", "Stalls", "Cheats", "Muddles", "Misspelt")


@pytest.fixture
def guests(tmp_path, monkeypatch):
    """Installs a package of bots, for this process and those that it starts."""
    about = install_bots(tmp_path / "site", Path(__file__).with_name("guest_bots.py"), GUESTS)
    monkeypatch.syspath_prepend(about.parent)
    monkeypatch.setenv("PYTHONPATH", str(about.parent), prepend=os.pathsep)
    monkeypatch.setenv("SERVERS_NICENESS", str(min(os.nice(0), 18) if hasattr(os, "nice") else 0))
    installed.cache_clear()
    yield about
    installed.cache_clear()


def has_chosen(host):
    return eventually(lambda: host.look()["to_move"] == [0, 1])


def test_a_guest_gets_an_imagined_game_in_a_process_of_low_priority(start, guests):
    server = start()
    assert "last" in ok(server.http.get("/api/games"))["bots"]
    host = server.open("Aino", "Bo", {"bot": "last"})
    has_chosen(host)
    assert host.events("bot_failed") == []
    assert server.service.rooms[host.table].table.game.played()[0][1].text == "card cloud"


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("raises", "raised"),
        ("exits", "raised"),
        ("misspelt", "raised"),
        ("stalls", "stalled"),
        ("cheats", "illegal"),
        ("muddles", "illegal"),
    ],
)
def test_normal_moves_for_a_guest_that_fails(server, guests, monkeypatch, bot, why):
    if why == "stalled":
        monkeypatch.setattr(limits, "BOT_SECONDS", 0.2)
    host = server.open("Aino", "Bo", {"bot": bot})
    has_chosen(host)
    [told] = host.events("bot_failed")
    assert (told["seat"], told["bot"], told["why"]) == (2, bot, why)
    sentence = Voice(names=["Aino", "Bo", "Okapi"]).say("table.event.bot_failed", told)
    assert bot in sentence
    assert "table." not in sentence


def test_a_guest_that_is_no_longer_installed_is_named(server, guests):
    host = server.open("Aino", "Bo", {"bot": "last"}, wait=True)
    shutil.rmtree(guests)
    installed.cache_clear()
    ok(host.post("/start"))
    has_chosen(host)
    assert [(each["bot"], each["why"]) for each in host.events("bot_failed")] == [
        ("last", "missing")
    ]


def test_a_stalled_guest_holds_nobody_up_and_ends_with_a_killed_server(tmp_path, guests):
    before = set(psutil.Process().children(recursive=True))
    with serving(tmp_path / "tables.db") as (http, _):
        host = open_table(http, "Aino", "Bo", {"bot": "stalls"}, game="niagara")
        host.play(0)
        host.play(1)
        assert host.look()["to_move"] == [2]
        other = open_table(http, "Aino", "Bo", {"bot": "hard"}, game="niagara")
        has_chosen(other)
        assert other.events("bot_failed") == []
        started = set(psutil.Process().children(recursive=True)) - before
    assert len(started) >= 3  # the server, and a worker for each bot

    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(lambda: all(map(is_gone, started)))


def test_a_hint_is_for_the_seats_holder_where_the_table_allows_it(server):
    host, guest, _ = server.gather()
    assert refused(guest.post("/hints", seat=1)) == (409, "hints_off")
    assert refused(guest.post("/options", hints=True)) == (403, "not_host")
    ok(host.post("/options", hints=True))
    assert refused(host.post("/hints", seat=1)) == (403, "not_your_seat")
    before = guest.look(1)
    hint = ok(guest.post("/hints", seat=1))
    assert hint["decision"] == before["decision"]["id"]
    assert Voice().knows(hint["reason"])
    assert ok(guest.post("/hints", seat=1)) == hint
    assert guest.look(1) == before
    guest.play(1, hint["move"])
    assert refused(guest.post("/hints", seat=1)) == (409, "stale_decision")


def test_a_full_queue_refuses_a_hint_and_only_delays_a_bot(server, monkeypatch):
    host = server.open("Aino", "Bo", {"bot": "hard"}, hints=True, wait=True)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "WAITING_JOBS", -limits.WORKERS)
        ok(host.post("/start"))
        assert refused(host.post("/hints", seat=0)) == (503, "busy")
        assert host.look()["to_move"] == [0, 1, 2]
    has_chosen(host)
    assert host.events("bot_failed") == []
    ok(host.post("/hints", seat=0))


def test_the_review_comes_once_the_game_is_over(server):
    host = server.open(BOT, BOT, BOT, game="star", preset="classic", wait=True)
    assert refused(host.get("/review")) == (409, "not_over")
    ok(host.post("/start"))
    eventually(lambda: host.look()["version"] > 40)
    host.post("/end")
    points = ok(host.stranger().get("/review"))["points"]
    assert (points[0]["move"], points[-1]["move"]) == (0, len(host.moves()))
