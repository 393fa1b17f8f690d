"""What makes a game of a turn a day go quickly: advance cards, brisk tables and banks of time."""

import pytest
from server.harness import BOT, eventually, ok, refused

from paddlestar import new_game
from paddlestar.tables import limits


@pytest.fixture
def server(start, monkeypatch):
    monkeypatch.setattr(limits, "ROUND_SECONDS", 0.02)
    return start()


def leave(device, seat, move, round_number=1):
    return device.post("/advance", seat=seat, round=round_number, move=move)


def finish_round(devices):
    number = devices[0].look()["view"]["round"]
    while (seen := devices[0].look())["view"]["round"] == number:
        seat = seen["to_move"][0]
        devices[seat].play(seat, devices[seat].decision(seat)["legal"][-1])


def test_a_card_that_is_left_in_advance_is_a_secret_and_is_played_once(server, start):
    host, guest = server.gather(2)
    assert host.look(0)["advance"] is None
    host.play(0, "card 1")
    offered = [each["move"] for each in host.look(0)["advance"]["offers"]]
    assert offered == ["card 2", "card 3", "card 4", "card 5", "card 6", "card cloud"]
    assert refused(leave(host, 0, "card 1")) == (409, "no_advance")
    assert refused(leave(host, 0, "card 2", round_number=2)) == (409, "no_advance")
    assert refused(leave(guest, 0, "card 2")) == (403, "not_your_seat")
    before = guest.look(1)
    ok(leave(host, 0, "card 2"))
    assert guest.look(1) == before | {"version": before["version"] + 1, "events": []}

    server.stop()
    server = start()
    host, guest = host.at(http=server.http), guest.at(http=server.http)
    assert host.look(0)["advance"]["move"] == "card 2"
    finish_round([host, guest])
    eventually(lambda: host.look(0)["view"]["players"][0]["card"] == "2")
    assert guest.look(1)["view"]["players"][0]["card"] is None
    ok(host.post("/take-backs", seat=0))
    table = server.service.rooms[host.table].table
    assert (table.to_move(), table.due()) == ((0, 1), None)


def test_a_card_can_be_withdrawn(server):
    host, guest = server.gather(2)
    host.play(0, "card 1")
    ok(leave(host, 0, "card 2"))
    ok(leave(host, 0, None))
    finish_round([host, guest])
    assert server.service.rooms[host.table].table.due() is None


def test_the_last_card_of_a_hand_is_followed_by_any_and_a_lost_canoe_is_left_to_its_player():
    game = new_game("niagara", 2, settings={"head_start": [1]})
    game.hands[0] = 1 << 3
    game.play(0, "card 3")
    assert len(game.advance_offers(0)) == 7
    assert game.takes_advance(1)
    game.at[2], game.gems[5] = 10, 1
    assert not game.takes_advance(1)


def on_the_road(server, **options):
    """Seat 0 can only roll."""
    game = new_game("star", 2, "classic", {"start_money": 0, "deck_passage": False})
    for seat, move in [(0, "start cairo"), (1, "start cairo"), (None, "die 6"), (None, "die 1")]:
        game.play(seat, move)
    return server.open("Aino", "Bertil", game=None, record=game.record(), **options)


def test_a_table_of_the_public_route_never_moves_for_a_person(server):
    host = on_the_road(server)
    assert (host.decision(0)["legal"], host.look()["brisk"]) == (["roll"], False)
    assert server.service.rooms[host.table].table.due() is None


def test_a_brisk_table_rolls_and_ends_a_turn_but_leaves_a_choice_and_time_to_regret_it(server):
    server.luck.script.append("die 5")
    host = on_the_road(server)
    ok(host.post("/options", brisk=True))
    server.skipped += limits.FORCED_SECONDS
    choice = eventually(lambda: (it := host.look(0)["decision"]) and it["legal"][1:] and it)
    room = server.service.rooms[host.table]
    assert room.table.due() is None
    ok(host.send(0, choice, choice["legal"][0]))
    assert room.table.due() == room.table.time + limits.SECOND_THOUGHTS
    server.skipped += limits.SECOND_THOUGHTS
    eventually(lambda: host.moves()[-1] == [0, "end"])


def time_left(server, device, seat):
    [deadline] = [each["time"] for each in device.look()["deadlines"] if each["seat"] == seat]
    return deadline - server.service.now()


def test_a_bank_of_time_is_spent_over_the_whole_game_and_outlasts_a_restart(server, start):
    host = server.open("Aino", BOT, clock=3600, bank=True)
    server.skipped += 1000
    host.play(0, "card 1")
    host.decision(0)
    assert time_left(server, host, 0) == pytest.approx(2600, abs=30)
    server.skipped += 600
    host.play(0)
    ok(host.post("/take-backs", seat=0))
    assert time_left(server, host, 0) == pytest.approx(2000, abs=30)

    server.stop()
    server = start(skipped=100_000)
    host = host.at(http=server.http)
    assert time_left(server, host, 0) == pytest.approx(2000, abs=30)
    server.skipped += 2030
    eventually(lambda: host.events("timed_out") and host.look()["view"]["round"] == 2)
    assert 0 < time_left(server, host, 0) <= limits.OVERTIME_SECONDS
