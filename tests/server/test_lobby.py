"""Getting to a table, and what its host may do."""

from server.harness import BOT, OWNER, close_code, ok, refused

from paddlestar.tables import limits

STUDENTS = "astronomy_students.seats"


def arrange(host, **changes):
    return host.post("/lobby", version=host.look()["version"], **changes)


def seats(device, key):
    return [seat[key] for seat in device.look()["seats"]]


def test_a_table_that_waits_is_started_by_its_host_once_it_is_full(server):
    host = server.open("Aino", {}, BOT, wait=True)
    assert refused(host.post("/start")) == (409, "seats_open")
    guest = host.stranger().sit(1, "Bo")
    assert not host.look()["started"]
    assert refused(guest.post("/start")) == (403, "not_host")
    ok(host.post("/start"))
    assert guest.decision(1)
    assert refused(arrange(host)) == (409, "already_started")
    assert refused(guest.post("/seats/1", name="Bosse")) == (409, "already_started")


def test_a_guest_may_take_any_colour_but_a_persons(server):
    host = server.open("Aino", {}, BOT, wait=True)
    assert refused(host.stranger().post("/seats/1", name="Bo", colour=0)) == (409, "colour_taken")
    guest = host.stranger().sit(1, "Bo", colour=2)
    assert seats(host, "colour") == [0, 2, 1]
    guest.sit(1, "Bosse", colour=5)
    assert (seats(host, "colour"), seats(host, "name")[1]) == ([0, 5, 1], "Bosse")


def test_people_keep_their_tokens_and_ticks_when_seats_are_rearranged(server):
    host, dropped, student = server.gather(game="star", preset="ss", wait=True)
    student.sit(2, "Cai", ticks={STUDENTS: True})
    assert host.look()["ticks"] == {STUDENTS: [2]}
    ok(arrange(host, seats=[2, 0, BOT, {}], settings={"bombs": False}))
    assert seats(host, "name") == ["Cai", "Aino", "Okapi", None]
    assert seats(host, "colour") == [2, 0, 1, 3]
    assert [each.look()["yours"] for each in (host, dropped, student)] == [[1], [], [0]]
    settings = ok(host.get("/rules"))["settings"]
    assert (settings[STUDENTS], settings["bombs"]) == ([0], False)


def test_a_head_start_follows_its_player(server):
    host = server.open("Aino", "Bo", {}, game="star", settings={"head_start": [100, 200]})
    for seats, amounts in (([2, 1, 0], [0, 200, 100]), ([0, {}], [])):
        ok(host.post("/lobby", version=host.look()["version"], seats=seats))
        assert ok(host.get("/rules"))["settings"]["head_start"] == amounts


def test_a_tick_cannot_change_any_other_setting(server):
    door = server.open("Aino", {}, game="star", preset="ss").stranger()
    for key in ("pick_order", "bombs"):
        assert refused(door.post("/seats/1", name="Bo", ticks={key: True}))[1] == "no_such_tick"


def test_the_host_can_change_the_game_but_not_to_a_bad_one(server):
    host, guest, _ = server.gather(wait=True)
    assert refused(arrange(guest, game="star")) == (403, "not_host")
    assert refused(arrange(host, seats=[0, 0, 1])) == (422, "seat_twice")
    assert refused(arrange(host, seats=[0])) == (422, "player_count")
    ok(arrange(host, game="star", preset="classic"))
    assert (guest.look()["game"], guest.look()["preset"]) == ("star", "classic")


def test_the_host_cannot_unseat_a_guest_unseen(server):
    host = server.open("Aino", {}, {}, wait=True)
    host.stranger().sit(1, "Bo")
    assert refused(host.post("/lobby", version=1, seats=[0, BOT, BOT])) == (409, "stale_lobby")


def test_a_room_code_finds_its_table_until_it_expires(start):
    server = start()
    host = server.open("Aino", {}, {})
    assert refused(host.stranger().post("/invitation"))[0] == 401
    code = ok(host.post("/invitation"))["code"]
    assert ok(host.post("/invitation"))["code"] == code
    assert code not in host.stranger().get().text + host.stranger().get("/events").text
    typed = {"code": f" {code[:3].lower()}-{code[3:]}"}
    assert ok(server.http.post("/api/codes", json=typed)) == {"id": host.table}
    server.skipped = limits.CODE_SECONDS + 1
    assert refused(server.http.post("/api/codes", json=typed)) == (404, "no_such_code")
    assert ok(host.post("/invitation"))["code"] != code


def test_room_codes_cannot_be_guessed_at_speed(start):
    server = start()
    right = {"code": ok(server.open("Aino", {}, {}).post("/invitation"))["code"]}
    for _ in range(12):
        ok(server.http.post("/api/codes", json=right))
    guesses = [server.http.post("/api/codes", json={"code": "B"}) for _ in range(11)]
    assert [guess.status_code for guess in guesses] == [404] * 10 + [429]
    assert refused(server.http.post("/api/codes", json=right)) == (429, "too_fast")


def test_the_host_can_end_a_game_early(server):
    host, guest, _ = server.gather()
    decision = guest.decision(1)
    assert refused(guest.post("/end")) == (403, "not_host")
    ok(host.post("/end"))
    end = guest.look(1)
    assert (end["over"], end["ended"], end["winners"], end["decision"]) == (True, True, [], None)
    assert end["standings"] == [0, 0, 0]
    assert refused(guest.send(1, decision, "card 1")) == (409, "table_over")


def test_a_deleted_table_is_gone_for_everyone(server):
    host, guest, _ = server.gather()
    assert refused(guest.request("DELETE")) == (403, "not_host")
    with guest.live(1) as socket:
        ok(host.request("DELETE"))
        assert close_code(socket) == 4404
    assert refused(host.get()) == (404, "no_such_table")
    assert host.table not in server.http.get("/api/owner/tables", headers=OWNER).text


def test_only_the_owner_sees_all_tables_and_acts_as_host(server):
    host, *_ = server.gather()
    path = f"/api/owner/tables/{host.table}/host"
    for headers in ({}, {"Paddlestar-Owner": host.token}):
        assert refused(server.http.get("/api/owner/tables", headers=headers)) == (403, "not_owner")
        assert refused(server.http.post(path, headers=headers)) == (403, "not_owner")
    newest = ok(server.http.get("/api/owner/tables", headers=OWNER))["tables"][0]
    assert (newest["id"], newest["names"]) == (host.table, ["Aino", "Guest 1", "Guest 2"])
    owner = host.stranger()
    owner.token = ok(server.http.post(path, headers=OWNER))["token"]
    assert refused(owner.get(seat=0)) == (403, "not_your_seat")
    ok(owner.post("/end"))
    assert host.events("owner_came")
