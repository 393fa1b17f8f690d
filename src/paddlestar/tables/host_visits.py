"""When each table's host was last heard from. It outlasts the table's room, but is not stored."""

from collections import OrderedDict

from paddlestar.tables import limits


class HostVisits:
    def __init__(self) -> None:
        self._latest: OrderedDict[str, float] = OrderedDict()
        self._forgotten = 0.0  # any host that is not listed may have been here until then

    def note(self, table_id: str, time: float) -> None:
        self._latest[table_id] = time
        self._latest.move_to_end(table_id)
        if len(self._latest) > limits.HOST_VISITS:
            _, self._forgotten = self._latest.popitem(last=False)

    def latest(self, table_id: str) -> float:
        return self._latest.get(table_id, self._forgotten)
