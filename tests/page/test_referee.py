"""The referee table: chance is entered by the host, who can also put things right."""

import pytest
from page.device import DESK, PHONE, SIDEWAYS, people
from page.inventor import point_at, start
from page.traveller import Traveller
from playwright.sync_api import expect

import paddlestar

SET_OUT = [(0, "start cairo"), (1, "start tangier"), (None, "die 6"), (None, "die 1")]
IN_EGYPT = [*SET_OUT, (0, "roll"), (None, "die 4"), (0, "go egypt")]


def referee(device, preset, moves=()):
    game = paddlestar.new_game("star", 2, preset)
    for seat, move in moves:
        game.play(seat, move)
    made = device.server.ask(
        "tables", {"record": game.record(), "seats": people(2), "referee": True}
    )
    device.join(made["id"], made["token"])


def asks(device, question):
    pad = device.page.get_by_role("group", name=question)
    expect(pad).to_be_visible()
    return pad


def choose(device, *moves):
    traveller = Traveller(device)
    for move in moves:
        traveller.wait_to_be_asked()
        traveller.make(move)


def test_some_turns_are_refereed_with_entered_dice_and_tokens(open_device):
    device = open_device(size=PHONE, touch=True)
    device.go("new/star/classic")
    device.press_button("Remove player 3")
    device.page.get_by_label("Name of player 1").fill("Aino")
    device.page.get_by_label("Player 2: a person or a bot").select_option(label="Person")
    device.page.get_by_label("Name of player 2").fill("Bertil")
    device.page.get_by_role("switch", name="We play on a real board").check()
    start(device)
    choose(device, "start cairo", "start tangier")

    asks(device, "What did Aino roll?")
    device.play("die 6")
    asks(device, "What did Bertil roll?")
    device.play("die 1")
    choose(device, "roll")
    device.play("die 4")
    choose(device, "buy")
    asks(device, "What did Aino turn over?")
    device.play("token ruby")
    choose(device, "end", "roll")
    asks(device, "What did Bertil roll?")
    device.play("die 2")
    choose(device, "go morocco")

    entered = [move for move in device.moves() if move.startswith(("die", "token"))]
    assert entered == ["die 6", "die 1", "die 4", "token ruby", "die 2"]
    assert device.snapshot()["standings"] == [1200, 300]


def test_calculator_digits_are_pressed_or_typed_and_a_slip_is_undone(device):
    referee(device, "ss", [(0, "pick baron"), (1, "pick sailor")])
    pad = asks(device, "What number did Aino get?")
    for key in ("4", "9", "Rub out a digit", "4", "0"):
        pad.get_by_role("button", name=key).click()
    asks(device, "What number did Bertil get?")
    assert device.moves()[-1] == "ran 0.440"
    device.press_button("Undo")
    asks(device, "What number did Aino get?")
    device.page.keyboard.type("0.044")
    asks(device, "What number did Bertil get?")
    assert device.moves()[2:] == ["ran 0.044"]


def test_corrections_are_in_every_log_and_in_the_record(device, open_device):
    referee(device, "classic", [*SET_OUT, (0, "roll")])
    watcher = open_device()
    watcher.go(f"table/{device.table}")
    expect(watcher.page.locator(".status")).to_contain_text("The host enters what Aino got")
    expect(watcher.page.locator(".referee")).to_have_count(0)

    device.press_button("Correct")
    form = device.page.get_by_role("dialog", name="Correct")
    form.get_by_label("Money").fill("900")
    form.get_by_role("radio", name="Bertil").check()
    form.get_by_label("Turns to lose").fill("2")
    form.get_by_role("button", name="place").click()
    point_at(device, "congo")
    expect(form).to_contain_text("Congo")
    device.press_button("Put it right")
    for each in (device, watcher):
        expect(each.page.locator(".log")).to_contain_text("£900")
        expect(each.page.locator(".log")).to_contain_text("Congo")
    form.wait_for(state="detached")
    assert device.moves()[-3:] == ["correct 0 money 900", "correct 1 at congo", "correct 1 skip 2"]
    asks(device, "What did Aino roll?")


def test_a_sum_that_is_deleted_digit_by_digit_is_asked_for_and_not_saved(device):
    referee(device, "classic", SET_OUT)
    before = device.moves()
    device.press_button("Correct")
    money = device.page.get_by_label("Money")
    money.press("End")
    for _ in "300":
        money.press("Backspace")
    device.press_button("Put it right")
    expect(money).to_be_focused()
    expect(device.page.get_by_role("dialog")).to_contain_text("Type a number.")
    assert device.moves() == before
    money.press("0")
    device.press_button("Put it right")
    money.wait_for(state="detached")
    assert device.moves() == [*before, "correct 0 money 0"]


def test_a_refused_correction_says_why_and_keeps_the_form(device):
    device.tolerate("status of 422")
    referee(device, "classic", SET_OUT)
    device.press_button("Correct")
    device.page.get_by_label("Turns to lose").fill("500")
    device.press_button("Put it right")
    expect(device.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("99")
    expect(device.page.get_by_label("Turns to lose")).to_have_value("500")


@pytest.mark.parametrize(
    ("size", "theme", "preset", "moves"),
    [
        (PHONE, "light", "ss", [(0, "pick baron"), (1, "pick sailor")]),
        (SIDEWAYS, "dark", "classic", [*IN_EGYPT, (0, "buy")]),
        (DESK, "dark", "classic", [*SET_OUT, (0, "roll")]),
    ],
    ids=["calculator", "token", "die"],
)
def test_each_pad_fits_the_screen_and_axe_finds_nothing(open_device, size, theme, preset, moves):
    device = open_device(size=size, theme=theme)
    referee(device, preset, moves)
    expect(device.page.locator(".referee")).to_be_in_viewport(ratio=1)
    assert not device.scrolls()
    assert device.axe() == []
    device.press_button("Correct")
    expect(device.page.get_by_label("Money")).to_be_visible()
    assert device.axe() == []


def test_the_host_says_which_home_made_token_and_card_came_up(device):
    custom = [
        {"name": "Map", "kind": "token", "then": [{"draw": True}]},
        {"name": "Prize", "kind": "card", "then": [{"receive": 500}]},
        {"name": "Nothing", "kind": "card"},
    ]
    game = paddlestar.new_game("star", 2, "classic", {"custom": custom})
    for move in (
        "start cairo",
        "start cairo",
        "die 6",
        "die 1",
        "roll",
        "die 6",
        "go egypt",
        "buy",
    ):
        game.play(None if game.is_chance else game.to_move()[0], move)
    device.sit_down(game, referee=True)
    device.press(device.page.locator(".pad").get_by_role("button", name="Map"))
    device.press(device.page.locator(".pad").get_by_role("button", name="Prize"))
    expect(device.page.locator(".log")).to_contain_text("Prize: Aino gets £500.")
