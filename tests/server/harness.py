"""A real server on loopback, in a thread, and the devices that talk to it."""

import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from paddlestar.server.addresses import Addresses
from paddlestar.server.app import create_app
from paddlestar.server.listener import Listener, bind
from paddlestar.tables.randomness import Randomness

PATIENCE = 30
OWNER_KEY = "the-owner-key-of-the-tests"
OWNER = {"Paddlestar-Owner": OWNER_KEY}
BOT = {"bot": "random"}


class Server:
    def __init__(
        self, database, *, seed=1, skipped=0.0, public_url=None, owner_key=OWNER_KEY, **more
    ):
        self.database = database
        self.luck = Randomness(seed)
        self.skipped = skipped
        addresses, ready, bound = Addresses(public_url), threading.Event(), bind(0, shared=False)
        self.app = create_app(
            database,
            randomness=self.luck,
            now=lambda: time.time() + self.skipped,
            addresses=addresses,
            owner_key=owner_key,
            **more,
        )
        self.listener = Listener(self.app, bound, ready.set)
        self.port = addresses.port = bound.getsockname()[1]
        addresses.relisten = self.listener.relisten
        self.service = self.app.state.server.service
        self.http = client(self.port)
        self.thread = threading.Thread(target=self.listener.run, daemon=True)
        self.thread.start()
        assert ready.wait(PATIENCE)

    def stop(self):
        self.http.close()
        self.listener.should_exit = True
        self.thread.join(PATIENCE)

    def open(self, *seats, game="niagara", **more):
        return open_table(self.http, *seats, game=game, **more)

    def gather(self, people=3, **more):
        """A device for each person, the host's first."""
        host = self.open("Aino", *[{}] * (people - 1), **more)
        return [host, *(host.stranger().sit(seat, f"Guest {seat}") for seat in range(1, people))]


@contextmanager
def serving(database, *options, port=0):
    """`paddlestar serve` as a process, which is killed at the end with no chance to tidy up."""
    command = [sys.executable, "-m", "paddlestar", "serve", "--port", str(port), "--no-browser"]
    command += ["--db", str(database), "--owner-key", OWNER_KEY, *options]
    output = []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            output.append(process.stdout.readline())
            with client(re.search(r"http://localhost:(\d+)", output[0])[1]) as http:
                yield http, output
        finally:
            process.kill()
            output.append(process.stdout.read())  # it ends only once the workers have gone too


def client(port, loopback="127.0.0.1"):
    url = f"http://{loopback}:{port}"
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)


def open_table(http, *seats, **more):
    seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
    made = ok(http.post("/api/tables", json={"seats": seats, **more}), 201)
    return Device(http, made["id"], made["token"])


class Device:
    def __init__(self, http, table, token=None):
        self.http, self.table, self.token = http, table, token
        self.path = f"/api/tables/{table}"

    def stranger(self):
        return Device(self.http, self.table)

    def at(self, *, http=None, table=None):
        """The same token, after a restart or at a rematch."""
        return Device(http or self.http, table or self.table, self.token)

    def request(self, method, route="", headers=None, **more):
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(method, self.path + route, headers=token | (headers or {}), **more)

    def get(self, route="", **query):
        return self.request("GET", route, params={k: v for k, v in query.items() if v is not None})

    def post(self, route, **body):
        json_type = {"Content-Type": "application/json"}
        return self.request("POST", route, json_type, content=json.dumps(body))

    def join(self, route, **body):
        self.token = ok(self.post(route, **body))["token"]
        return self

    def sit(self, seat, name, **more):
        return self.join(f"/seats/{seat}", name=name, **more)

    def look(self, seat=None):
        return ok(self.get(seat=seat))

    def decision(self, seat):
        return eventually(lambda: self.look(seat)["decision"])

    def send(self, seat, decision, move):
        return self.post("/moves", seat=seat, decision=decision["id"], move=move)

    def play(self, seat, move=None):
        """Waits for the seat's decision, plays that move or the first, and gives the decision."""
        decision = self.decision(seat)
        ok(self.send(seat, decision, move or decision["legal"][0]))
        return decision

    def moves(self):
        return ok(self.get("/record"))["moves"]

    def events(self, kind=None):
        events, after = [], 0
        while after is not None:
            page = ok(self.get("/events", after=after))
            events, after = events + page["events"], page["next"]
        return [event for event in events if kind in (None, event["kind"])]

    @contextmanager
    def live(self, seat=None, connection=None, **more):
        url = str(self.http.base_url.join(f"{self.path[1:]}/live")).replace("http", "ws", 1)
        with connect(url, proxy=None, close_timeout=0.1, **(connection or {})) as socket:
            with suppress(ConnectionClosed):  # then the next read says why
                socket.send(json.dumps({"token": self.token, "seat": seat, **more}))
            yield socket


def hear(socket, kind="snapshot", such=lambda message: True):
    deadline = time.monotonic() + PATIENCE
    while True:
        message = json.loads(socket.recv(deadline - time.monotonic()))
        if message["type"] == kind and such(message):
            return message


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket, kind="nothing")
    return closed.value.rcvd.code


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response):
    """The status and the code, once the refusal is known to have its shape and its words."""
    error = response.json()["error"]
    assert set(error) == {"code", "message", "args"}
    assert not error["message"].startswith("error.")
    return response.status_code, error["code"]


def eventually(question):
    deadline = time.monotonic() + PATIENCE
    while not (answer := question()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return answer
