"""The clock and take-backs do what they say."""

import time

import psutil
from server.harness import eventually, ok, open_table, refused, serving

import paddlestar
from paddlestar.tables import limits

OPENING = [(0, "start cairo"), (1, "start cairo"), (None, "die 6"), (None, "die 1")]


def star(*moves):
    game = paddlestar.new_game("star", 2, "classic")
    for seat, move in [*OPENING, *moves]:
        game.play(seat, move)
    return {"game": None, "record": game.record()}


def deadline(device):
    (only,) = device.look()["deadlines"]
    return only["time"]


def test_a_move_and_its_take_back_wind_the_clock_only_once(start):
    server = start()
    host, _ = server.gather(2, clock=600, **star((0, "roll"), (None, "die 5")))
    host.play(0, "go egypt")
    first = deadline(host)
    for _ in range(3):
        server.skipped += 100
        ok(host.post("/take-backs", seat=0))
        host.play(0, "go egypt")
        assert deadline(host) == first
    host.play(0, "buy")
    assert eventually(lambda: host.look()["deadlines"])[0]["time"] > first + 290


def test_whoever_is_late_with_a_card_still_has_their_time_to_paddle(start):
    server = start()
    host, guest = server.gather(2, clock=600)
    guest.play(1, "card 3")
    server.skipped = 601
    eventually(lambda: host.look()["view"]["turn"])
    assert deadline(host) > server.service.now() + 590
    assert (host.look()["to_move"], len(host.events("timed_out"))) == ([0], 1)


def test_whoever_is_late_to_set_out_still_has_their_first_turn(start):
    server = start()
    host, _ = server.gather(2, clock=600, game="star", preset="classic")
    host.play(0)
    server.luck.script.extend(["die 1", "die 6"])
    server.skipped = 601
    eventually(lambda: host.events("turn_began"))
    assert deadline(host) > server.service.now() + 590
    assert (host.look()["to_move"], len(host.events("timed_out"))) == ([1], 1)


def test_the_host_pauses_the_clock(start):
    server = start()
    host, guest = server.gather(2, clock=60)
    assert refused(guest.post("/pause", paused=True)) == (403, "not_host")
    ok(host.post("/pause", paused=True))
    server.skipped = 1000
    assert (host.look()["deadlines"], server.service.rooms[host.table].table.due()) == ([], None)
    ok(host.post("/pause", paused=False))
    assert min(each["time"] for each in host.look()["deadlines"]) > server.service.now() + 50
    assert host.events("timed_out") == []


def test_time_in_which_the_server_slept_does_not_count(tmp_path):
    database = str(tmp_path / "tables.db")
    with serving(database) as (http, _):
        children = psutil.Process().children()
        running = (each for each in children if each.status() != psutil.STATUS_ZOMBIE)
        (process,) = [each for each in running if database in each.cmdline()]
        host = open_table(http, "Aino", "Bo", game="niagara", clock=8)
        process.suspend()
        time.sleep(9)
        process.resume()
        host.play(0, "card 1")
        time.sleep(1.5 * limits.ROUND_SECONDS)
        assert (host.events("timed_out"), host.look()["to_move"]) == ([], [1])


def after_a_walk(server, **options):
    """Aino has walked to a dot, and her page has ended her turn."""
    moves = [(0, "roll"), (None, "die 5"), (0, "go egypt.darfur.1"), (0, "end")]
    return server.gather(2, **star(*moves), **options)


def test_an_agreed_take_back_undoes_the_choice_and_not_only_the_forced_end(server):
    host, guest = after_a_walk(server)
    ok(host.post("/proposals", seat=0))
    proposal = guest.look()["proposal"]
    assert [event["kind"] for event in proposal["events"]] == ["walked"]
    ok(guest.post("/proposals/answers", seat=1, agree=True, id=proposal["id"]))
    assert host.moves()[-1] == [None, "die 5"]
    (rewound,) = host.events("rewound")
    assert (rewound["undoes"], rewound["spares"]) == (2, 0)  # the walk, and the next turn's start


def test_so_does_the_referee_s_undo(server):
    host, _ = after_a_walk(server, referee=True)
    ok(host.post("/take-backs", seat=None))
    assert host.moves()[-1] == [None, "die 5"]


def test_a_request_outlasts_a_forced_move_and_its_lapse_is_told(server):
    host, guest = after_a_walk(server)
    server.luck.script.append("die 1")
    guest.play(1, "roll")
    guest.decision(1)
    ok(host.post("/proposals", seat=0))
    while guest.look()["to_move"] == [1]:
        assert len(guest.play(1)["legal"]) == 1
    assert guest.look()["proposal"]["waiting"] == [1]
    host.play(0, "roll")
    assert (guest.look()["proposal"], len(guest.events("take_back_lapsed"))) == (None, 1)


def test_a_late_yes_does_not_count_for_a_later_request(server):
    host, guest = after_a_walk(server)
    ok(host.post("/proposals", seat=0))
    yes = {"seat": 1, "agree": True, "id": guest.look()["proposal"]["id"]}
    ok(host.post("/proposals/answers", seat=0, agree=False))
    ok(host.post("/proposals", seat=0))
    assert refused(guest.post("/proposals/answers", **yes)) == (409, "nothing_asked")
    assert host.events("rewound") == []


def test_two_who_keep_changing_their_cards_cannot_hold_up_a_third(start):
    server = start()
    host, guest, _ = server.gather(clock=600)
    host.play(0, "card 1")
    server.skipped = 100
    ok(host.post("/take-backs", seat=0))
    first = guest.look()["deadlines"]
    host.play(0, "card 2")
    server.skipped = 500
    ok(host.post("/take-backs", seat=0))
    assert guest.look()["deadlines"] == first
