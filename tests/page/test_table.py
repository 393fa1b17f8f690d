"""A live table: pacing, forced moves, take-backs, the log, the line and the ending."""

import time

import pytest
from page.canoeist import against_bots, positions
from page.device import DESK, PHONE, SERVER_DOWN, SIDEWAYS
from page.positions import AINO, BOT, only_end_left, played_by_bots, ready_to_roll
from page.server import PATIENCE
from playwright.sync_api import expect

from paddlestar.texts import Voice


def move_elsewhere(device, seat, move):
    """Plays without the page, as another tab would."""
    body = {"seat": seat, "decision": device.snapshot(seat)["decision"]["id"], "move": move}
    device.server.ask(f"tables/{device.table}/moves", body, device.token)


def expect_state(device, state):
    expect(device.page.locator(".scene")).to_have_attribute("data-state", state)


def ready_to_roll_with_the_clock_stopped(device, seats=2):
    """It may not leap far, or the page would take the silence for a dead line."""
    device.page.clock.install(time=0)
    device.sit_down(ready_to_roll(), seats=seats)
    device.page.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 2)


def let_frames_pass(device, until):
    deadline = time.monotonic() + PATIENCE
    while not until():
        assert time.monotonic() < deadline
        device.page.clock.run_for(20)
        device.page.wait_for_timeout(20)


def test_a_tap_withdraws_the_choices_in_a_frame_of_its_own_and_then_sends_the_move(open_device):
    device = open_device(pace="normal")
    ready_to_roll_with_the_clock_stopped(device)
    before = device.moves()
    device.page.locator("[data-move=roll]").click()
    expect(device.page.locator(".actions button")).to_have_count(0)
    assert device.moves() == before
    let_frames_pass(device, until=lambda: "roll" in device.moves()[len(before) :])


def test_a_roll_is_not_told_or_offered_before_its_animation_ends(open_device):
    device = open_device(pace="normal")
    ready_to_roll_with_the_clock_stopped(device)
    before = device.log()
    device.server.script("die 5")
    device.page.locator("[data-move=roll]").click()
    let_frames_pass(device, until=lambda: device.moves()[-1] == "die 5")
    let_frames_pass(device, until=device.page.locator(".star-dice > *").count)
    expect_state(device, "watching")
    assert device.log() == before
    expect(device.page.locator("[data-move^=go]")).to_have_count(0)

    device.page.keyboard.press("Escape")
    expect_state(device, "deciding")
    assert "5" in device.log()[-1]


def test_a_lone_end_is_played_after_a_chance_to_take_back(open_device):
    device = open_device(auto_end=True)
    ready_to_roll_with_the_clock_stopped(device, [AINO, BOT])
    device.server.script("die 1")
    device.page.locator("[data-move=roll]").click()  # one step from Cairo leaves no choice
    expect(device.page.locator(".fuse")).to_be_visible()
    expect(device.page.get_by_role("button", name="Take back")).to_be_visible()
    assert device.moves()[-1].startswith("go ")
    device.page.clock.run_for(3000)
    expect(device.page.locator(".fuse")).to_have_count(0)
    let_frames_pass(device, lambda: "end" in device.moves())
    assert device.moves()[7] == "end"


def test_a_take_back_brings_the_choices_back_and_is_logged(device):
    device.sit_down(only_end_left())
    before = device.version
    device.press_button("Take back")
    device.rest(after=before)
    assert device.moves()[-1] == "die 1"
    assert device.log()[-1] == Voice("en", ["Aino"]).say("table.event.taken_back", {"seat": 0})
    expect(device.page.get_by_role("button", name="Take back")).to_be_hidden()


@pytest.mark.parametrize(
    ("move", "by_hand", "last_event", "is_played"),
    [
        ("stay", False, "rolled", True),
        ("roll", True, "turn_began", False),
        ("stay", False, "taken_back", False),
        ("end", False, "walked", False),  # this device has asked to end its own turns
    ],
)
def test_which_lone_moves_need_no_click(device, move, by_hand, last_event, is_played):
    device.go()
    played = device.page.evaluate(
        """async ([move, by_hand, kind]) => {
            const { playIfForced } = await import("./table/forced.js");
            const scene = { motion: { wait: async () => {} } };
            const decision = { legal: [move], offers: [{ move, by_hand }] };
            const played = [];
            const { signal } = new AbortController();
            playIfForced(scene, decision, { events: [{ kind }] }, signal, (m) => played.push(m));
            await new Promise((resolve) => setTimeout(resolve));
            return played;
        }""",
        [move, by_hand, last_event],
    )
    assert played == ([move] if is_played else [])


def test_a_line_in_the_log_opens_its_rule(device):
    device.sit_down("niagara", seats=[AINO, BOT])
    device.play("card 3")
    link = device.page.locator(".log .rule-name").last
    name = link.text_content()
    link.click()
    expect(device.page.get_by_role("dialog", name=name).locator("p").first).not_to_be_empty()


