"""Paddlestar on Windows's Python, of the version that the launchers use."""

import json
import os
import re
import socket
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest
from server.harness import (
    OWNER,
    OWNER_KEY,
    PATIENCE,
    client,
    hear,
    ok,
    open_table,
    serving,
)
from wine.paths import ROOT, on_windows

from paddlestar import from_record, lab

PADDLESTAR = ("-m", "paddlestar")
ON_ASYNCIOS_LOOP = """
from paddlestar.cli.main import main
from paddlestar.server import listener
listener.LOOP = "asyncio"
main()
"""
REQUEST = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
GAME_SECONDS = 600


class Windows:
    def __init__(self, python, folder):
        self.python, self.folder = python, folder

    def start(self, *arguments):
        variables = {"WINEPATH": on_windows(self.python, self.python / "Library/bin")}
        variables["PYTHONDONTWRITEBYTECODE"] = ""  # or each start would compile every library
        variables["PYTHONPATH"] = on_windows(ROOT / "src")
        return subprocess.Popen(
            ["wine", self.python / "python.exe", *arguments],
            cwd=self.folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
        )

    def run(self, *arguments, status=0):
        process = self.start(*arguments)
        output, _ = process.communicate(timeout=GAME_SECONDS)
        assert process.returncode == status, output
        return output

    @contextmanager
    def serving(self, *program, complaint=None):
        """Unless a complaint is expected, the server must print nothing but its address."""
        options = ["--port", "0", "--no-browser", "--db", "tables.db", "--owner-key", OWNER_KEY]
        process = self.start(*(program or PADDLESTAR), "serve", *options)
        try:
            line = process.stdout.readline()
            address = re.search(r"http://localhost:(\d+)", line)
            assert address, line
            with client(address[1]) as http:
                yield http
        finally:
            process.kill()
            output, _ = process.communicate(timeout=PATIENCE)  # so its workers have gone too
        assert complaint in output if complaint else output == "", output


@pytest.fixture
def windows(wine_home, tmp_path):
    folder = tmp_path / "Äidin pelit"
    folder.mkdir()
    return Windows(wine_home / "python", folder)


def visit(http):
    return socket.create_connection((http.base_url.host, http.base_url.port), PATIENCE)


def abort_connections(http):
    """Each is reset at once: before, during or after its request."""
    for number in range(300):
        with suppress(ConnectionResetError), visit(http) as visitor:
            visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            visitor.sendall(REQUEST[: number % 3 * 20])
        time.sleep(0.01)


def is_answered(visitor):
    visitor.sendall(REQUEST)
    return visitor.recv(12) == b"HTTP/1.1 200"


def test_it_is_windows_python_of_the_named_version(windows):
    named = (ROOT / ".python-versions").read_text().split()[-1]
    answer = windows.run("-c", "import sys; print(sys.platform, sys.version)")
    assert answer.startswith(f"win32 {named}.")


def test_a_game_with_a_hard_bot_is_served_to_its_end_and_backed_up(windows):
    with windows.serving() as http:
        host = open_table(http, "Äiti", {"bot": "hard"}, {"bot": "normal"}, game="niagara")
        deadline = time.monotonic() + GAME_SECONDS
        with host.live(seat=0) as live:
            while not (seen := hear(live))["over"]:
                assert time.monotonic() < deadline
                if seen["decision"] and (decision := host.look(0)["decision"]):
                    ok(host.send(0, decision, decision["legal"][0]))
        assert seen["winners"]
        assert host.events("bot_failed") == []
        record = ok(host.get("/record"))
        assert list(from_record(record).winners) == seen["winners"]
        windows.run(*PADDLESTAR, "backup", "copy.db", "--db", "tables.db")
    with serving(windows.folder / "copy.db") as (http, _):
        assert ok(host.at(http=http).get("/record")) == record


def test_a_study_with_two_workers_gives_the_same_figures_as_here(windows):
    study = ["star:classic", "--players", "3", "--games", "60", "--workers", "2", "--json"]
    figures = json.loads(windows.run(*PADDLESTAR, "lab", "run", *study))
    assert figures["games"] == 60
    assert figures == json.loads(json.dumps(lab.run("star:classic", 3, 60).summary))


def test_the_server_outlives_aborted_connections(windows):
    with windows.serving() as http:
        abort_connections(http)
        assert http.get("/").status_code == 200


def test_asyncios_own_loop_does_not(windows):
    """When this fails, Python may have been mended, and server/windows_loop.py can go."""
    with (
        windows.serving("-c", ON_ASYNCIOS_LOOP, complaint="Accept failed on a socket") as http,
        pytest.raises(ConnectionRefusedError),
    ):
        abort_connections(http)


def test_the_server_holds_more_connections_than_select_could(windows):
    with windows.serving() as http, ExitStack() as stack:
        assert all(is_answered(stack.enter_context(visit(http))) for _ in range(600))


def test_a_second_start_is_told_that_the_port_is_in_use(windows):
    with windows.serving() as http:
        port = str(http.base_url.port)
        message = windows.run(*PADDLESTAR, "--port", port, "--no-browser", status=2)
    assert f"Port {port} is already in use" in message


def test_the_server_listens_again_when_sharing_begins_and_ends(windows):
    with windows.serving() as http:
        for on in (True, False):
            ok(http.post("/api/owner/sharing", json={"on": on}, headers=OWNER))
            with visit(http) as visitor:
                assert is_answered(visitor)


def test_windows_agrees_to_stay_awake(windows):
    script = "from wakepy import keep\nwith keep.running() as mode: print(mode.active_method)"
    assert windows.run("-c", script) == "SetThreadExecutionState\n"
