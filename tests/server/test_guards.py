"""Safe to put on the internet: names, origins, sizes and rates."""

import json
import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest
from server.harness import BOT, OWNER, client, close_code, hear, ok, refused
from websockets.exceptions import ConnectionClosed, InvalidStatus

from paddlestar.server import limits

TABLE = {"game": "niagara", "seats": [{}, {}, {}]}
JSON = {"Content-Type": "application/json"}
PUBLIC = "https://games.example.org/table"


def test_the_page_comes_with_a_strict_policy_and_revalidates(server):
    page = server.http.get("/")
    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]
    for path in ("/tokens.css", "/api/texts/fi"):
        first = server.http.get(path)
        assert first.headers["content-encoding"] == "gzip"
        assert first.headers["cache-control"] == "no-cache"
        again = server.http.get(path, headers={"If-None-Match": first.headers["etag"]})
        assert again.status_code == 304


def test_snapshots_are_never_cached_and_name_the_build(server):
    answer = server.open("Aino", {}, {}).get()
    assert answer.headers["cache-control"] == "no-store"
    assert answer.json()["build"] == ok(server.http.get("/api/server"))["build"]


@pytest.mark.parametrize(
    "path",
    ["/nothing", "/api/nothing", "/%2e%2e/errors.py", "//etc/passwd", "/%00", "/" + "x" * 300],
)
def test_nothing_outside_the_page_is_served(server, path):
    answer = server.http.get(f"http://127.0.0.1:{server.port}{path}")
    assert refused(answer) == (404, "no_such_route")


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example", "table.local", "[", ""])
def test_a_strange_host_name_is_refused(server, host):
    assert refused(server.http.get("/healthz", headers={"Host": host})) == (403, "unknown_host")


@pytest.mark.parametrize("origin", ["https://evil.example", "http://127.0.0.1:1", "null"])
def test_another_sites_page_is_refused(server, origin):
    answer = server.http.post("/api/tables", json=TABLE, headers={"Origin": origin})
    assert refused(answer) == (403, "foreign_origin")
    host = server.open("Aino", {}, {})
    with pytest.raises(InvalidStatus, match="403"), host.live(connection={"origin": origin}):
        pass


@pytest.mark.parametrize(
    ("path", "body", "refusal"),
    [
        ("/api/rules", b" " * (limits.BODY_BYTES + 1), (413, "body_too_large")),
        ("/api/rules", iter([b" " * limits.BODY_BYTES] * 2), (413, "body_too_large")),
        ("/api/tables", b" " * (limits.TABLE_BYTES + 1), (413, "body_too_large")),
        ("/api/tables", b"[" * 100_000, (422, "body_too_deep")),
        ("/api/tables", b'{"game": "' + b"[" * 99 + b'"}', (422, "field_missing")),
        ("/api/tables", b"[" + b"[]," * 40_000, (422, "too_many_values")),
        ("/api/tables", b'{"seats": [' + b"{}," * 100 + b"{}]}", (422, "field_wrong")),
        ("/api/tables", b"{", (422, "not_json")),
        ("/api/tables", b"", (422, "not_json")),
        ("/api/tables", b'{"game": "\xff"}', (400, "not_json")),
        ("/api/replays", b"{}", (422, "not_a_record")),
        ("/healthz", b"", (405, "wrong_method")),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_a_bad_body_is_refused_with_its_cause(server, path, body, refusal):
    assert refused(server.http.post(path, content=body, headers=JSON)) == refusal


def test_a_body_that_never_comes_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as raw:
        raw.sendall(b"POST /api/rules HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        assert raw.recv(12) == b"HTTP/1.1 422"


def test_answers_are_not_held_back_by_nagles_algorithm(server):
    ok(server.http.get("/healthz"))
    connections = list(server.listener.server_state.connections)
    accepted = [each.transport.get_extra_info("socket") for each in connections]
    still_open = [each for each in accepted if each is not None and each.fileno() >= 0]
    assert still_open
    assert all(each.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY) for each in still_open)


def test_a_socket_cannot_send_much(server):
    host = server.open("Aino", {}, {})
    with host.live(padding="x" * limits.MESSAGE_BYTES) as live:
        assert close_code(live) == 1009
    with host.live() as live:
        hear(live)
        pong = json.dumps({"type": "pong"})
        with suppress(ConnectionClosed):
            for _ in range(3 * limits.MESSAGES.burst):
                live.send(pong)
        assert close_code(live) == 4429


def test_a_reader_that_never_reads_holds_nobody_up(start, monkeypatch):
    monkeypatch.setattr("paddlestar.tables.limits.MOVES", 300)
    server = start()
    server.listener.bound.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    host = server.open(BOT, BOT, BOT, wait=True)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    with host.live(connection={"sock": narrow, "max_queue": 1}) as slow, host.live() as quick:
        hear(slow)
        ok(host.post("/start"))
        last = hear(quick, such=lambda snapshot: snapshot["over"])["version"]
        versions = [hear(slow)["version"]]
        while versions[-1] != last:
            versions.append(hear(slow)["version"])
    assert versions == sorted(set(versions))
    assert len(versions) < last / 2


def test_a_password_guards_new_tables_only(start):
    server = start(password="paddle")

    def make(**more):
        return server.http.post("/api/tables", json=TABLE | more)

    assert ok(server.http.get("/api/server"))["password"]
    assert refused(make()) == (403, "password_needed")
    server.open({}, {}, {}, password="paddle").stranger().sit(0, "Bo")
    ok(server.http.post("/api/tables", json=TABLE, headers=OWNER), 201)
    assert [make(password="ä").status_code for _ in range(11)] == [403] * 10 + [429]


def test_behind_a_tunnel_nobody_is_taken_for_the_owner(start):
    server = start(public_url=PUBLIC)
    for host in ("games.example.org", "localhost"):
        headers = {"Host": host, "Origin": "https://games.example.org"}
        about = ok(server.http.get("/api/server", headers=headers))
        assert (about["owner"], about["public_url"]) == (False, f"{PUBLIC}/")
        assert server.http.get("/api/owner/tables", headers=headers).status_code == 403
    near_miss = {"Origin": "https://games.example"}
    assert refused(server.http.get("/", headers=near_miss)) == (403, "foreign_origin")
    assert ok(server.open("Aino", {}, {}).post("/invitation"))["urls"] == [f"{PUBLIC}/"]


def test_each_visitor_to_an_open_server_has_limits_of_their_own(start, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", limits.Rate(2, 1))
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(5, 1))
    monkeypatch.setattr(limits, "CONNECTIONS", limits.Rate(3, 1))
    monkeypatch.setattr(limits, "OPEN_SOCKETS", 2)
    server = start(public_url=PUBLIC)
    greedy = {"X-Forwarded-For": "127.0.0.9"}
    made = [server.http.post("/api/tables", json=TABLE, headers=greedy) for _ in range(3)]
    assert [each.status_code for each in made] == [201, 201, 429]
    assert int(made[-1].headers["retry-after"]) > 0
    asked = [server.http.get("/healthz", headers=greedy) for _ in range(3)]
    assert [each.status_code for each in asked] == [200, 200, 429]
    host = server.open("Aino", {}, {})
    with ExitStack() as stack:
        for _ in range(2):
            hear(stack.enter_context(host.live()))
        assert close_code(stack.enter_context(host.live())) == 4429
    with host.live() as fourth:
        assert close_code(fourth) == 4429


def test_the_files_of_the_page_have_a_limit_of_their_own(start, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(1, 1))
    monkeypatch.setattr(limits, "PAGE_FILES", limits.Rate(3, 1))
    server = start(public_url=PUBLIC)
    paths = ["/main.js"] * 4 + ["/healthz", "/api/tables/main.js"]
    club = {"X-Forwarded-For": "127.0.0.9"}
    answers = [server.http.get(path, headers=club).status_code for path in paths]
    assert answers == [200, 200, 200, 429, 200, 429]


def test_the_owner_shares_the_server_without_a_restart(start):
    server = start()
    host = server.open("Aino", {}, {})
    home_name = {"Host": "table.local"}

    def share(on, headers=OWNER):
        return server.http.post("/api/owner/sharing", json={"on": on}, headers=headers)

    assert refused(share(True, headers={})) == (403, "not_owner")
    assert server.listener.bound.getsockname() == ("127.0.0.1", server.port)
    with host.live() as live:
        assert ok(share(True))["shared"]
        assert server.listener.bound.getsockname() == ("0.0.0.0", server.port)
        ok(httpx.get(server.http.base_url.join("/healthz"), headers=home_name, trust_env=False))
        host.stranger().sit(1, "Bo")
        hear(live, such=lambda snapshot: snapshot["seats"][1]["name"] == "Bo")
    assert ok(share(False))["urls"] == []
    assert server.listener.bound.getsockname() == ("127.0.0.1", server.port)
    assert server.http.get("/healthz", headers=home_name).status_code == 403


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address.")
def test_guests_get_in_only_while_the_server_is_shared(start):
    server = start()
    host = server.open("Aino", {}, {})
    with client(server.port, "127.0.0.2") as other_door:
        guest = host.stranger().at(http=other_door)
        with pytest.raises(httpx.ConnectError):
            guest.look()
        ok(server.http.post("/api/owner/sharing", json={"on": True}, headers=OWNER))
        with guest.sit(1, "Bo").live(1) as live:
            hear(live)
            ok(server.http.post("/api/owner/sharing", json={"on": False}, headers=OWNER))
            assert close_code(live) == 1012
        with pytest.raises(httpx.TransportError):
            guest.look()


def test_a_link_becomes_a_qr_code(server):
    answer = server.http.post("/api/qr", json={"text": "http://localhost/#<script>"})
    assert answer.headers["content-type"] == "image/svg+xml"
    assert "<svg" in answer.text
    assert "script" not in answer.text
    assert refused(server.http.post("/api/qr", json={"text": "x" * 501})) == (422, "field_wrong")
