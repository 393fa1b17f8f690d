"""Someone who taps everything twice."""

import time
from itertools import cycle

from page.device import Device

TIME_TO_LOOK = 0.45  # seconds from a second tap to the next that is meant
REPEATS = "([x, y]) => document.elementFromPoint(x, y).closest('[data-repeats]') !== null"


class Clumsy(Device):
    """Taps again at the same spot, whatever has come there meanwhile."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, real_time=True, **options)
        self.screen = self.context.new_cdp_session(self.page)
        self.gaps = cycle([0.12, 0.29, 0.04])
        self.last_tap = self.doubled = 0

    def press(self, locator):
        locator.tap(trial=True)
        box = locator.bounding_box()
        self.press_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press_at(self, x, y):
        self.page.wait_for_timeout(1000 * max(0, self.last_tap + TIME_TO_LOOK - time.time()))
        repeats, began = self.page.evaluate(REPEATS, [x, y]), time.time()
        self._touch(x, y, began)
        if not repeats:
            gap = next(self.gaps)
            self.page.wait_for_timeout(1000 * gap)
            self._touch(x + 3, y + 2, began + gap)
            self.doubled += 1

    def _touch(self, x, y, when):
        """Stamped, as a touch screen's are, so that a busy machine does not widen the gap."""
        for kind, points in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]:
            event = {"type": kind, "touchPoints": points, "timestamp": when}
            self.screen.send("Input.dispatchTouchEvent", event)
        self.last_tap = when
