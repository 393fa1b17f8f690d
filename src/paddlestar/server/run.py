"""Runs the server until it is stopped."""

import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import segno

from paddlestar.errors import PaddlestarError
from paddlestar.extras import needs_extra
from paddlestar.server.addresses import Addresses
from paddlestar.server.app import create_app
from paddlestar.server.awake import StayAwake
from paddlestar.server.first import first_server, local_url
from paddlestar.server.listener import Listener, allow_many_connections, bind, calm_the_collector
from paddlestar.storage.claim import claimed
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.tokens import new_token
from paddlestar.texts import Voice

if TYPE_CHECKING:
    from paddlestar.groups.push import Sender

DEFAULT_PORT = 8951  # one fixed port, since a browser keeps its tokens by address
SHORTEST_OWNER_KEY = 16


def serve(
    port: int | None = None,
    database: str | Path | None = None,
    open_browser: bool = True,
    *,
    share: bool = False,
    public_url: str | None = None,
    password: str | None = None,
    owner_key: str | None = None,
    metrics: bool = False,
    alerts: bool = False,
    backups: Path | None = None,
    or_visit: bool = False,
    voice: Voice | None = None,
) -> None:
    """The port is taken first, so a second server stops before it touches the database.

    With `or_visit`, a Paddlestar that is already running is opened in the browser instead.
    """
    if owner_key is not None and len(owner_key) < SHORTEST_OWNER_KEY:
        raise BadRequestError("short_owner_key", least=SHORTEST_OWNER_KEY)
    addresses, key = Addresses(public_url, share), owner_key or new_token()
    voice, sender = voice or Voice(), _sender(addresses) if alerts else None
    with ExitStack() as held:
        try:
            bound = held.enter_context(bind(DEFAULT_PORT if port is None else port, share))
            addresses.port = bound.getsockname()[1]
            held.enter_context(claimed(database, local_url(addresses.port)))
        except PaddlestarError as refusal:
            if not or_visit or (url := first_server(refusal)) is None:
                raise
            held.close()  # a browser may keep its caller waiting
            print(voice.say("serve.already_running", {"url": url}), flush=True)
            webbrowser.open(url)
            return
        app = create_app(
            database,
            addresses=addresses,
            password=password,
            owner_key=key,
            metrics=metrics,
            sender=sender,
            backups=backups,
        )
        awake = StayAwake(app.state.server.service)
        listener = Listener(
            app, bound, lambda: _welcome(addresses, key, open_browser, voice), awake.check
        )
        addresses.relisten = listener.relisten
        allow_many_connections()
        calm_the_collector()
        with closing(awake), suppress(KeyboardInterrupt):
            listener.run()


def _sender(addresses: Addresses) -> "Sender":
    if addresses.public_url is None or not addresses.public_url.startswith("https:"):
        raise BadRequestError("alerts_need_https")
    with needs_extra("alerts"):
        from paddlestar.groups.push import Sender
    return Sender(addresses.public_url)


def _welcome(addresses: Addresses, owner_key: str, open_browser: bool, voice: Voice) -> None:
    url = local_url(addresses.port)
    owners_url = f"{url}#/?owner={quote(owner_key, safe='')}"
    on_screen = sys.stdout.isatty()  # anywhere else is a log, which must hold no key
    print(voice.say("serve.running", {"url": url}))
    if on_screen:
        print(voice.say("serve.owner", {"url": owners_url}))
    if urls := addresses.urls():
        print(voice.say("serve.shared", {"url": urls[0]}))
        if on_screen:
            segno.make_qr(urls[0]).terminal(compact=True, border=2)
    elif addresses.shared:
        print(voice.say("serve.no_network"))
    sys.stdout.flush()
    if open_browser:  # in a thread, since some browsers keep the caller until they close
        threading.Thread(target=webbrowser.open, args=(owners_url,), daemon=True).start()
