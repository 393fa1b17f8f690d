"""A group's next game, its league, its rule sets and its files."""

import csv
import io
import json
import time

import pytest
from server.friends import SHORT, Member, found, place, play_out
from server.harness import BOT, ok, refused

from paddlestar import from_record
from paddlestar.groups import limits

DAY = 24 * 3600


def settings_of(member, table):
    return ok(member.at(table=table).get("/rules"))["settings"]


def seated(member, table):
    return [seat["name"] for seat in member.at(table=table).look()["seats"]]


def test_the_picking_order_carries_over_from_the_groups_last_game_of_star(server):
    aino, bertil, cecilia, daniel = found(server, 4)
    assert settings_of(aino, aino.begin(aino, bertil, game="star"))["pick_order"] == []
    aino.type_in(place(aino, True, score=0), place(bertil, score=900), place(cecilia, score=100))
    aino.type_in(place(aino), place(bertil, True), game="niagara")
    table = aino.begin(bertil, aino, daniel, cecilia, game="star")
    order = [seated(aino, table)[seat] for seat in settings_of(aino, table)["pick_order"]]
    assert order == ["Daniel", "Cecilia", "Bertil", "Aino"]
    own_order = aino.begin(aino, bertil, game="star", settings={"pick_order": [0, 1]})
    assert settings_of(aino, own_order)["pick_order"] == [0, 1]


def test_in_niagara_the_start_goes_round_and_a_head_start_follows_its_person(server):
    aino, bertil, cecilia = found(server)
    aino.type_in(place(aino, True), place(bertil), game="niagara")
    table = aino.begin(aino, bertil, cecilia, settings={"head_start": [1]})
    assert seated(aino, table) == ["Bertil", "Cecilia", "Aino"]
    assert settings_of(aino, table)["head_start"] == [0, 0, 1]


def test_a_next_game_that_cannot_be_is_refused_with_its_cause(server):
    aino, bertil = found(server, 2)
    one, other = {"member": aino.id}, {"member": bertil.id}
    for seats, answer in [
        ([one], (422, "player_count")),
        ([one, one], (422, "seat_twice")),
        ([other, {"member": found(server, 2)[0].id}], (404, "no_such_member")),
        ([one, {"bot": "clever"}], (422, "no_such_bot")),
    ]:
        assert refused(aino.post("/tables", game="star", seats=seats)) == answer


def test_shared_wins_bots_and_guests(server):
    aino, bertil, cecilia = found(server)
    aino.type_in(place(aino, True), place(bertil, True), place(cecilia), {"name": "Granny"})
    before = aino.league()
    assert (
        before["Aino"]["rating"] == before["Bertil"]["rating"] > 1000 > before["Cecilia"]["rating"]
    )
    assert (before["Aino"]["beat"], before["Aino"]["even_wins"]) == ({cecilia.id: 1}, 0.5)
    aino.type_in(place(aino), place(cecilia), {"name": "Granny", "won": True})
    aino.type_in(place(cecilia, True), {"name": "Granny"})
    after = aino.league()
    assert [after[name]["rating"] for name in before] == [it["rating"] for it in before.values()]
    assert (after["Cecilia"]["games"], after["Cecilia"]["wins"]) == (3, 1)


def test_a_played_game_of_star_has_characters_a_title_rolls_and_luck(server):
    [aino, _] = found(server, 2)
    table = aino.begin(aino, {"bot": "normal"}, game="star")
    ok(aino.at(table=table).post("/seats/0/away", away=True))
    with aino.at(table=table).live() as live:
        while not json.loads(live.recv(30))["over"]:
            pass
    [result] = aino.page()["latest"]["results"]
    game = from_record(ok(aino.get(f"/results/{table}")))
    view, standing = game.view(), aino.league()["Aino"]
    assert [each["character"] for each in result["places"]] == [
        f"star.{each['character']}.name" for each in view["players"]
    ]
    assert [seat for seat, each in enumerate(result["places"]) if each["title"]] == view["richest"]
    assert (result["rounds"], standing["wins"]) == (game.round, int(0 in game.winners))
    faces = [each["face"] for each in aino.at(table=table).events("rolled") if each["seat"] == 0]
    assert standing["mean_roll"] == round(sum(faces) / len(faces), 2)
    assert standing["luck"] != 0


def test_a_result_outlasts_its_table_and_a_game_that_is_ended_early_is_not_counted(server):
    aino, bertil = found(server, 2)
    table, given_up = aino.begin(aino, bertil, **SHORT), aino.begin(aino, bertil)
    play_out([aino, bertil], table)
    ok(aino.at(table=given_up).post("/end"))
    moves = aino.at(table=table).moves()
    ok(aino.at(table=table).request("DELETE"))
    page = aino.page()
    assert (page["tables"], page["league"]["games"]) == ([], 1)
    assert ok(aino.get(f"/results/{table}"))["moves"] == moves


