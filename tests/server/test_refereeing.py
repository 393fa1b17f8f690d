"""A table for people who play on their own cardboard."""

import pytest
from server.harness import hear, ok, refused

import paddlestar

RULES = {"game": "star", "preset": "classic"}


def to_the_roll(host):
    """Plays on until the first player has chosen to roll, and gives chance's decision."""
    host.play(0)
    host.play(1)
    host.play(None, "die 6")
    host.play(None, "die 1")
    host.play(0, "roll")
    return host.decision(None)


@pytest.fixture
def host(server):
    return server.open("Aino", "Bo", referee=True, **RULES)


def test_chance_is_the_hosts_decision(host):
    decision = to_the_roll(host)
    assert (decision["seat"], decision["legal"]) == (None, [f"die {n}" for n in range(1, 7)])
    assert host.look(1)["decision"] == decision
    assert host.stranger().look()["decision"] is None
    with host.live() as live:
        assert hear(live)["decision"] == decision
    assert refused(host.send(None, decision, "die 7")) == (422, "unknown_move")
    version = ok(host.send(None, decision, "die 4"))
    assert ok(host.send(None, decision, "die 4")) == version
    assert refused(host.send(None, decision, "die 5")) == (409, "stale_decision")
    assert host.moves()[-1] == [None, "die 4"]


def test_only_a_referee_tables_host_enters_anything(server):
    host, guest = server.gather(2, referee=True, **RULES)
    plain = server.open("Aino", "Bo", **RULES)
    for device, code in ((guest, "not_host"), (plain, "no_referee")):
        assert refused(device.send(None, {"id": "chance-0"}, "die 6")) == (403, code)
        assert refused(device.post("/corrections", seat=0, what="money", value=9)) == (403, code)
        assert refused(device.post("/take-backs", seat=None)) == (403, code)
    assert refused(plain.post("/options", referee=True)) == (409, "already_started")
    assert refused(host.post("/options", referee=False)) == (409, "already_started")


def test_corrections_are_in_the_log_and_the_record_and_outlive_a_restart(start):
    first = start()
    host = first.open("Aino", "Bo", referee=True, **RULES)
    to_the_roll(host)
    wanted = {"money": 1200, "space": "darfur", "lost_turns": 2}
    for what, value in [*wanted.items(), ("lost_turns", 2)]:
        ok(host.post("/corrections", seat=1, what=what, value=value))
    for what, value in (("money", -1), ("space", "atlantis"), ("money", "1 2")):
        assert refused(host.post("/corrections", seat=1, what=what, value=value))[0] == 422
    assert [event["now"] for event in host.events("corrected")] == list(wanted.values())
    assert host.look()["standings"][1] == 1200
    assert paddlestar.from_record(ok(host.get("/record"))).view() == host.look()["view"]
    ok(host.get("/story"))
    ok(host.post("/take-backs", seat=None))
    before = host.look(0)
    first.stop()
    assert host.at(http=start().http).look(0) == before


def test_a_mistyped_roll_is_undone_with_what_a_bot_made_of_it(server):
    host = server.open({"bot": "normal"}, {"bot": "normal"}, referee=True, **RULES)
    host.decision(None)
    assert refused(host.post("/take-backs", seat=None)) == (409, "nothing_to_take_back")
    host.play(None, "die 6")
    before = host.moves()
    mistyped = host.play(None, "die 1")
    host.decision(None)
    assert len(host.moves()) > len(before) + 1
    ok(host.post("/take-backs", seat=None))
    assert (host.moves(), len(host.events("undone"))) == (before, 1)
    again = host.decision(None)
    assert again["id"] != mistyped["id"]
    assert again["legal"] == mistyped["legal"]


def test_a_rematch_keeps_its_referee_and_a_game_with_secrets_has_none(host):
    ok(host.post("/end"))
    again = host.at(table=ok(host.post("/rematch", wait=True))["id"])
    assert again.look()["referee"]
    lobby = {"version": again.look()["version"], "seats": [0, 1, {"name": "Cai"}]}
    ok(again.post("/lobby", game="niagara", **lobby))
    assert not again.look()["referee"]
