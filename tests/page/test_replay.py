"""Records: saving one, stepping through it, and playing on from it."""

import json

import pytest
from page.positions import only_end_left, played_by_bots, ready_to_roll
from playwright.sync_api import expect

import paddlestar


def open_file(device, text):
    device.go()
    with device.page.expect_file_chooser() as chooser:
        device.press_button("Open a game from a file")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    chooser.value.set_files(file)


def expect_status(device, text):
    expect(device.page.locator(".status strong")).to_have_text(text)


def test_a_saved_record_replays_to_the_same_position(device):
    game = only_end_left()
    device.sit_down(game)
    device.press_button("Menu")
    with device.page.expect_download() as download:
        device.press_button("Save to a file")
    record = json.loads(download.value.path().read_text("utf-8"))
    assert paddlestar.from_record(record).view() == game.view()
    assert download.value.suggested_filename.startswith("star-")


def test_stepping_and_scrubbing_tell_the_same_story(device):
    open_file(device, json.dumps(only_end_left().record()))
    expect_status(device, "Move 0 of 7")
    for move in range(1, 7):
        device.press_button("Next move")
        expect_status(device, f"Move {move} of 7")
    stepped = device.log()
    assert stepped

    device.page.get_by_role("slider", name="Move").fill("7")
    device.press_button("Previous move")
    expect_status(device, "Move 6 of 7")
    assert device.log() == stepped


def test_a_replay_plays_to_the_winner(device):
    game = played_by_bots("niagara", 2)
    device.sit_down(game)
    device.page.get_by_role("link", name="Watch the replay").click()
    device.page.get_by_role("slider", name="Move").fill(str(len(game.record()["moves"]) - 20))
    device.press_button("Play the replay")
    expect_status(device, f"{['Aino', 'Bertil'][game.winners[0]]} wins!")


def test_playing_on_makes_a_new_table_at_that_move(device):
    record = only_end_left().record()
    open_file(device, json.dumps(record))
    device.page.get_by_role("slider", name="Move").fill("4")
    device.press_button("Play on from here")
    device.press_button("Start the game")
    expect(device.page.locator("[data-move=roll]")).to_be_visible()
    device.table = device.page.url.rpartition("/")[2]
    assert device.moves() == [move for _, move in record["moves"][:4]]


def test_a_damaged_record_says_what_is_wrong(device):
    device.tolerate("status of 4")
    record = only_end_left().record()
    record["moves"][4] = [0, "swim"]
    open_file(device, json.dumps(record))
    expect(device.page.get_by_role("alert")).to_contain_text("swim")


@pytest.mark.parametrize("source", ["table", "file"])
def test_a_replay_keeps_its_place_through_a_reload_back_and_another_language(device, source):
    if source == "table":
        device.sit_down(only_end_left())
        device.go(f"replay/{device.table}")
    else:
        open_file(device, json.dumps(only_end_left().record()))
    device.page.get_by_role("slider", name="Move").fill("4")
    device.page.wait_for_url("**/4")
    device.page.reload()
    expect_status(device, "Move 4 of 7")

    device.press_button("Next move")
    device.page.wait_for_url("**/5")
    device.press_button("Menu")
    device.page.get_by_role("link", name="All games").click()
    expect(device.page.locator(".home")).to_be_visible()
    device.page.go_back()
    expect_status(device, "Move 5 of 7")

    device.press_button("Menu")
    device.page.get_by_role("radio", name="Svenska").click()
    expect_status(device, "Drag 5 av 7")


def test_a_table_from_a_record_has_its_log_its_dice_and_hints(device):
    game = ready_to_roll()
    game.play(0, "roll")
    game.play(None, "die 5")
    open_file(device, json.dumps(game.record()))
    device.page.get_by_role("slider", name="Move").fill("6")
    expect_status(device, "Move 6 of 6")
    so_far = device.log()
    device.press_button("Play on from here")
    device.page.get_by_role("switch", name="hints").check()
    device.press_button("Start the game")
    expect(device.page.get_by_role("button", name="Hint")).to_be_visible()
    assert device.log() == so_far
    assert so_far[-1].endswith("rolls a 5.")
    expect(device.page.locator(".star-dice .roll")).to_have_attribute("data-value", "5")
