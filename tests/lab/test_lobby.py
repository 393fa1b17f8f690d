"""“Is this fair?”, over HTTP."""

import os
import time

import psutil
import pytest
from server.harness import PATIENCE, Server, ok

from paddlestar.lab import lobby
from paddlestar.lab.workers import all_cores
from paddlestar.server import studies
from paddlestar.texts import LANGUAGES, Voice

TILTED = {"game": "niagara", "players": 2, "settings": {"win_any": 2, "head_start": [0, 1]}}
LONG = {"game": "star", "players": 6, "settings": {"fare": 200}, "games": 20_000}


@pytest.fixture
def workers():
    """Lists the workers started since the test began. The session's own server keeps some too."""
    older = set(psutil.Process().children())

    def workers():
        newer = set(psutil.Process().children()) - older
        living = [each for each in newer if each.status() != "zombie"]
        return [each for each in living if "--multiprocessing-fork" in each.cmdline()]

    return workers


@pytest.fixture
def http(tmp_path, workers):
    server = Server(tmp_path / "tables.db")
    yield server.http
    server.stop()
    assert workers() == []


def ask(http, question):
    return f"/api/fairness/{ok(http.post('/api/fairness', json=question), 202)['id']}"


def watch(http, path, until):
    deadline = time.monotonic() + 4 * PATIENCE
    while not until(study := ok(http.get(path))):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return study


def test_a_study_ends_in_findings_that_any_reader_can_have(http):
    study = watch(http, ask(http, TILTED), lambda study: study["result"])
    result = study["result"]
    assert (study["state"], study["progress"], study["so_far"]) == ("done", 1, None)
    assert Voice().say(result["verdict"]["key"], result["verdict"]["values"]) == (
        "Not even. The 2nd player wins too often."
    )
    names = [member["name"] for group in result["groups"] for member in group["members"]]
    for language in LANGUAGES:
        for words in [result["basis"], *result["findings"], *names]:
            assert "lab." not in Voice(language).say(words["key"], words["values"])


def test_an_answer_is_remembered_and_can_be_told_to_go_on(http):
    games = watch(http, ask(http, TILTED), lambda study: study["result"])["played"]
    assert ok(http.post("/api/fairness", json=TILTED), 202)["result"]["games"] == games
    path = ask(http, TILTED | {"games": games + 1})
    assert ok(http.get(path))["played"] >= games
    assert games < watch(http, path, lambda study: study["result"])["played"] < 2 * games


def test_a_preset_and_its_cure_need_no_worker_and_no_place_in_the_line(http):
    for _ in range(studies.MOST_IN_LINE):
        ask(http, LONG)
    question = {"game": "star", "preset": "ss", "players": 6}
    result = ok(http.post("/api/fairness", json=question), 202)["result"]
    assert (result["can_be_fairer"], result["cure"]) == (True, None)
    assert ok(http.post("/api/fairness", json=question | {"cure": True}), 202)["result"]["cure"]


def test_studies_wait_in_a_short_line_for_meek_workers_and_can_be_cancelled(http, workers):
    first, *waiting = [ask(http, LONG) for _ in range(studies.MOST_IN_LINE)]
    assert ok(http.post("/api/fairness", json=LONG), 429)["error"]["code"] == "lab_busy"
    growing = watch(http, first, lambda study: study["so_far"])
    assert 0 < growing["progress"] < 1
    assert growing["result"] is None
    worker = workers()[0]
    assert len(workers()) == min(all_cores(), studies.MOST_WORKERS)
    assert os.name == "nt" or worker.nice() == 19
    seen = [ok(http.get(path)) for path in waiting]
    assert [(each["state"], each["ahead"]) for each in seen] == [("queued", n) for n in (1, 2, 3)]
    assert ok(http.delete(first))["state"] == "cancelled"
    watch(http, waiting[0], lambda study: study["state"] == "running")
    assert not worker.is_running()


def test_a_study_out_of_time_makes_do_with_the_games_so_far(http, monkeypatch):
    monkeypatch.setattr(lobby, "SKILL_SECONDS", 0)
    path = ask(http, LONG)
    watch(http, path, lambda study: study["played"])
    ok(http.delete(path))
    monkeypatch.setattr(lobby, "SECONDS", 0)
    result = watch(http, ask(http, LONG), lambda study: study["result"])["result"]
    assert 0 < result["games"] < LONG["games"]
    assert result["skill"] is None


def test_a_study_that_nobody_watches_stops(http, monkeypatch):
    monkeypatch.setattr(lobby, "UNWATCHED_SECONDS", -1)
    assert watch(http, ask(http, LONG), lambda study: study["state"] == "cancelled")["played"] == 0


def test_bad_questions_are_refused(http):
    refusal = ok(http.post("/api/fairness", json=LONG | {"players": 9}), 422)
    assert refusal["error"]["code"] == "player_count"
    refusal = http.post("/api/fairness", json=LONG | {"games": 10**6})
    assert (refusal.is_client_error, refusal.json()["error"]["code"]) == (True, "lab_number")
    assert ok(http.get("/api/fairness/none"), 404)["error"]["code"] == "no_such_study"
