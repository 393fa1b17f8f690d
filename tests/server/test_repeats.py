"""A request that is sent again under the same key counts once."""

from concurrent.futures import ThreadPoolExecutor

from server.harness import BOT, OWNER, ok

from paddlestar.server import limits

TABLE = {"game": "niagara", "seats": [{"name": "Aino"}, BOT]}


def open_table(server, key):
    return ok(server.http.post("/api/tables", json=TABLE, headers={"Idempotency-Key": key}), 201)


def say(device, key, text="Hello"):
    headers = {"Idempotency-Key": key, "Authorization": f"Bearer {device.token}"}
    return device.http.post(f"{device.path}/chat", json={"seat": 0, "text": text}, headers=headers)


def test_one_key_makes_one_table_even_while_the_first_is_under_way(start):
    server = start()
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: open_table(server, "one"), range(4))
    assert [*others, open_table(server, "one")] == [first] * 4
    assert open_table(server, "two") != first
    assert len(ok(server.http.get("/api/owner/tables", headers=OWNER))["tables"]) == 2


def test_an_answer_goes_only_to_the_token_that_asked(server):
    host, guest = server.gather(2)
    assert ok(say(host, "key")) == ok(say(host, "key"))
    assert say(guest, "key").status_code == 403
    assert len(host.events("said")) == 1


def test_a_refusal_is_not_remembered(server):
    host = server.open("Aino", BOT, chat=False)
    assert say(host, "key").status_code == 409
    ok(host.post("/options", chat=True))
    ok(say(host, "key"))


def test_only_the_latest_answers_are_kept(start, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_ANSWERS", 2)
    server = start()
    oldest, _, latest = (open_table(server, key) for key in "abc")
    assert open_table(server, "c") == latest
    assert open_table(server, "a") != oldest
