"""Leaving, resigning, coming late, a host who is gone, and the way to the next game."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from server.harness import BOT, PATIENCE, eventually, hear, ok, refused
from server.test_evening import finished

from paddlestar.tables import limits


def arrange(host, **wish):
    return host.post("/lobby", version=host.look()["version"], **wish)


def names(device):
    return [seat["name"] for seat in device.look()["seats"]]


def settings(device):
    return ok(device.get("/rules"))["settings"]


def next_table(device, **wishes):
    return device.at(table=ok(device.post("/rematch", **wishes))["id"])


def test_seats_can_change_after_a_game_of_star_and_a_bot_keeps_its_wins_at_another_level(server):
    game = finished("star", preset="ss", settings={"head_start": [0, 100, 200]})
    (winner,), others = game.winners, {0, 1, 2} - set(game.winners)
    seats = [{"bot": "easy", "name": "Otter"} if n == winner else f"P{n}" for n in range(3)]
    host = next_table(server.open(*seats, game=None, record=game.record()), wait=True)
    ok(arrange(host, seats=[{"seat": winner, "bot": "hard"}, {"name": "New"}, max(others)]))
    table = host.look()
    assert (table["seats"][0]["bot"], table["score"]) == ("hard", [1, 0, 0])
    assert settings(host)["pick_order"] == [1, 2, 0]
    assert settings(host)["head_start"] == [100 * winner, 0, 100 * max(others)]
    assert refused(arrange(host, seats=[0, 1, {"seat": 2, "bot": "hard"}])) == (409, "not_a_bot")


def test_a_rule_with_room_for_fewer_players_takes_free_seats_away_but_no_person(server):
    host = server.open("Aino", {}, {}, {}, {}, "Bo", game="star", wait=True)
    ok(arrange(host, settings={"sailor": False}))
    assert (names(host), ok(host.get("/rules"))["most_players"]) == (["Aino", *[None] * 3, "Bo"], 5)
    for seat in (1, 2, 3):
        host.stranger().sit(seat, f"Guest {seat}")
    assert refused(arrange(host, settings={"baron": False})) == (422, "few_characters")


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("Aino", "Aino 2"),
        (" a\u200bINO", "a\u200bINO 2"),
        ("Okapi", "Okapi 2"),
        ("\u200b", "Player"),
        ("\u3164", "Player"),
        ("Äino", "Äino"),
    ],
)
def test_a_program_gets_its_seat_under_a_name_that_can_be_told_apart(server, wanted, given):
    host = server.open("Aino", {}, BOT)
    guest = host.stranger().sit(1, wanted)
    assert names(guest) == ["Aino", given, "Okapi"]
    ok(guest.post("/seats/1", name=wanted))  # sent again, after the start


def test_the_page_can_ask_for_another_name_and_a_person_comes_before_a_bot(server):
    host = server.open({"bot": "easy", "name": "Aino"}, "Aino", {}, "x" * 60, "x" * 60)
    assert names(host) == ["Aino 2", "Aino", None, "x" * 60, "x" * 58 + " 2"]
    guest = host.stranger()
    assert refused(guest.post("/seats/2", name="aino", exact=True)) == (409, "name_taken")
    assert refused(guest.post("/seats/2", name="\u200b", exact=True)) == (422, "bad_name")


def test_the_start_of_niagara_goes_round_and_nobody_is_away_in_the_next_game(server):
    host = server.open("Aino", "Bo", BOT, settings={"head_start": [1]})
    ok(host.post("/seats/0/away", away=True))
    for order in (["Bo", "Okapi", "Aino"], ["Okapi", "Aino", "Bo"]):
        ok(host.post("/end"))
        host = next_table(host)
        assert names(host) == order
        assert settings(host)["head_start"] == [0] * order.index("Aino") + [1]
        assert not any(seat["away"] for seat in host.look()["seats"])


def test_a_guest_leaves_with_what_was_theirs_and_one_who_is_removed_is_told(server):
    rules = {"head_start": [0, 500, 100]}
    host, leaver, other = server.gather(game="star", settings=rules, wait=True)
    assert refused(host.post("/seats/1/leave")) == (403, "not_your_seat")
    ok(leaver.post("/seats/1/leave"))
    assert (names(host), settings(host)["head_start"]) == (["Aino", None, "Guest 2"], [0, 0, 100])
    ok(arrange(host, seats=[0, 1]))
    assert [each.look()["removed"] for each in (host, leaver, other)] == [False, False, True]
    assert not other.sit(1, "Back").look()["removed"]


def test_whoever_resigns_cannot_come_back_and_scores_no_win(server):
    host = server.open("Aino", "Bo", settings={"win_any": 1})
    for seat in (0, 1):
        ok(host.post(f"/seats/{seat}/resign"))
        assert refused(host.post(f"/seats/{seat}/away", away=False)) == (409, "resigned")
    eventually(lambda: host.look()["winners"])
    assert host.look()["score"] == [0, 0]
    again = next_table(host).look()
    assert (again["score"], again["to_move"]) == ([0, 0], [0, 1])


def test_a_latecomer_takes_over_from_a_bot_with_the_host_s_leave(server):
    host = server.open("Aino", BOT, BOT)
    eventually(lambda: host.look()["to_move"] == [0])
    assert refused(host.stranger().post("/seats/0/knocks", name="Cai")) == (409, "not_a_bot")
    assert refused(host.stranger().post("/seats/1/knocks", name="Aino")) == (409, "name_taken")
    late, later = (host.stranger().join("/seats/1/knocks", name=name) for name in ("Cai", "Dan"))
    assert late.look()["yours"] == []
    ok(host.post(f"/knocks/{host.look()['knocks'][0]['id']}", admit=True))
    table = late.look(1)
    assert (table["seats"][1]["name"], table["seats"][1]["bot"]) == ("Cai", None)
    assert table["view"]["players"][1]["card"] is None  # the host could have let themselves in
    assert (later.look()["yours"], later.look()["knocks"]) == ([], [])


def test_the_host_passes_the_role_on(server):
    host, guest, other = server.gather()
    assert refused(other.post("/host", seat=2)) == (403, "not_host")
    ok(host.post("/host", seat=1))
    assert [each.look()["host"] for each in (host, guest, other)] == [False, True, False]


@pytest.mark.parametrize(("clock", "patience"), [(None, limits.HOST_GONE_SECONDS), (900, 900)])
def test_the_others_go_on_when_the_host_has_been_gone_long_enough(start, clock, patience):
    server = start()
    host, guest, _ = server.gather(wait=True, clock=clock)
    host.look()
    server.skipped = patience - 10
    assert refused(guest.post("/start")) == (403, "not_host")
    server.skipped = patience + 1
    assert refused(host.stranger().post("/start"))[0] == 401
    ok(guest.post("/start"))
    ok(guest.post("/seats/0/away", away=True))
    assert not guest.look()["host"]
    host.look()
    assert refused(guest.post("/end")) == (403, "not_host")
    server.skipped += patience + 1
    ok(guest.post("/host", seat=1))
    assert (guest.look()["host"], host.look()["host"]) == (True, True)


def test_a_host_with_a_socket_is_never_gone(start):
    server = start()
    host, guest, _ = server.gather()
    with guest.live(presence=True) as watching:
        with host.live() as socket:
            hear(socket)
            server.skipped = 1000
            assert refused(guest.post("/end")) == (403, "not_host")
            hear(watching, "presence", lambda it: it["host_gone_from"] is None)
        news = hear(watching, "presence", lambda it: it["host_gone_from"])
    assert news["host_gone_from"] == pytest.approx(server.service.now() + 120, abs=20)


def test_the_host_s_other_game_replaces_a_guest_s_rematch_until_somebody_has_moved(server):
    host, guest, _ = server.gather()
    ok(host.post("/end"))
    quick = next_table(guest)
    wanted = next_table(host, game="star")
    assert wanted.look()["game"] == "star"
    assert quick.look()["rematch"] == host.look()["rematch"] == wanted.table
    assert names(wanted) == names(quick)
    guest.at(table=wanted.table).play(0)
    assert refused(host.post("/rematch", game="niagara")) == (409, "rematch_begun")


def test_a_deleted_rematch_is_forgotten_and_another_can_be_made(server):
    host, guest, _ = server.gather()
    ok(host.post("/end"))
    ok(next_table(host).request("DELETE"))
    assert guest.look()["rematch"] is None
    assert next_table(guest).look()["started"]


def test_the_chat_is_the_members_until_the_host_opens_it(server):
    host, guest, _ = server.gather()
    spectator, knocker = host.stranger(), host.stranger().join("/seats/1/knocks")
    with spectator.live() as socket:
        hear(socket)
        ok(guest.post("/chat", seat=1, text="Between us"))
        assert hear(socket)["events"] == []
    assert [len(each.events("said")) for each in (host, spectator, knocker)] == [1, 0, 0]
    assert spectator.events() == [event for event in host.events() if event["kind"] != "said"]
    ok(host.post("/options", open_chat=True))
    assert spectator.events() == host.events()


def test_a_shared_screen_that_one_leaves_does_not_show_the_other_s_card(server):
    screen = server.open("Aino", "Bo", {})
    screen.stranger().sit(2, "Cai")
    screen.play(0, "card 2")
    screen.play(1, "card 5")
    assert screen.look()["take_backs"] == [0, 1]
    link = {"pass": ok(screen.post("/seats/1/passes"))["pass"]}
    phone = screen.stranger().join("/seats/1/claims", **link)
    assert screen.look(0)["view"]["players"][0]["card"] is None
    assert phone.look(1)["view"]["players"][1]["card"] == "5"


def test_the_host_s_wish_counts_while_a_guest_s_rematch_is_being_stored(start, monkeypatch):
    server = start()
    host, guest, _ = server.gather()
    ok(host.post("/end"))
    write, is_writing = server.service.store.write, threading.Event()

    async def slowly(writes):
        is_writing.set()
        await asyncio.sleep(0.3)
        await write(writes)

    monkeypatch.setattr(server.service.store, "write", slowly)
    with ThreadPoolExecutor() as pool:
        quick = pool.submit(guest.post, "/rematch")
        assert is_writing.wait(PATIENCE)
        wanted = next_table(host, game="star")
    assert (quick.result().status_code, wanted.look()["game"]) == (200, "star")
    assert next_table(host, game="star").table == wanted.table


def test_a_rematch_that_is_a_lobby_is_not_replaced(server):
    host, *_ = server.gather()
    ok(host.post("/end"))
    lobby = next_table(host, wait=True, settings={"head_start": [1]})
    assert settings(lobby)["head_start"] == [0, 0, 1]
    assert refused(host.post("/rematch", game="star")) == (409, "rematch_begun")


def test_standing_in_for_the_host_gives_no_power_over_someone_who_is_connected(start):
    server = start()
    _, guest, other = server.gather()
    with other.live() as socket:
        hear(socket)
        server.skipped = 1000
        assert refused(guest.post("/seats/2/away", away=True)) == (403, "not_your_seat")


def test_a_new_seat_cannot_take_the_name_of_someone_who_is_seated(server):
    host, _ = server.gather(2, wait=True)
    ok(arrange(host, seats=[0, {"name": "Guest 1"}, 1]))
    assert names(host) == ["Aino", "Guest 1 2", "Guest 1"]
