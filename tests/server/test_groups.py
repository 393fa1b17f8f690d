"""Making a group, its links and devices, and who is kept out."""

import logging
import re
import sqlite3

import pytest
from server.friends import SHORT, Member, found, place, play_out
from server.harness import BOT, OWNER, Device, close_code, eventually, hear, ok, refused

from paddlestar.server.routes import groups


def names(member):
    return [each["name"] for each in member.page()["members"] if not each["gone"]]


def deeds(member):
    return [(note["by"], note["deed"], note["about"]) for note in member.page()["notes"]]


def test_a_group_is_made_of_an_evenings_people_with_its_games_in_it(start, database):
    server = start(database)
    devices = server.gather(**SHORT)
    host, first = devices[0], devices[0].table
    play_out(devices, first)
    second = ok(host.post("/rematch"))["id"]
    play_out(devices, second)
    third = ok(host.at(table=second).post("/rematch"))["id"]

    group = ok(devices[1].at(table=second).post("/group", name="Us"), 201)["id"]
    aino, guest, _ = [Member(server.http, group, each.token) for each in devices]
    page = aino.page()
    assert [each["id"] for each in page["latest"]["results"]] == [second, first]
    assert [each["id"] for each in page["tables"]] == [third]
    assert {name: it["games"] for name, it in aino.league().items()} == dict.fromkeys(
        names(aino), 2
    )
    assert [each["name"] for each in page["members"] if each["organiser"]] == ["Aino"]
    assert refused(host.post("/group", name="Again")) == (409, "has_group")

    play_out([aino, guest.other_device(guest.link()), devices[2]], third)
    fourth = ok(host.at(table=third).post("/rematch"))["id"]
    assert [each["id"] for each in aino.page()["tables"]] == [fourth]
    assert aino.page()["league"]["games"] == 3


def test_a_game_is_counted_with_nobody_looking_even_after_a_restart(start):
    server = start()
    aino, bertil = found(server, 2)
    play_out([aino, bertil], aino.begin(aino, bertil, **SHORT))
    server.stop()
    aino = aino.via(start(skipped=10))
    assert eventually(lambda: ok(aino.get("/league"))["games"]) == 1


def test_people_who_share_a_screen_keep_their_seats_and_each_have_their_own_results(server):
    host = server.open("Aino", "Bertil", BOT, **SHORT)
    aino = Member(server.http, ok(host.post("/group", name="Home"), 201)["id"], host.token)
    assert host.look()["yours"] == [0, 1]
    play_out([host], host.table)
    assert set(aino.league()) == {"Aino", "Bertil"}


def test_an_organiser_takes_in_guests_who_came_later(server):
    host = server.open("Aino", {}, {}, wait=True)
    early = host.stranger().sit(1, "Bertil")
    group = ok(host.post("/group", name="Us"), 201)["id"]
    late = Member(server.http, group, host.stranger().sit(2, "Cecilia").token)
    assert refused(late.get()) == (401, "not_a_member")
    assert refused(early.post("/group/guests")) == (403, "not_organiser")
    ok(host.post("/group/guests"))
    ok(host.post("/group/guests"))
    assert names(late) == ["Aino", "Bertil", "Cecilia"]
    assert late.at(table=host.table).look()["yours"] == [2]


def test_a_link_opens_a_seat_on_several_devices_with_waiting_games_first(server):
    aino, bertil, cecilia = found(server)
    tablet = aino.other_device(aino.link())
    theirs, done, waiting = bertil.begin(bertil, cecilia), *(aino.begin(aino, bertil) for _ in "12")
    tablet.at(table=done).play(0, "card 3")
    assert aino.at(table=done).look(0)["view"]["players"][0]["card"] == "3"
    assert [each["id"] for each in tablet.page()["tables"]] == [waiting, done, theirs]
    assert [each["current"] for each in tablet.page()["devices"]] == [False, True]


def test_opening_a_link_again_adds_no_device_and_anothers_link_is_asked_about(server):
    aino, bertil = found(server, 2)
    assert ok(aino.post("/devices", secret=aino.link()))["token"] == aino.token
    secret = bertil.link()
    assert refused(aino.post("/devices", secret=secret)) == (409, "other_members_device")
    assert aino.join("/devices", secret=secret, switch=True).id == bertil.id


def test_shutting_a_device_out_renews_the_link_and_leaves_the_others_in(start, database):
    aino, bertil = found(start(database), 2)
    old = aino.link()
    phone, tablet = aino.other_device(old), aino.other_device(old)
    table = aino.begin(aino, bertil)
    lost = next(each["id"] for each in aino.page()["devices"] if each["current"])
    with aino.at(table=table).live(0) as live:
        hear(live)
        new = ok(phone.delete(f"/devices/{lost}"))["secret"]
        tablet.at(table=table).play(0, "card 2")
        with pytest.raises(Exception, match="4401"):
            live.recv(30)
    assert refused(aino.get()) == (401, "not_a_member")
    assert refused(Member(aino.http, aino.group).post("/devices", secret=old)) == (401, "bad_link")
    assert phone.other_device(new).id == tablet.id


