"""Inventions are made and played with no server."""

import pytest
from page.inventor import open_editor, turn_to
from page.player import take_a_decision

pytestmark = pytest.mark.slow


def test_event_cards_are_added_and_drawn_in_niagara(visit):
    device = visit()
    open_editor(device, "niagara/swedish")
    turn_to(device, "Invent")
    device.press_button("Event cards")
    device.page.get_by_text("The deck has 2 of this card").first.wait_for()
    device.press_button("Done")
    device.press_button("Start the game")
    device.rest()
    device.notice_table()
    while not any(move.startswith("draw custom_") for move in device.moves()):
        assert take_a_decision(device), "the game ended with no card drawn"
    assert take_a_decision(device)
