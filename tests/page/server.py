"""The real server, in a thread on a loopback port, with chance that a test can script."""

import json
import socket
import threading
import time
from http.client import HTTPConnection

import uvicorn

from paddlestar.server.addresses import Addresses
from paddlestar.server.app import create_app
from paddlestar.tables.randomness import Randomness

PATIENCE = 30  # seconds, for a busy machine
OWNER_KEY = "the-key-of-the-owner"
HOME_NAME = "table.lan"  # the browser maps it to loopback, and still counts it as insecure


class HomeAddresses(Addresses):
    """Shares by a name that leads to loopback, so that a test never listens anywhere else."""

    async def share(self, on):
        self.shared = on

    def urls(self):
        home = [f"http://{HOME_NAME}:{self.port}/"] if self.shared else []
        return [self.public_url] if self.public_url else home


class Server:
    def __init__(self, database, seed=1):
        self.database = database
        self.luck = Randomness(seed)
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def home_url(self):
        return f"http://{HOME_NAME}:{self.port}/"

    def start(self, public_url=None, **options):
        """After `stop`, it comes back at the same address, and no longer shared."""
        listening = socket.create_server(("127.0.0.1", self.port))
        self.port = listening.getsockname()[1]
        self.addresses = HomeAddresses(public_url)
        self.addresses.port = self.port
        app = create_app(
            self.database,
            randomness=self.luck,
            addresses=self.addresses,
            owner_key=OWNER_KEY,
            **options,
        )
        self.service = app.state.server.service
        config = uvicorn.Config(self.wrap(app), log_config=None, timeout_graceful_shutdown=2)
        self.uvicorn = uvicorn.Server(config)
        self.thread = threading.Thread(target=self.uvicorn.run, args=([listening],), daemon=True)
        self.thread.start()
        deadline = time.monotonic() + PATIENCE
        while not self.uvicorn.started:
            assert self.thread.is_alive()
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def wrap(self, app):
        return app

    def stop(self):
        self.uvicorn.should_exit = True
        self.thread.join(PATIENCE)

    def restart(self, **options):
        self.stop()
        self.start(**options)

    def game(self, table):
        """With its secrets, which no route gives."""
        return self.service.rooms[table].table.game.copy()

    def script(self, *outcomes):
        """The next outcomes of chance, such as "die 3". After them, chance is seeded."""
        self.luck.script.extend(outcomes)

    def ask(self, path, body=None, token=None, owner=False):
        """A GET or, with a body, a POST, which must succeed."""
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if owner:
            headers["Paddlestar-Owner"] = OWNER_KEY
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, f"/api/{path}", sent, headers)
            response = connection.getresponse()
            answer = json.load(response)
        finally:
            connection.close()
        assert response.status < 300, answer
        return answer