def test_a_renewed_link_is_logged_and_shows_no_secret_card(server):
    aino, bertil, cecilia = found(server)
    table = aino.begin(aino, bertil, cecilia)
    decision = bertil.at(table=table).play(1, "card 4")
    ok(bertil.at(table=table).post("/advance", seat=1, round=1, move="card 2"))
    route = f"/members/{bertil.id}/link"
    assert refused(cecilia.post(route)) == (403, "not_organiser")

    prying = aino.other_device(ok(aino.post(route))["secret"]).at(table=table)
    seen = prying.look(1)
    assert (seen["view"], seen["advance"]) == (prying.stranger().look()["view"], None)
    tries = {refused(prying.send(1, decision, move)) for move in decision["legal"]}
    assert tries == {(409, "stale_decision")}
    leaves = {refused(prying.post("/advance", seat=1, round=1, move=m)) for m in decision["legal"]}
    assert leaves == {(409, "no_advance")}
    assert deeds(cecilia)[0] == ("Aino", "renewed", "Bertil")
    assert prying.events("link_renewed")[0]["seat"] == 1
    assert refused(bertil.get()) == (401, "not_a_member")


def test_the_servers_owner_can_let_an_organiser_back_in(start):
    server = start()
    aino, _ = found(server, 2)
    [listed] = ok(server.http.get("/api/owner/groups", headers=OWNER))["groups"]
    route = f"/api/owner/groups/{listed['id']}/members/{listed['organisers'][0]['id']}/link"
    assert refused(server.http.post(route)) == (403, "not_owner")
    back = aino.other_device(ok(server.http.post(route, headers=OWNER))["secret"])
    assert deeds(back)[0] == (None, "renewed", "Aino")


def test_a_bot_takes_the_seat_of_someone_who_is_removed_also_in_a_rematch(server):
    aino, bertil, cecilia = found(server)
    over, running = aino.begin(aino, bertil, **SHORT), aino.begin(aino, bertil)
    play_out([aino, bertil], over)
    assert refused(cecilia.delete(f"/members/{bertil.id}")) == (403, "not_organiser")
    ok(aino.delete(f"/members/{bertil.id}"))
    assert deeds(aino)[0] == ("Aino", "removed", "Bertil")
    assert [seat["bot"] for seat in aino.at(table=running).look()["seats"]] == [None, "normal"]
    again = aino.at(table=ok(aino.at(table=over).post("/rematch"))["id"])
    eventually(lambda: any(seat["bot"] for seat in again.look()["seats"]))
    assert aino.league()["Bertil"]["games"] == 1


def test_an_organiser_who_leaves_is_replaced_and_the_last_to_leave_deletes_the_group(start):
    server = start()
    aino, bertil = found(server, 2)
    ok(aino.delete(f"/members/{aino.id}"))
    assert [each["name"] for each in bertil.page()["members"] if each["organiser"]] == ["Bertil"]
    ok(bertil.delete(f"/members/{bertil.id}"))
    assert ok(server.http.get("/api/owner/groups", headers=OWNER))["groups"] == []


def test_a_new_member_gets_a_link_and_a_name_of_their_own(server):
    aino, bertil = found(server, 2)
    assert refused(aino.post("/members", name=" bertil")) == (409, "member_name_taken")
    assert refused(aino.post("/members", name="\u200b")) == (422, "bad_name")
    assert refused(bertil.post("/members", name="Freja")) == (403, "not_organiser")
    freja = aino.other_device(ok(aino.post("/members", name="Freja"))["secret"])
    assert names(freja) == ["Aino", "Bertil", "Freja"]


def test_a_member_who_changes_their_name_keeps_their_results(server):
    aino, bertil = found(server, 2)
    aino.type_in(place(aino), place(bertil, True))
    assert refused(bertil.post("/name", name="AINO ")) == (409, "member_name_taken")
    assert refused(bertil.post("/name", name="\u200b")) == (422, "bad_name")
    for name in ("bertil", " Berra", "Berra"):
        ok(bertil.post("/name", name=name))
    page = aino.page()
    assert names(aino) == ["Aino", "Berra"]
    assert [each["name"] for each in page["latest"]["results"][0]["places"]] == ["Aino", "Berra"]
    renamings = [(note["by"], note["about"]) for note in page["notes"] if note["deed"] == "renamed"]
    assert renamings == [("bertil", "Berra"), ("Bertil", "bertil")]
    assert "Bertil" not in aino.get("/csv").text


