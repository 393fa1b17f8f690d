"""Every kind of Niagara move, made through the page."""

import json

import pytest
from inventing import rule
from page.canoeist import MARKS, against_bots, find, legal, make, middle, positions, target
from page.device import PHONE
from playwright.sync_api import expect

import paddlestar
from paddlestar.texts import catalogue

TRIPS = {
    "swedish": [
        "paddle",
        "paddle_land",
        "paddle_collect",
        "paddle_load",
        "paddle_steal",
        "load",
        "load_paddle",
        "load_paddle_collect",
    ],
    "publisher": [
        "unload",
        "unload_load",
        "unload_paddle",
        "unload_paddle_land",
        "unload_paddle_load",
        "unload_paddle_steal",
        "paddle_unload",
    ],
}
OTHER_MOVES = ["card", "weather_up", "weather_down", "end"]
HOME_MADE = {
    "use": rule("Sprint", "chooses", {"paddle": 2}),
    "use_on": rule("Splash", "chooses", {"lose_turns": 1, "who": "other"}),
    "use_for": rule("Dance", "chooses", {"worsen_weather": 1}, {"calm_weather": 1}, either=True),
}
# Aino leads with a 5, and Bertil's 2 is still secret.
FIRST_TURN = [(0, "card 5"), (1, "card 2")]


def sit_at_first_turn(device):
    device.sit_down("niagara", moves=FIRST_TURN)


def test_a_house_rules_move_has_a_button_and_its_numbers_are_on_the_card(device):
    device.sit_down("niagara", settings={"second_wind": True}, moves=FIRST_TURN)
    device.play("wind")
    assert device.snapshot()["view"]["turn"]["points"] == 6
    expect(device.page.locator(".players")).to_contain_text("Second winds left: 1")


def test_every_kind_of_home_made_move_has_a_button_on_a_phone(open_device):
    device = open_device(size=PHONE, touch=True)
    game = paddlestar.new_game("niagara", 2, None, {"custom": list(HOME_MADE.values())})
    for seat, move in FIRST_TURN:
        game.play(seat, move)
    device.sit_down(game)
    assert not device.scrolls()
    for verb in HOME_MADE:
        move = next(offer["move"] for offer in game.offers(0) if offer["verb"] == verb)
        device.play(move)
        game.play(0, move)
        assert device.snapshot(0)["view"] == game.view(0), verb


def test_the_kinds_of_move_leave_no_verb_out():
    """Buying and a second wind have tests of their own."""
    made = {*TRIPS["swedish"], *TRIPS["publisher"], *OTHER_MOVES, *HOME_MADE, "buy", "wind"}
    worded = {key.split(".")[2] for key in catalogue("en") if key.startswith("niagara.move.")}
    offered = {
        offer["verb"]
        for preset in TRIPS
        for game, seat in positions(preset, players=3, games=5)
        for offer in game.offers(seat)
    }
    assert made == worded | offered


@pytest.mark.parametrize("preset", TRIPS)
def test_every_kind_of_trip_is_made_by_pointing(device, preset):
    for verb in TRIPS[preset]:
        game, seat, offer = find(legal(verb), preset)
        device.sit_down(game)
        make(device, seat, offer)
        game.play(seat, offer["move"])
        assert device.snapshot(seat)["view"] == game.view(seat), verb


def test_a_card_is_chosen_the_weather_moves_either_way_and_a_turn_ends(device):
    for verb in OTHER_MOVES:
        game, seat, offer = find(legal(verb), "publisher")
        device.sit_down(game)
        if device.rest() == "handing-over":
            device.press(device.page.locator(".hand-over .primary"))
        make(device, seat, offer)
        game.play(seat, offer["move"])
        assert device.snapshot()["view"] == game.view(), verb