def test_a_refereed_game_counts_and_no_longer_does_once_its_end_is_undone(server):
    aino, bertil = found(server, 2)
    rules = {"game": "star", "preset": "classic", "settings": {"round_limit": 1}}
    table = aino.at(table=aino.begin(aino, bertil, referee=True, on_one_screen=True, **rules))
    faces = iter(["die 6", "die 1", "die 1", "die 1"])
    while not (seen := table.look())["over"]:
        if seen["decision"]:
            ok(table.send(None, seen["decision"], next(faces)))
        else:
            legal = table.decision(seen["to_move"][0])["legal"]
            table.play(seen["to_move"][0], "roll" if "roll" in legal else legal[-1])
    assert [each["how"] for each in aino.page()["latest"]["results"]] == ["refereed"]
    ok(table.post("/take-backs", seat=None))
    page = aino.page()
    assert (page["league"]["games"], len(page["tables"])) == (0, 1)


def test_seasons_and_games_that_are_typed_in_late_or_struck_out(start, database):
    aino, bertil = found(start(database), 2)
    won, lost = (place(aino, True), place(bertil)), (place(aino), place(bertil, True))
    aino.type_in(*won)
    assert refused(bertil.post("/seasons", name="Spring")) == (403, "not_organiser")
    ok(aino.post("/seasons", name="Spring"))
    assert aino.page()["league"] == {"season": 2, "games": 0, "standings": [], "bests": []}
    aino.type_in(*lost)
    in_order = [aino.league(season) for season in range(3)]
    assert [it["Aino"]["wins"] for it in in_order] == [1, 1, 0]

    late = bertil.type_in(*won, played=time.time() - 9 * DAY, rounds=7)
    assert [aino.league(season)["Aino"]["wins"] for season in range(3)] == [2, 2, 0]
    bests = ok(aino.get("/league"))["bests"]
    assert [(it["kind"], it["value"]) for it in bests] == [("quickest", 7), ("streak", 2)]
    assert refused(bertil.delete(f"/results/{late}")) == (403, "not_organiser")
    ok(aino.delete(f"/results/{late}"))
    assert [aino.league(season) for season in range(3)] == in_order


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"won": False}, "nobody_won"),
        ({"character": "nurse"}, "character_not_free"),
        ({"character": "baron"}, "character_not_free"),
        ({"name": " "}, "bad_name"),
        ({"score": -1}, "field_wrong"),
    ],
)
def test_a_typed_result_that_cannot_be_is_refused(server, change, code):
    aino, _ = found(server, 2)
    places = [place(aino, character="baron"), {"name": "Granny", "won": True} | change]
    assert refused(aino.post("/results", game="star", places=places)) == (422, code)


def test_earlier_games_come_a_page_at_a_time(start, database, monkeypatch):
    monkeypatch.setattr(limits, "RESULT_PAGE", 2)
    aino, bertil = found(start(database), 2)
    ids = {aino.type_in(place(aino, True), place(bertil), played=DAY) for _ in range(5)}
    pages = [aino.page()["latest"]]
    while pages[-1]["more"]:
        pages.append(ok(aino.get("/results", before=pages[-1]["results"][-1]["id"])))
    assert [it["id"] for page in pages for it in page["results"]] == sorted(ids, reverse=True)


def test_the_group_keeps_rule_sets_without_their_seats(server):
    aino, bertil = found(server, 2)
    rules = {"game": "star", "preset": "classic", "name": "Ours"}
    ok(aino.post("/rule-sets", **rules, settings={"start_money": 500}))
    settings = {"casino": False, "casino.every": 9, "head_start": [100]}
    ok(bertil.post("/rule-sets", **rules, settings=settings))
    [kept] = ok(aino.get("/rule-sets"))["rule_sets"]
    assert kept["settings"] == {"casino": False, "casino.every": 9}
    assert refused(aino.post("/rule-sets", **rules, settings={"x": 1})) == (422, "unknown_setting")
    ok(aino.delete(f"/rule-sets/{kept['id']}"))
    assert ok(bertil.get("/rule-sets")) == {"rule_sets": []}


