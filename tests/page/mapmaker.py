"""Someone who draws a map in the editor."""

import json
import math

TO_SCREEN = """(surface, [x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(surface.querySelector("svg").getScreenCTM());
    return [at.x, at.y];
}"""
SUMMER = {
    "Jetty": (210, 520),
    "Sauna": (330, 330),
    "Old Well": (400, 560),
    "Pine Hill": (520, 400),
    "Lighthouse": (560, 200),
    "Meadow": (590, 620),
    "Smithy": (720, 470),
    "Cove": (400, 740),
    "Cliffs": (740, 290),
    "Skär": (1060, 300),
    "Gull Rock": (1120, 480),
    "Seal Rock": (960, 770),
}
SUMMER_SHORES = [(490, 460, 330, 340), (1085, 390, 120, 185), (960, 770, 85, 65)]


class Mapmaker:
    """Points are the sheet's own."""

    def __init__(self, device):
        self.device, self.page = device, device.page
        self.surface = self.page.locator(".map-surface")

    def begin(self, way):
        self.device.go("map/star")
        self.device.press(self.page.get_by_role("button", name=way))

    def take(self, tool):
        self.device.press(self.page.locator(".tools").get_by_role("button", name=tool))

    def tap(self, point):
        self.device.press_at(*self.surface.evaluate(TO_SCREEN, point))

    def drag(self, points):
        first, *rest = [self.surface.evaluate(TO_SCREEN, point) for point in points]
        if self.device.touch:
            fingers = self.device.context.new_cdp_session(self.page)
            for kind, at in [("Start", first), *[("Move", at) for at in rest], ("End", None)]:
                touches = [{"x": at[0], "y": at[1]}] if at else []
                event = {"type": f"touch{kind}", "touchPoints": touches}
                fingers.send("Input.dispatchTouchEvent", event)
        else:
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for at in rest:
                self.page.mouse.move(*at)
            self.page.mouse.up()

    def draw_island(self, x, y, across, down, points=20):
        angles = [2 * math.pi * step / points for step in range(points)]
        reaches = [(a, 1 + 0.07 * math.sin(5 * a) + 0.05 * math.cos(8 * a + x)) for a in angles]
        self.drag([(x + r * across * math.cos(a), y + r * down * math.sin(a)) for a, r in reaches])

    def put(self, places):
        self.take("Places")
        for name, point in places.items():
            self.tap(point)
            self.page.keyboard.insert_text(name)
            self.page.keyboard.press("Enter")

    def join(self, tool, *pairs):
        self.take(tool)
        for one, other in pairs:
            self.tap(one)
            self.tap(other)

    def verdict(self):
        self.page.locator(".map-bench[data-checking=false]").wait_for()
        return self.page.locator(".map-bench .messages").inner_text()

    def kept(self, part="drawn"):
        maps = json.loads(self.page.evaluate("localStorage.getItem('paddlestar.maps')"))
        return maps[self.page.url.rpartition("/")[2]].get(part)

    def draw_summer_island(self, points=20):
        """Twelve places on three islands, on a wide sheet."""
        self.begin("Draw a coast")
        self.surface.wait_for()
        for shore in SUMMER_SHORES:
            self.draw_island(*shore, points)
        self.put(SUMMER)
        self.device.press_button("Suggest routes")
        news = self.page.get_by_text("routes were added")
        news.wait_for()
        self.verdict()
        assert news.is_visible()  # also after the check
        self.page.get_by_label("The map's name").fill("Summer island")
