"""Web Push (RFC 8030, 8291 and 8292): the one place where the server connects outward."""

import logging
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPusher, WebPushException

from paddlestar.groups import limits
from paddlestar.groups.group import Subscription
from paddlestar.tables.encoding import to_json
from paddlestar.tables.refusals import BadRequestError

# The whole address is matched, so that no two readers of it can find different hosts.
KNOWN_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[\w./?=&%:+~-]{1,2000}",
    re.ASCII,
)
SIGNATURE_SECONDS = 12 * 3600
LONGEST_WAIT = 24 * 3600

logger = logging.getLogger(__name__)


class Message(NamedTuple):
    title: str
    body: str
    address: str  # what a tap opens
    topic: str  # a later message with the same one replaces it


class Answer(NamedTuple):
    is_gone: bool = False  # the browser has given the address up
    wait: float | None = None  # seconds, if the message was not taken and may be sent again


def new_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def check(subscription: Subscription) -> None:
    if not KNOWN_SERVICE.fullmatch(subscription.endpoint):
        raise BadRequestError("unknown_push_service")
    try:
        _encrypted(subscription, b"{}")
    except (WebPushException, ValueError, IndexError) as error:
        raise BadRequestError("bad_push_keys") from error


class Sender:
    """`site` tells a push service who is sending. A test gives a connector to its own service."""

    def __init__(
        self, site: str, connector: Callable[[], aiohttp.BaseConnector] = aiohttp.TCPConnector
    ) -> None:
        self._site = _origin(site)
        self._connector = connector

    @asynccontextmanager
    async def running(self, key: str) -> AsyncIterator[None]:
        self._key = Vapid(Vapid.from_pem(key.encode()).private_key, {"no-strict": True})
        point = self._key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        timeout = aiohttp.ClientTimeout(total=limits.PUSH_SECONDS)
        async with aiohttp.ClientSession(connector=self._connector(), timeout=timeout) as session:
            self._session = session
            yield

    async def send(self, subscription: Subscription, message: Message) -> Answer:
        address = subscription.endpoint
        if not KNOWN_SERVICE.fullmatch(address):
            return Answer(is_gone=True)
        expires = int(time.time()) + SIGNATURE_SECONDS
        headers = self._key.sign({"aud": _origin(address), "sub": self._site, "exp": expires})
        headers |= {"TTL": str(limits.ALERT_SECONDS), "Topic": message.topic, "Urgency": "normal"}
        headers |= {"Content-Encoding": "aes128gcm"}
        body = _encrypted(subscription, to_json(message._asdict()))
        try:
            post = self._session.post(address, data=body, headers=headers, allow_redirects=False)
            async with post as response:
                return _answer(address, response.status, response.headers.get("Retry-After", ""))
        except (aiohttp.ClientError, TimeoutError) as error:
            logger.warning("No answer from %s: %s", _origin(address), type(error).__name__)
            # If it got as far as the service, it may have been passed on, and must not come twice.
            never_sent = isinstance(error, aiohttp.ClientConnectorError)
            return Answer(wait=limits.LOOK_AGAIN_SECONDS if never_sent else None)


def _answer(address: str, status: int, retry_after: str) -> Answer:
    if status in (404, 410):
        return Answer(is_gone=True)
    if status >= 300:
        logger.warning("%s did not take an alert: %d", _origin(address), status)
    if status != 429 and status < 500:
        return Answer()
    asked = int(retry_after) if re.fullmatch(r"[0-9]{1,9}", retry_after) else 0
    return Answer(wait=min(LONGEST_WAIT, max(limits.LOOK_AGAIN_SECONDS, asked)))


def _encrypted(subscription: Subscription, data: bytes) -> bytes:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(data)["body"])


def _origin(address: str) -> str:
    """Without the path, which for a push service is a secret."""
    return f"https://{urlsplit(address).netloc}"
