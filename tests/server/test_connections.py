"""The server goes on accepting connections. scripts/wine tries the same on Windows's own loop."""

import asyncio
import errno
import resource
import socket
from contextlib import ExitStack, contextmanager

import pytest
from server.harness import PATIENCE, serving

from paddlestar.server import windows_loop
from paddlestar.server.listener import allow_many_connections


@contextmanager
def open_files(soft):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


def test_a_server_that_starts_with_the_limit_of_macos_answers_400_connections(tmp_path):
    with ExitStack() as stack:
        with open_files(256):
            http, _ = stack.enter_context(serving(tmp_path / "tables.db"))
        address = (http.base_url.host, http.base_url.port)
        for _ in range(400):
            visitor = stack.enter_context(socket.create_connection(address, PATIENCE))
            visitor.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert visitor.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize(
    ("limits", "asked"),
    [
        ((256, resource.RLIM_INFINITY), [(10_240, resource.RLIM_INFINITY)]),
        ((256, 4096), [(4096, 4096)]),
        ((20_000, 20_000), []),
        ((resource.RLIM_INFINITY, resource.RLIM_INFINITY), []),
    ],
)
def test_the_limit_is_raised_as_far_as_it_may_be_and_never_lowered(monkeypatch, limits, asked):
    calls = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits)
    monkeypatch.setattr(resource, "setrlimit", lambda _, wanted: calls.append(wanted))
    allow_many_connections()
    assert calls == asked


def windows_error(number):
    error = OSError(errno.EINVAL, "Windows says no")
    error.winerror = number
    return error


def accept_after(listener, *errors):
    waiting = list(errors)

    async def accept(_listener):
        if waiting:
            raise waiting.pop(0)
        return "the next visitor"

    return asyncio.run(windows_loop.accept_next(accept, listener))


def test_on_windows_visitors_who_leave_are_passed_over_in_silence(caplog):
    errors = [windows_error(59), windows_error(64), ConnectionResetError()]
    with socket.socket() as listener:
        assert accept_after(listener, *errors) == "the next visitor"
    assert caplog.messages == []


def test_on_windows_another_failure_is_reported_and_tried_again(caplog, monkeypatch):
    monkeypatch.setattr(windows_loop, "RETRY_SECONDS", 0)
    with socket.socket() as listener:
        assert accept_after(listener, windows_error(10055)) == "the next visitor"
    assert caplog.messages == ["A connection could not be accepted: [Errno 22] Windows says no"]


def test_on_windows_a_closed_listener_is_not_tried_again():
    listener = socket.socket()
    listener.close()
    with pytest.raises(OSError, match="Windows says no"):
        accept_after(listener, windows_error(64))
