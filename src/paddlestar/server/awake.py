"""Keeps the computer from going to sleep while people play. It sees no keys or mouse from them."""

import threading
from contextlib import suppress
from math import inf

from paddlestar.tables.service import TableService

BREAK_SECONDS = 30 * 60  # a pause in a game, during which all the phones may lock


class StayAwake:
    def __init__(self, service: TableService) -> None:
        self._hall = service
        self._last_played = -inf
        self._release: threading.Event | None = None

    def check(self) -> None:
        """A page that is left open is not play, and nor are bots that nobody watches."""
        changes = [room.log.table.time for room in self._hall.rooms.values() if room.watchers]
        self._last_played = max([self._last_played, *changes])
        if self._hall.now() - self._last_played >= BREAK_SECONDS:
            self.close()
        elif self._release is None:
            self._release = threading.Event()
            threading.Thread(target=_hold, args=(self._release,), daemon=True).start()

    def close(self) -> None:
        if self._release is not None:
            self._release.set()
            self._release = None


def _hold(release: threading.Event) -> None:
    """wakepy can block for seconds, and must be entered and left in the same thread."""
    from wakepy import keep

    # A server has no desktop to ask, and a desktop may be gone by the time of the release.
    with suppress(RuntimeError), keep.running(on_fail="pass"):
        release.wait()