def test_someone_who_comes_back_is_told_what_happened(device):
    device.sit_down(only_end_left())
    device.play("end")
    device.go()
    device.server.script("die 4")
    move_elsewhere(device, 1, "roll")
    device.go(f"table/{device.table}")
    since = device.page.get_by_role("dialog", name="Since your last turn")
    expect(since.locator(".sentence").last).to_contain_text("4")
    expect(since).not_to_contain_text("Aino")
    first = since.locator(".sentence").first.inner_text()
    device.page.keyboard.press("Escape")
    device.press_button("All that has happened")
    expect(device.page.locator(".sheet .divider + .line .sentence")).to_have_text(first)

    device.page.reload()
    device.rest()
    expect(since).to_be_hidden()


def test_the_card_that_follows_your_turn_came_since_it(device):
    moves = [(0, "card 2"), (1, "card 3"), (0, "a 2")]
    device.sit_down("niagara", seats=[AINO, BOT], moves=moves)
    device.play("end")
    first_since = device.page.locator(".log .divider + .line .sentence")
    expect(first_since).to_contain_text("Otter shows")
    device.page.reload()
    expect(first_since).to_contain_text("Otter shows")


def test_a_canoe_that_the_river_takes_after_your_turn_was_lost_since_it(device):
    def takes_a_canoe(game, seat):
        if [str(move) for move in game.legal_moves(seat)] != ["end"]:
            return False
        events = []
        game.copy().play(seat, "end", events)
        events = [event.to_json() for event in events]
        return any(event["kind"] == "canoe_lost" and event["seat"] == seat for event in events)

    game, seat = next(each for each in positions("swedish") if takes_a_canoe(*each))
    device.sit_down(game, seats=against_bots(game, seat))
    device.play("end")
    device.page.reload()
    expect(device.page.locator(".log .divider + .line")).to_contain_text("The river moves")


def test_your_own_roll_did_not_come_since_your_last_turn(device):
    device.sit_down(ready_to_roll())
    device.server.script("die 3")
    device.play("roll")
    device.page.reload()
    device.rest()
    assert "Aino rolls a 3." in device.log()
    expect(device.page.locator(".log .divider")).to_have_count(0)


def test_a_move_made_while_the_server_is_down_counts_once_it_is_back(device):
    device.tolerate(*SERVER_DOWN)
    device.sit_down(ready_to_roll())
    before = device.version
    device.server.stop()
    expect(device.page.get_by_role("alert")).to_contain_text("The connection is lost")
    device.page.locator("[data-move=roll]").click()
    device.server.script("die 6")
    device.server.start()
    device.rest(after=before)
    assert device.moves()[4:] == ["roll", "die 6"]
    expect(device.page.locator(".notice")).to_be_empty()


def test_snapshots_that_were_missed_leave_no_gap_in_the_log(device):
    def only_our_turns(page_side):
        def forward(message):
            if '"to_move":[0' in message.replace(" ", ""):
                page_side.send(message)

        page_side.connect_to_server().on_message(forward)

    device.page.route_web_socket("**/live", only_our_turns)
    device.sit_down(only_end_left(), seats=[AINO, BOT])
    device.play("end")
    watched = device.log()
    assert any("Otter" in line for line in watched)
    device.page.reload()
    device.rest()
    assert device.log() == watched


def test_the_ending_names_the_winner_and_in_a_rematch_the_next_player_begins(device):
    game = played_by_bots("niagara", 2)
    device.sit_down(game, seats=[AINO, BOT])
    winner = ["Aino", "Otter"][game.winners[0]]
    ending = device.page.get_by_role("dialog", name=f"{winner} wins!")
    expect(ending.get_by_role("listitem").first).to_contain_text(winner)
    assert max(game.view()["players"][game.winners[0]]["gems"].values()) == 4
    expect(ending).to_contain_text(f"{winner} has brought home 4 gems of one colour.")
    ending.get_by_role("button", name="Play again").click()
    expect_state(device, "deciding")
    assert device.page.url.endswith(device.snapshot()["rematch"])
    expect(device.page.locator(".player-name bdi")).to_have_text(["Otter", "Aino"])


@pytest.mark.parametrize(("game", "players"), [("niagara", 5), ("star", 6)])
def test_a_full_table_never_scrolls_and_the_board_gets_the_most_room(open_device, game, players):
    device = open_device(language="fi")
    seats = [{"name": f"Maximiliana Hämäläinen {seat}"} for seat in range(players)]
    device.sit_down(played_by_bots(game, players, moves=120), seats=seats)
    for width, height in (PHONE, SIDEWAYS, DESK):
        device.page.set_viewport_size({"width": width, "height": height})
        stage = device.page.locator(".stage").bounding_box()
        assert not device.scrolls()
        assert stage["width"] * stage["height"] > 0.45 * width * height
