"""A whole visit comes to the same, with every tap doubled or each kind of request lost once."""

import re
from urllib.parse import urlsplit

import pytest
from page.clumsy import Clumsy
from page.outing import LOOK, careful_outing, outing


def test_a_second_tap_never_does_a_second_thing(browser, open_device):
    device = open_device(kind=Clumsy, **LOOK)
    assert outing(device) == careful_outing(browser)
    assert device.doubled > 50


def kind_of(request):
    """A route of the server, or a type of file on one screen."""
    path = urlsplit(request.url).path
    if path.startswith("/api/"):
        return request.method, re.sub(r"(?<=/tables/)\w+", "*", path)
    screen = [*urlsplit(request.frame.url).fragment.split("/"), ""][1]
    return path.rpartition(".")[2], screen


@pytest.mark.parametrize("lost", ["request", "answer"])
def test_one_lost_request_never_strands_anyone(browser, open_device, lost):
    device = open_device(**LOOK)
    device.tolerate("net::ERR_FAILED", "409 (Conflict)")
    dropped, loads, sockets = set(), [], []

    def drop_the_first(route):
        request = route.request
        if request.is_navigation_request():
            loads.append(request.url)
        elif not request.url.endswith("/boot.js") and kind_of(request) not in dropped:
            dropped.add(kind_of(request))
            if lost == "answer":
                route.fetch()
            return route.abort()
        return route.continue_()

    def drop_the_first_socket(socket):
        sockets.append(socket.url)
        socket.close() if sockets.count(socket.url) == 1 else socket.connect_to_server()

    device.page.route("**/*", drop_the_first)
    device.page.route_web_socket("**/live", drop_the_first_socket)
    assert outing(device) == careful_outing(browser)
    assert len(loads) == 1
    at_a_table = ["", "/moves", "/take-backs", "/lobby", "/start", "/rules", "/events", "/record"]
    assert {path for _, path in dropped} >= {f"/api/tables/*{route}" for route in at_a_table}
    assert {("POST", "/api/tables"), ("js", ""), ("js", "new"), ("css", "table")} <= dropped
