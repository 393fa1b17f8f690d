"""From where, and by which names, the server can be reached."""

import re
from collections.abc import Awaitable, Callable, Iterable
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from paddlestar.errors import brief
from paddlestar.tables.refusals import BadRequestError, ConflictError

# Names that nobody on the internet can own, and so cannot point at this machine.
HOME_ENDINGS = (".local", ".lan", ".home.arpa", ".internal")
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|tap|wg|zt)|virtual|vpn|tailscale|wsl",
    re.IGNORECASE,
)


class Addresses:
    def __init__(self, public_url: str | None = None, shared: bool = False) -> None:
        self.public_url = None if public_url is None else _checked_url(public_url)
        self.shared = shared
        self.port: int | None = None
        self.relisten: Callable[[bool], Awaitable[None]] | None = None  # `serve` fills these in

    @property
    def is_open(self) -> bool:
        """Whether other machines can get here."""
        return self.shared or self.public_url is not None

    async def share(self, on: bool) -> None:
        if self.relisten is None:
            raise ConflictError("cannot_share")
        await self.relisten(on)
        self.shared = on

    def urls(self) -> list[str]:
        """Where guests can find the page, the likeliest first."""
        public = [] if self.public_url is None else [self.public_url]
        addresses = home_addresses(ifaddr.get_adapters()) if self.shared else []
        return public + [f"http://{address}:{self.port}/" for address in addresses]

    def knows_host(self, host: str) -> bool:
        """Another site's name must not work here, or it could read our answers as its own."""
        name, is_unmistakable = _read_host(host)
        if is_unmistakable:
            return True
        if self.public_url is not None and name == urlsplit(self.public_url).hostname:
            return True
        return self.shared and bool(name) and ("." not in name or name.endswith(HOME_ENDINGS))

    def knows_origin(self, origin: str, host: str) -> bool:
        if origin in (f"http://{host}", f"https://{host}"):
            return True
        return self.public_url is not None and self.public_url.startswith(f"{origin}/")


def home_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's addresses, with the one that a phone on its Wi-Fi would use first."""
    ranked = []
    for adapter in adapters:
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = IPv4Address(text)
            if not address.is_loopback and not address.is_link_local:
                virtual = bool(VIRTUAL_ADAPTER.search(adapter.nice_name))
                unusual = (not text.startswith("192.168."), not text.startswith("10."))
                ranked.append((virtual, not address.is_private, unusual, text))
    return [text for *_, text in sorted(ranked)]


@lru_cache(maxsize=64)  # every request asks
def _read_host(host: str) -> tuple[str, bool]:
    """Its name, and whether no other site could have that name."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return "", False
    return name, name == "localhost" or name.endswith(".localhost") or _is_address(name)


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _checked_url(url: str) -> str:
    """As a browser would write it, with a closing slash."""
    try:
        parts = urlsplit(url.strip())
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        name = (parts.hostname or "").encode("idna").decode()
        port = "" if parts.port in (None, usual_port) else f":{parts.port}"
    except (KeyError, ValueError) as error:
        raise BadRequestError("bad_public_url", url=brief(url)) from error
    if not name or parts.username or parts.query or parts.fragment:
        raise BadRequestError("bad_public_url", url=brief(url))
    host = f"[{name}]" if ":" in name else name
    return f"{parts.scheme}://{host}{port}{parts.path.rstrip('/')}/"
