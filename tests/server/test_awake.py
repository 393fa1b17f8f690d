"""The computer stays awake while people play, and only then."""

import threading
from contextlib import contextmanager

import pytest
from server.harness import BOT, PATIENCE, eventually, hear, open_table, serving

from paddlestar.server.awake import BREAK_SECONDS, StayAwake


class Laptop:
    """A server whose every second is checked by the test, with a stand-in for wakepy."""

    def __init__(self, server):
        self.server = server
        self.asked = []
        self.answering = threading.Event()
        self.answering.set()
        self.awake = StayAwake(server.service)

    @contextmanager
    def running(self, on_fail):
        self.answering.wait(PATIENCE)
        self.asked.append("hold")
        yield
        self.asked.append("release")

    def after(self, seconds):
        self.server.skipped += seconds
        before = set(threading.enumerate())
        self.awake.check()
        return [each for each in set(threading.enumerate()) - before if "_hold" in each.name]


@pytest.fixture
def laptop(start, monkeypatch):
    laptop = Laptop(start())
    monkeypatch.setattr("wakepy.keep.running", laptop.running)
    yield laptop
    laptop.awake.close()


def test_it_stays_awake_through_a_break_and_lets_go_of_a_page_that_is_left_open(laptop):
    host = laptop.server.open("Aino", "Bo", "Cai")
    with host.live() as socket:
        hear(socket)
        (holder,) = laptop.after(0)
        assert laptop.after(BREAK_SECONDS - 60) == []
        host.play(0)
        laptop.after(BREAK_SECONDS - 60)
        holder.join(0.2)
        assert laptop.asked == ["hold"]
        laptop.after(60)
        holder.join(PATIENCE)
        assert laptop.asked == ["hold", "release"]
        host.play(1)
        laptop.after(0)
        eventually(lambda: laptop.asked == ["hold", "release", "hold"])


def test_it_stays_awake_for_a_while_after_the_phones_have_locked(laptop):
    host = laptop.server.open("Aino", "Bo", "Cai")
    with host.live() as socket:
        hear(socket)
        (holder,) = laptop.after(0)
    eventually(lambda: not laptop.server.service.rooms[host.table].watchers)
    laptop.after(BREAK_SECONDS - 60)
    holder.join(0.2)
    assert laptop.asked == ["hold"]
    laptop.after(60)
    holder.join(PATIENCE)
    assert laptop.asked == ["hold", "release"]


def test_bots_that_nobody_watches_do_not_keep_it_awake(laptop):
    assert laptop.after(0) == []
    laptop.server.open(BOT, BOT, BOT)
    assert laptop.after(0) == []


def test_a_slow_desktop_holds_nobody_up_and_is_released_when_the_server_stops(laptop):
    laptop.answering.clear()
    with laptop.server.open("Aino", "Bo", "Cai").live() as socket:
        hear(socket)
        (holder,) = laptop.after(0)
    laptop.awake.close()
    assert laptop.asked == []
    laptop.answering.set()
    holder.join(PATIENCE)
    assert laptop.asked == ["hold", "release"]


def test_a_server_with_no_desktop_tries_once_and_says_nothing(tmp_path, monkeypatch):
    log = tmp_path / "wakepy.log"
    (tmp_path / "sitecustomize.py").write_text(
        "import logging\n"
        "logger = logging.getLogger('wakepy.core.mode')\n"
        "logger.setLevel('INFO')\n"
        f"logger.addHandler(logging.FileHandler({str(log)!r}))\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    with serving(tmp_path / "tables.db") as (http, output):
        host = open_table(http, "Aino", "Bo", "Cai", game="niagara")
        with host.live():
            eventually(lambda: "Could not activate" in log.read_text())
            host.play(0)
    assert log.read_text().count("Could not activate") == 1
    assert output[1] == ""
