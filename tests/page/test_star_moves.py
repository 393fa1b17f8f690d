"""Every kind of move in the two Star rulebooks is made through the page."""

from itertools import combinations

import pytest
from page.device import PHONE
from page.traveller import Traveller, Typist, begin, choosing, transcripts

CLASSIC = ["start .*", "roll", "sail", "deck", "fly .*", "buy", "try", "stay", "go .*", "end"]
CHARACTERS = [
    *["pick .*", "roll boost", "sail boost", "hijack .*", "exit .*", "via congo", "shortcut .*"],
    *["shoot", "fire", "fire far", "fire sure", "keep first", "keep second", "milou .*"],
]
PLACES_AND_MISCHIEF = ["morph .*", "convert", "praise", "train .*", "bet [2-9]00", "bomb .*"]
KINDS = CLASSIC + CHARACTERS + PLACES_AND_MISCHIEF

# Cairo is four steps from Egypt, where the star turns up; Bertil potters about by Tangier.
THERE_AND_BACK = [
    *["roll", 4, "go egypt", "buy", "token star", "end"],
    *["roll", 1, "go morocco-fork", "end"],
    *["roll", 6, "go cairo"],
]


def is_played(device, game, move):
    made = len(game.record()["moves"])
    return device.moves()[made] == move


def play_through(traveller, steps):
    """Each step is a person's move, unless it is chance or the page has already made it."""
    device = traveller.device
    chance = [step for step in steps if step.startswith(("die", "ran", "token"))]
    device.server.script(*chance)
    for index, step in enumerate(steps, len(device.moves())):
        traveller.wait_to_be_asked()
        if index == len(device.moves()):
            traveller.make(step)
    assert traveller.wait_to_be_asked() == "over"
    assert device.moves()[-len(steps) :] == steps


def test_the_kinds_of_move_leave_no_verb_out():
    verbs = {move.verb for each in transcripts()[::20] for move in begin(each).all_moves()}
    assert verbs == {kind.split()[0] for kind in KINDS}


@pytest.mark.parametrize("kinds", [CLASSIC, CHARACTERS, PLACES_AND_MISCHIEF])
def test_every_kind_of_move_is_made_by_touch_on_a_phone(open_device, kinds):
    device = open_device(size=PHONE, touch=True)
    for kind in kinds:
        game, move = choosing(kind)
        Traveller(device).sit_down(game)
        assert not device.scrolls(), kind
        Traveller(device).make(move)
        assert is_played(device, game, move), kind


def test_moves_that_open_a_choice_are_made_by_keyboard(device):
    for kind in ["pick .*", "fly .*", "bomb .*", "milou .*", "bet [2-9]00", "via congo"]:
        game, move = choosing(kind)
        Typist(device).sit_down(game)
        Typist(device).make(move)
        assert is_played(device, game, move), kind


def test_a_whole_game_by_clicking(device):
    won = [each for each in transcripts() if each["preset"] == "ss" and each["winners"]]
    transcript = next(each for each in won if 40 <= len(each["steps"]) <= 60)
    device.sit_down(begin(transcript))
    play_through(Traveller(device), [step["move"] for step in transcript["steps"]])
    assert device.snapshot()["winners"] == transcript["winners"]
    assert "Aimo Massinen" in device.page.get_by_role("dialog").inner_text()


def test_a_whole_game_by_keyboard_alone(device):
    device.sit_down("star", preset="classic")
    steps = ["start cairo", "start tangier", 6, 1, *THERE_AND_BACK]
    play_through(Typist(device), [f"die {step}" if type(step) is int else step for step in steps])
    assert device.snapshot()["winners"] == [0]
    assert "Aimo Massinen" not in device.page.get_by_role("dialog").inner_text()


def test_a_whole_game_by_touch_on_a_phone(open_device):
    device = open_device(size=PHONE, touch=True)
    device.sit_down("star", preset="ss")
    last_turn = ["roll", 1, "go morocco", "end"]
    steps = ["pick baron", "pick bandit", 5, 2, *THERE_AND_BACK, *last_turn]
    steps = [f"ran {(step - 0.4) / 6:.3f}" if type(step) is int else step for step in steps]
    play_through(Traveller(device), steps)
    assert device.snapshot()["winners"] == [0]


PICTURES = """() => [...document.querySelectorAll(":is(.actions, .star-more) > button")].map(
    (button) => button.querySelector(".picture").innerHTML)"""


def kinds_of_choice():
    """A position for each set of buttons that is not just a smaller one of another."""
    found = {}
    for transcript in transcripts()[::4]:
        for index, step in enumerate(transcript["steps"]):
            moves = [move.split() for move in step.get("legal", [])]
            named = ("start", "roll", "sail", "fire", "keep")
            buttons = frozenset(" ".join(it) if it[0] in named else it[0] for it in moves)
            if len(moves) > 1:
                found.setdefault(buttons, (transcript, index))
    wanted, pairs = [], set()
    for buttons in sorted(found, key=lambda buttons: (-len(buttons), sorted(buttons))):
        if new := set(combinations(sorted(buttons), 2)) - pairs:
            wanted.append(begin(*found[buttons]))
            pairs |= new
    return wanted


def test_no_two_choices_share_a_picture(device):
    def check():
        pictures = device.page.evaluate(PICTURES)
        assert len(set(pictures)) == len(pictures), device.page.locator(".actions").inner_text()

    games = kinds_of_choice()
    assert len(games) > 15
    for game in games:
        Traveller(device).sit_down(game)
        check()
        if (flights := device.page.locator('[data-opens="fly"]:not([aria-disabled])')).count():
            flights.click()
            check()
