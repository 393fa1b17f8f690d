"""A stylesheet stays when its screen has gone, so none may reach into a table."""

from pathlib import Path

import pytest
from page.positions import played_by_bots

import paddlestar

WEB = Path(paddlestar.__file__).with_name("web")
MOVED_BY = """async (sheets) => {
    const { loadStyles } = await import("./net/files.js");
    await document.fonts.ready;
    const parts = [...document.querySelectorAll(".scene :not(svg *)")];
    const box = (part) => JSON.stringify(part.getBoundingClientRect());
    const before = parts.map(box);
    await Promise.all(sheets.map(loadStyles));
    const moved = parts.filter((part, index) => box(part) !== before[index]);
    return moved.map((part) => part.classList.value);
}"""


@pytest.mark.parametrize("game", ["niagara", "star"])
def test_the_styles_of_other_screens_move_nothing_at_a_table(open_device, game):
    device = open_device(reduced_motion="reduce")
    device.sit_down(played_by_bots(game, 3, moves=40))
    sheets = [sheet.relative_to(WEB).as_posix() for sheet in sorted(WEB.rglob("*.css"))]
    sheets.remove("styles/too-old.css")  # it has a page of its own
    linked = device.page.content()
    assert device.page.evaluate(MOVED_BY, [each for each in sheets if each not in linked]) == []
