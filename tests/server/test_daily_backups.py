"""The backups that a server makes by itself."""

import sqlite3
from contextlib import closing

from server.friends import found, place
from server.harness import OWNER, eventually, ok

from paddlestar.server import backups

DAY = 24 * 3600


def latest(server):
    return ok(server.http.get("/api/server", headers=OWNER))["backup"]


def test_each_day_has_a_backup_that_can_be_served_and_the_oldest_go(start, database, tmp_path):
    folder = tmp_path / "backups"
    server = start(database, backups=folder)
    eventually(lambda: latest(server)["time"])
    (folder / "notes.txt").write_text("mine")
    aino, bertil = found(server, 2)
    aino.type_in(place(aino, True), place(bertil))
    table = aino.begin(aino, bertil)
    for _ in range(backups.KEPT + 1):
        server.skipped += DAY
        server.app.state.server.backups.make()
    *files, mine = sorted(folder.iterdir(), key=lambda file: (file.suffix, file.name))
    assert (len(files), mine.name) == (backups.KEPT, "notes.txt")
    assert ok(server.http.get("/api/server"))["backup"] is None

    restored = aino.via(start(files[-1]))
    assert restored.league() == aino.league()
    restored.at(table=table).play(0)


def test_a_copy_that_does_not_replay_is_not_kept_and_the_owner_is_told(start, tmp_path):
    folder = tmp_path / "backups"
    server = start(backups=folder)
    good = eventually(lambda: latest(server)["time"])
    server.gather(2)[0].play(0, "card 1")
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE entries SET data = replace(data, 'card 1', 'card 9')")
    server.skipped += DAY
    server.app.state.server.backups.make()
    assert (latest(server)["time"], len(list(folder.iterdir()))) == (good, 1)
    assert "damaged" in latest(server)["fault"]