def test_no_trip_is_out_of_reach_or_played_by_mistake(device):
    """Follows the marks of every legal trip, in some hundreds of positions."""
    turns = [
        [offer for offer in game.offers(seat) if "steps" in offer]
        for preset in TRIPS
        for game, seat in positions(preset, players=4, games=2)
    ]
    cases = [
        {
            "trips": [{key: trip[key] for key in ("move", "canoe", "steps")} for trip in trips],
            "marks": [
                [
                    MARKS[step["kind"]].format(**step)
                    for step in trip["steps"]
                    if step["kind"] in MARKS
                ]
                for trip in trips
            ],
        }
        for trips in turns
    ]
    device.go()
    played = device.page.evaluate(
        """async (json) => {
            const { Draft } = await import("./boards/niagara/draft.js");
            return JSON.parse(json).flatMap(({ trips, marks }) => trips.map((trip, index) => {
                let draft = new Draft(trips.filter(({ canoe }) => canoe === trip.canoe));
                for (const id of marks[index]) {
                    draft = draft.pick(draft.marks.find((mark) => mark.id === id));
                    if (draft.settled) return draft.settled.move;
                }
                return draft.asItIs.move;
            }));
        }""",
        json.dumps(cases),
    )
    assert len(played) > 500
    assert played == [trip["move"] for trips in turns for trip in trips]


def test_a_lost_canoe_is_bought_back_with_a_chosen_gem(device):
    game, seat, offer = find(legal("buy"))
    device.sit_down(game, seats=against_bots(game, seat))
    lost = device.page.locator(f'[data-canoe^="{seat}"][data-at="lost"]')
    before = lost.count()
    make(device, seat, offer)
    assert lost.count() == before - 1
    assert f"Aino pays a {offer['gem']} gem." in device.log()


def test_a_tap_on_a_distant_gem_paddles_there_and_loads_it(device):
    sit_at_first_turn(device)
    before = device.version
    device.press(target(device, "gem purple purple"))
    device.rest(after=before)
    canoe = device.snapshot()["view"]["players"][0]["canoes"]["a"]
    assert canoe == {"at": "3", "gem": "purple"}


def test_a_tap_that_misses_takes_the_nearest_target(open_device):
    device = open_device(size=PHONE, touch=True)
    sit_at_first_turn(device)
    x, y = middle(target(device, "place 5"))
    before = device.version
    device.page.touchscreen.tap(x + 55, y)
    device.rest(after=before)
    assert device.snapshot()["view"]["players"][0]["canoes"]["a"]["at"] == "5"


def test_arrow_keys_go_along_the_river_and_show_what_a_trip_would_do(device):
    sit_at_first_turn(device)
    target(device, "place 3").focus()
    device.page.keyboard.press("ArrowRight")
    assert device.page.locator(".niagara .caption").inner_text() == (
        "Paddle to the yellow site: 5 points. The river may take a canoe over the fall."
    )
    assert device.page.locator(".route").count() == 1


def test_a_finger_is_told_what_the_sign_of_danger_means(device):
    sit_at_first_turn(device)
    assert "!" in target(device, "place 5").text_content()
    assert "“!” warns of the fall" in device.page.locator(".status .prompt").inner_text()


def test_a_trip_that_must_end_over_the_fall_is_asked_twice(open_device):
    device = open_device(size=PHONE, touch=True)
    moves = [(0, "card 5"), (1, "card 6"), (0, "a 3 load purple"), (0, "end")]
    device.sit_down("niagara", moves=moves)
    before = device.version
    device.press(target(device, "place 6L"))
    prompt = device.page.locator(".status .prompt")
    assert prompt.inner_text() == "The river will take a canoe over the fall!"
    assert device.snapshot()["version"] == before
    device.press_button("Do it anyway")
    device.rest(after=before)
    assert device.moves()[-1] == "a 6L"


def test_what_is_barred_says_why(device):
    sit_at_first_turn(device)
    device.page.mouse.click(*middle(device.page.locator('[data-site="yellow"]')))
    device.page.get_by_text("That takes 7 points, and you have 5.").first.wait_for()
    device.page.get_by_role("button", name="End turn").click(force=True)
    device.page.get_by_text("You must launch a canoe first.").first.wait_for()
    assert device.snapshot()["view"]["turn"]["points"] == 5


def test_before_the_end_each_possible_flow_has_its_ghost(device):
    sit_at_first_turn(device)
    assert "5 points left" in device.page.locator(".points").text_content()
    device.play("a 5")
    ghosts = device.page.locator(".ghost").evaluate_all(
        "ghosts => ghosts.map((ghost) => [ghost.dataset.drift, ghost.textContent.trim()])"
    )
    assert ghosts == [["a 6L", "1–2"], ["a 7L", "3–4"], ["a lost", "5–6!"]]
    assert "may take a canoe over the fall" in device.page.locator('[data-move="end"]').inner_text()