@pytest.fixture(scope="module")
def outsiders(server):
    """A member with a secret card and a line of chat, and those who must see neither."""
    aino, bertil, removed = found(server)
    result = aino.type_in(place(aino, True), place(bertil))
    table = aino.begin(aino, bertil, removed)
    shut_out = aino.other_device(aino.link())
    ok(aino.delete(f"/devices/{aino.page()['devices'][1]['id']}"))
    ok(aino.delete(f"/members/{removed.id}"))
    aino.at(table=table).play(0)
    ok(aino.at(table=table).post("/chat", seat=0, text="Between us"))
    tokens = {
        "stranger": None,
        "guess": "x" * 32,
        "removed": removed.token,
        "shut out": shut_out.token,
        "of another group": found(server, 2)[0].token,
        "a member's id": f"member:{aino.id}",
    }
    return aino, table, result, tokens


OUTSIDERS = ["stranger", "guess", "removed", "shut out", "of another group", "a member's id"]


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_gets_nothing_from_any_of_the_groups_routes(outsiders, who):
    aino, _, result, tokens = outsiders
    outsider, before = Member(aino.http, aino.group, tokens[who]), aino.page()
    known = {"member_id": aino.id, "result_id": result, "device_id": before["devices"][0]["id"]}
    routes = [each for each in groups.router.routes if "{group_id}" in each.path]
    assert len(routes) > 20
    for route in routes:
        path = route.path.partition("{group_id}")[2].format(key="0" * 12, **known)
        [method] = route.methods
        answer = outsider.request(method, path, json={"secret": tokens[who] or ""})
        assert refused(answer) == (401, "bad_link" if path == "/devices" else "not_a_member"), path
    assert aino.page() == before
    assert Member(aino.http, "0" * 24, tokens[who]).get().json() == outsider.get().json()


@pytest.mark.parametrize("who", OUTSIDERS[1:])
def test_at_a_table_an_outsider_has_no_more_than_a_spectator(outsiders, who):
    aino, table, _, tokens = outsiders
    outsider = Device(aino.http, table, tokens[who])
    for answer in (
        outsider.get(),
        outsider.get(seat=0),
        outsider.get("/events"),
        outsider.post("/take-backs", seat=0),
        outsider.post("/end"),
    ):
        assert refused(answer) == (401, "unknown_token")
    assert refused(outsider.post("/seats/0/knocks")) == (409, "members_seat")
    assert refused(outsider.post("/group/guests")) == (403, "not_organiser")
    with outsider.live(0) as live:
        assert close_code(live) == 4401
    spectator = outsider.stranger()
    assert spectator.look()["view"]["players"][0]["card"] is None
    assert spectator.events("said") == []


def test_a_members_seat_cannot_be_passed_to_a_device_that_could_not_be_shut_out(outsiders):
    aino, table, *_ = outsiders
    assert refused(aino.at(table=table).post("/seats/0/passes")) == (409, "members_seat")


def test_links_and_tokens_are_stored_hashed_and_reach_no_log(start, caplog):
    caplog.set_level(logging.DEBUG, "paddlestar")
    server = start()
    aino, bertil = found(server, 2)
    secrets = [aino.link(), ok(aino.post("/members", name="Freja"))["secret"]]
    secrets += [aino.token, bertil.token, aino.other_device(secrets[0]).token]
    play_out([aino, bertil], aino.begin(aino, bertil, **SHORT))
    shown = aino.get().text + aino.get("/file").text
    with sqlite3.connect(server.database) as database:
        stored = "\n".join(database.iterdump())
    database.close()
    assert not [each for each in secrets if each in stored + caplog.text + shown]
    assert not re.search(r"\b[0-9a-f]{32}\b", aino.get().text)


def test_a_members_seat_on_a_shared_screen_can_be_passed_only_to_that_member(server):
    aino, bertil = found(server, 2)
    table = aino.begin(aino, bertil, on_one_screen=True)
    screen = aino.at(table=table)
    made = ok(screen.post("/seats/1/passes"))
    claim = {"pass": made["pass"]}
    assert refused(screen.stranger().post("/seats/1/claims", **claim)) == (409, "members_seat")
    ok(bertil.at(table=table).post("/seats/1/claims", **claim))
    assert bertil.at(table=table).look()["yours"] == [1]


def test_a_game_that_is_struck_out_is_not_counted_again_with_the_guests(server):
    aino, bertil = found(server, 2)
    table = aino.begin(aino, bertil, **SHORT)
    play_out([aino, bertil], table)
    assert set(aino.league()) == {"Aino", "Bertil"}
    ok(aino.delete(f"/results/{table}"))
    ok(aino.at(table=table).post("/group/guests"))
    assert aino.league() == {}
