"""Someone who plays Star of Africa through the page, and positions for them to play from."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

from page.canoeist import by_keyboard
from page.device import people

import paddlestar

TRANSCRIPTS = Path(__file__).parents[1] / "transcripts"
OPENED_FIRST = ("fly", "hijack", "bomb", "milou", "bet", "morph")
CHANGE_TABLE = """async ({ id, token }) => {
    (await import("./device/tables.js")).keepTable(id, { token });
    location.hash = `#/table/${id}`;
}"""


@cache
def transcripts():
    files = sorted(TRANSCRIPTS.glob("star-*.jsonl.gz"))
    return [
        json.loads(line)
        for file in files
        for line in gzip.decompress(file.read_bytes()).splitlines()
    ]


def begin(transcript, steps=0):
    game = paddlestar.new_game(
        "star", transcript["players"], transcript["preset"], transcript["settings"]
    )
    for step in transcript["steps"][:steps]:
        game.play(step.get("seat"), step["move"])
    return game


def choosing(pattern):
    """The transcripts' earliest position in which a person may make such a move, and the move."""
    matches = re.compile(pattern).fullmatch
    found, within = None, None
    for transcript in transcripts():
        for index, step in enumerate(transcript["steps"][:within]):
            legal = step.get("legal", [])
            is_choice = len(legal) > 1 or legal in (["roll"], ["end"])
            if is_choice and (moves := list(filter(matches, legal))):
                found, within = (transcript, moves[-1]), index
                break
    transcript, move = found
    return begin(transcript, within), move


class Traveller:
    """Makes each move as a person would, with a mouse or a finger."""

    def __init__(self, device):
        self.device, self.page = device, device.page

    def sit_down(self, game):
        """Goes from one table to the next within the page, which is quicker than loading it."""
        device = self.device
        if device.table is None:
            device.sit_down(game)
            return
        made = device.server.ask("tables", {"record": game.record(), "seats": people(game.players)})
        device.table, device.token = made["id"], made["token"]
        left = self.page.query_selector(".scene")
        self.page.evaluate(CHANGE_TABLE, made)
        left.wait_for_element_state("hidden")
        device.rest()

    def wait_to_be_asked(self):
        """Chance and forced moves come by themselves, a version at a time."""
        asking = self.page.locator(".scene:is([data-state=deciding], [data-state=over])")
        return asking.get_attribute("data-state")

    def make(self, move):
        before = self.device.version
        verb, word, *_ = [*move.split(), ""]
        if verb in OPENED_FIRST:
            self.press(self.button(f'[data-opens="{verb}"]'))
        if verb == "bet":
            self.slide_to(move)
        target = self.page.locator(f'.star-target:is([data-space="{word}"], [data-move="{move}"])')
        if target.count():
            self.point_at(target, move)
        else:
            self.press(self.button(f'[data-move="{move}"]'))
        return self.device.rest(after=before)

    def button(self, selector):
        """Looks under "More" if it has to."""
        button = self.page.locator(selector)
        if not button.count():
            self.press(self.page.locator('[data-opens="more"]'))
        return button

    def press(self, locator):
        self.device.press(locator)

    def point_at(self, target, move):
        """A note with a button may come first: for a finger, or at a space with two moves."""
        before = self.device.version
        self.tap(target)
        button = f'.action.considered[data-move="{move}"]'
        played = f'.scene:not([data-state=deciding][data-version="{before}"])'
        if self.page.locator(f"{button}, {played}").first.get_attribute("data-move"):
            self.press(self.page.locator(button))

    def tap(self, target, beside=0):
        """At its middle, whatever lies on top there, or that many pixels to the right of it."""
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2 + beside, box["y"] + box["height"] / 2
        self.device.press_at(x, y)

    def slide_to(self, move):
        self.page.locator("[type=range]").fill(str(int(move.split()[1]) // 100 - 1))


class Typist(Traveller):
    """Makes each move with Tab and Enter alone."""

    def press(self, locator):
        by_keyboard(self.device)(locator)

    def tap(self, target, beside=0):
        self.press(target)

    def slide_to(self, move):
        """The slider has the focus as soon as it is opened."""
        for _ in range(int(move.split()[1]) // 100 - 1):
            self.page.keyboard.press("ArrowRight")
