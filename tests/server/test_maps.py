"""Maps at the table."""

import json

from server.harness import ok, refused
from star.maps.drawn import ISLAND, random_map

from paddlestar.games.star.maps.form import MOST_BYTES
from paddlestar.server.limits import BODY_BYTES


def test_the_largest_map_fits_a_change_in_the_lobby(server):
    drawn = random_map(1, 100)
    drawn["land"] = [" ".join(f"{n % 1500},{1000 + n % 701}" for n in range(2900))]
    assert 40_000 < len(json.dumps(drawn, separators=(",", ":"))) < MOST_BYTES < BODY_BYTES
    host = server.open("Aino", {}, game="star", wait=True)
    rules = ok(host.get("/rules"))["settings"] | {"map": drawn}
    ok(host.post("/lobby", version=host.look()["version"], settings=rules))
    assert ok(host.get("/rules"))["settings"]["map"] == drawn


def test_the_editor_is_told_the_faults_of_a_map_that_is_not_finished(server):
    def ask(typed):
        return server.http.post("/api/maps", json={"game": "star", "map": typed})

    faults = ok(ask(ISLAND | {"starts": [], "sea_lanes": []}))["faults"]
    assert [(each["code"], each["args"].get("places")) for each in faults] == [
        ("map_no_start", None),
        ("map_island", ["skar"]),
    ]
    assert ok(ask({}))["lines"] == []
    assert refused(ask("atlantis")) == (422, "not_a_choice")
    assert refused(ask({"places": [{}] * 101})) == (422, "map_too_many")
