"""Talk, rematches and the story of a game."""

from random import Random

import pytest
from server.harness import BOT, hear, ok, refused

import paddlestar
from paddlestar.texts import LANGUAGES, Voice

HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "=1+1",
    "\x1b[2J\x1b]0;x\x07",
    "\u202eשמש مرحب",
    "🛶👩\u200d👩\u200d👧",
    "'); DROP TABLE entries;--",
    "{seat:player}\r\nSet-Cookie: a=\0b",
]


def finished(name, **options):
    game, rng = paddlestar.new_game(name, 3, **options), Random(1)
    bot = paddlestar.new_bot("normal", seed=1)
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        game.play(seat, game.sample_chance(rng) if seat is None else bot.choose(game, seat))
    return game


@pytest.mark.parametrize("text", HOSTILE, ids=ascii)
def test_names_and_chat_stay_text(server, text):
    host = server.open(text, {}, {"bot": "random", "name": text})
    guest = host.stranger().sit(1, text)
    names = [text, f"{text} 3", f"{text} 2"]
    ok(guest.post("/chat", seat=1, text=text))
    with host.stranger().live() as socket:
        assert [seat["name"] for seat in hear(socket)["seats"]] == names
    record = host.get("/record")
    assert [seat["name"] for seat in record.json()["seats"]] == names
    assert record.headers["content-type"] == "application/json"
    assert record.headers["x-content-type-options"] == "nosniff"
    assert "set-cookie" not in record.headers
    (said,) = host.events("said")
    assert Voice().say("table.event.said", said) == f"{text} 3: {text}"


def test_half_a_character_is_refused(server):
    host = server.open("Aino", {}, {})
    assert refused(host.post("/seats/1", name="\ud800")) == (422, "bad_name")
    assert refused(host.post("/chat", seat=0, text="\ud800")) == (422, "bad_chat")


def test_the_host_can_turn_talk_off(server):
    host, guest, _ = server.gather(clock=60)
    ok(guest.post("/reactions", seat=1, reaction="wow"))
    for language in LANGUAGES:
        line = Voice(language, "ABC").say("table.event.reacted", host.events("reacted")[0])
        assert line.startswith("B ")
        assert "table." not in line
    assert refused(guest.post("/chat", seat=0, text="I give up"))[0] == 403
    assert refused(guest.post("/options", chat=False)) == (403, "not_host")
    ok(host.post("/options", chat=False))
    assert host.look()["clock"] == 60
    assert refused(guest.post("/chat", seat=1, text="Hello")) == (409, "chat_off")
    assert refused(guest.post("/reactions", seat=1, reaction="wow")) == (409, "chat_off")


def test_chat_is_short_and_cannot_flood(server):
    host, *_ = server.gather()
    assert refused(host.post("/chat", seat=0, text="x" * 201)) == (422, "bad_chat")
    assert 429 in [host.post("/chat", seat=0, text="x").status_code for _ in range(30)]


def test_a_rematch_keeps_everyone_seated_and_keeps_the_score(server):
    game = finished("star", preset="ss")
    host, guest, _ = server.gather(game=None, record=game.record())
    score = [int(seat in game.winners) for seat in range(3)]
    assert refused(host.stranger().post("/rematch"))[0] == 401
    second = ok(guest.request("POST", "/rematch"))["id"]
    assert ok(host.post("/rematch")) == {"id": second}
    assert host.look()["rematch"] == second
    host, guest = host.at(table=second), guest.at(table=second)
    assert (guest.look()["yours"], guest.look()["score"]) == ([1], score)
    settings = ok(host.get("/rules"))["settings"]
    assert settings == game.rematch_settings()
    assert settings["pick_order"][-1] in game.winners

    assert refused(host.post("/rematch")) == (409, "not_over")
    ok(host.post("/end"))
    assert refused(guest.post("/rematch", game="niagara")) == (403, "not_host")
    third = host.at(table=ok(host.post("/rematch", game="niagara"))["id"]).look()
    assert (third["game"], third["score"], third["host"]) == ("niagara", score, True)


@pytest.mark.parametrize("preset", ["classic", "ss"])
def test_the_story_sets_each_players_rolls_against_the_odds(server, preset):
    game = finished("star", preset=preset)
    host = server.open(BOT, BOT, BOT, game=None, record=game.record())
    story = ok(host.get("/story"))
    rolls = [move for _, move in game.record()["moves"] if move.startswith(("die ", "ran "))]
    assert sum(each["count"] for each in story["rolls"]) == len(rolls)
    for each in story["rolls"]:
        assert each["expected_mean"] == pytest.approx(3.5, abs=0.01)
        assert [face["face"] for face in each["faces"]] == [1, 2, 3, 4, 5, 6]
        assert sum(face["count"] for face in each["faces"]) == each["count"]
        assert each["faces"][0]["expected"] == pytest.approx(each["count"] / 6, rel=0.01)
    assert story["standings"][0] == {"round": 0, "seats": [game.settings["start_money"]] * 3}
    assert story["standings"][-1]["seats"] == game.standings()


def test_a_game_without_dice_has_only_standings(server):
    game = finished("niagara")
    story = ok(server.open(BOT, BOT, BOT, game=None, record=game.record()).get("/story"))
    assert story["rolls"] is None
    assert [each["round"] for each in story["standings"]] == list(range(game.round + 1))
    assert story["standings"][-1]["seats"] == game.standings()
