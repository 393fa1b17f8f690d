"""A database made by the first release opens whole, for ever. Its two files are never remade."""

import json
import shutil
from pathlib import Path

from server.harness import Device, ok

STORED = Path(__file__).with_name("tables-1.db")
TABLES = json.loads(STORED.with_suffix(".json").read_text("utf-8"))


def as_then(now, then):
    """What is shown now, without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


def check_first_release(server):
    for name, then in TABLES.items():
        host = Device(server.http, then["snapshot"]["id"], then["token"])
        record = ok(host.get("/record"))
        now = {
            "token": host.token,
            "snapshot": host.look(0),
            "rules": record["rules"],
            "moves": record["moves"],
            "events": [event["kind"] for event in host.events()],
        }
        assert as_then(now, then) == then, name
        for seat in now["snapshot"]["to_move"][:1]:
            host.play(seat)


def test_every_table_is_as_it_was_left_and_plays_on(start, tmp_path):
    shutil.copy(STORED, tmp_path / "tables.db")
    check_first_release(start())