def test_names_stay_text_in_the_spreadsheet(server):
    aino, _ = found(server, 2)
    odd = ['=HYPERLINK("x")', "Åke;+1", 'a,"b"\n@c']
    ok(aino.post("/seasons", name="-2027"))
    aino.type_in(place(aino, True, score=700, character="baron"), *({"name": it} for it in odd))
    rows = list(csv.DictReader(io.StringIO(aino.get("/csv").content.decode("utf-8-sig"))))
    assert [row["player"] for row in rows] == ["Aino", f"'{odd[0]}", "Åke;'+1", 'a,"b"\n\'@c']
    assert [rows[0][key] for key in ("season", "won", "score", "title", "character")] == [
        *("'-2027", "1", "700", "Aimo Massinen", "The Baron"),
    ]


@pytest.fixture
def saved(server):
    aino, bertil = found(server, 2, name="Ystävät")
    play_out([aino, bertil], aino.begin(aino, bertil, BOT, **SHORT))
    ok(aino.post("/seasons", name="Spring"))
    aino.type_in(place(aino, score=5), place(bertil, True, character="tintti"))
    ok(aino.post("/rule-sets", game="star", name="Ours", settings={"casino": False}))
    return aino, bertil.link(), aino.get("/file").content


def bring(server, data, **more):
    return server.http.post("/api/groups", content=data, **more)


def test_another_server_takes_in_the_whole_group_and_the_links_work_there(saved, start, database):
    aino, bertils_link, data = saved
    other = start(database, password="pä ss")
    assert refused(bring(other, data)) == (403, "password_needed")
    password = {"Authorization": "Bearer p%C3%A4%20ss"}
    there = Member(other.http, aino.group, ok(bring(other, data, headers=password), 201)["token"])
    assert there.id == aino.id
    for route in ("/league?season=0", "/league?season=1", "/league?season=2", "/results", "/csv"):
        assert there.request("GET", route).content == aino.request("GET", route).content
    first = there.page()["latest"]["results"][-1]["id"]
    assert ok(there.get(f"/results/{first}")) == ok(aino.get(f"/results/{first}"))
    assert ok(there.get("/rule-sets"))["rule_sets"][0]["settings"] == {"casino": False}
    assert there.other_device(bertils_link).page()["name"] == "Ystävät"
    assert refused(aino.via(other).get()) == (401, "not_a_member")
    assert refused(bring(other, data, headers=password)) == (409, "group_exists")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_groups_file_opens_however_an_editor_saved_it(saved, start, encoding):
    text = json.dumps(json.loads(saved[2]), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    other = start()
    made = ok(bring(other, text.encode(encoding)), 201)
    assert Member(other.http, made["id"], made["token"]).page()["name"] == "Ystävät"


def test_a_damaged_file_is_refused_with_its_cause_and_leaves_nothing(saved, start):
    other, whole = start(), saved[2]
    for data, code, cause in [
        (b"", "file_empty", ""),
        (whole[:-40], "not_a_group_file", "truncated"),
        (b'{"format": "paddlestar-record", "version": 1}', "not_a_group_file", "$.format"),
        (b"[" * 100_000, "not_a_group_file", ""),
        (whole.replace(b'"version":1', b'"version":2', 1), "group_file_newer", "2"),
        (whole.replace(b'"score":5', b'"score":"5"'), "not_a_group_file", "places[0].score"),
        (whole.replace(b'"member":"', b'"member":"0', 1), "not_a_group_file", "games[0]"),
        (whole.replace(b'"organiser":true', b'"organiser":false'), "not_a_group_file", "organiser"),
        (whole.replace(b'"name":"Bertil"', b'"name":"Aino"'), "not_a_group_file", "same `name`"),
        (whole.replace(b'"saved_by":"', b'"saved_by":"0'), "not_a_group_file", "saved_by"),
    ]:
        answer = bring(other, data)
        assert refused(answer) == (422, code)
        assert cause in answer.json()["error"]["message"]
    ok(bring(other, whole), 201)


def test_a_fortune_beyond_the_highest_score_does_not_damage_the_league(server):
    aino, bertil = found(server, 2)
    gifts = [{"receive": 100_000, "who": "everyone"}] * 8
    custom = [{"name": f"Rain {n}", "when": "round_starts", "then": gifts} for n in range(15)]
    stuck = [{"steps": 3, "how": "less"}] * 2 + [{"never_flies": True}]  # so that nobody wins
    custom.append({"name": "Stuck", "when": "always", "then": stuck})
    settings = {"custom": custom, "round_limit": 42}
    table = aino.begin(aino, bertil, game="star", preset="classic", settings=settings)
    play_out([aino, bertil], table)
    [result] = aino.page()["latest"]["results"]
    assert max(each["score"] for each in result["places"]) == 10**9


def test_a_character_that_is_named_like_a_text_stays_a_name(saved, start):
    other = start()
    made = ok(bring(other, saved[2].replace(b"star.tintti.name", b"group.alert")), 201)
    assert "group.alert" in Member(other.http, made["id"], made["token"]).get("/csv").text
