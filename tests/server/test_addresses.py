import pytest
from ifaddr import IP, Adapter

from paddlestar import PaddlestarError
from paddlestar.server.addresses import Addresses, home_addresses


def test_the_likeliest_address_comes_first():
    machine = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
        "wlan1": ("fe80::1", 0, 0),
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in machine.items()]
    assert home_addresses(adapters) == ["192.168.1.20", "10.0.0.5", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HTTPS://Games.Example.org:443", "https://games.example.org/"),
        ("http://pöytä.example:8080/a/", "http://xn--pyt-sla1g.example:8080/a/"),
        ("http://[::1]:81", "http://[::1]:81/"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(typed, meant):
    assert Addresses(typed).public_url == meant


@pytest.mark.parametrize("url", ["example.org", "ftp://a", "https://", "http://a:x", "http://a/?b"])
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(PaddlestarError, match="must look like"):
        Addresses(url)
