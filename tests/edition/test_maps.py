"""A map goes from the device that drew it to any other."""

import json

import pytest
from page.device import PHONE
from page.mapmaker import SUMMER, Mapmaker
from page.player import play_to_the_end
from page.server import Server

pytestmark = pytest.mark.slow


def play(device, route):
    device.go(route)
    device.press_button("Start the game")
    device.rest()
    device.notice_table()
    assert set(
        device.page.locator(".star-poster .label").evaluate_all(
            "all => all.map(it => it.dataset.place)"
        )
    ) == {name.lower().replace(" ", "-").replace("ä", "a") for name in SUMMER}
    play_to_the_end(device)
    assert device.snapshot()["winners"]
    device.page.get_by_text("never on this map").wait_for()
    return device.server.ask(f"tables/{device.table}/record")


def test_a_map_is_drawn_shared_and_played_to_the_end_elsewhere(open_device, visit, tmp_path):
    author = open_device(owner=True)
    maker = Mapmaker(author)
    maker.draw_summer_island()
    assert "12 places" in maker.verdict()
    author.press_button("Finish")
    author.press_button("Share a link")
    route = (
        author.page.get_by_role("dialog", name="Share a link")
        .locator("input")
        .input_value()
        .partition("#/")[2]
    )

    visitor = visit()
    records = [play(open_device(size=PHONE), route), play(visitor, route)]

    stranger = Server(tmp_path / "other.db")
    stranger.start()
    try:
        for record in records:
            reader = open_device(url=stranger.url)
            reader.go()
            with reader.page.expect_file_chooser() as chooser:
                reader.press(reader.page.locator("footer button").first)
            file = {
                "name": "game.json",
                "mimeType": "application/json",
                "buffer": json.dumps(record).encode(),
            }
            chooser.value.set_files(file)
            reader.page.locator(".star-poster [data-place=lighthouse]").wait_for()
            reader.page.goto("about:blank")
    finally:
        stranger.stop()


def test_the_editor_works_with_no_server(visit, site):
    assert "land-50m.json" not in (site / "service-worker.js").read_text("utf-8")
    maker = Mapmaker(visit())
    maker.begin("A part of the world")
    maker.device.press_button("Use this part")
    maker.put({"A": (300, 800), "B": (500, 750), "C": (700, 800), "D": (550, 400), "E": (150, 580)})
    maker.device.press_button("Suggest routes")
    maker.page.get_by_text("can be played").wait_for()
    assert maker.kept("settled")["sea_lanes"]
