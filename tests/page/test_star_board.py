"""What the Star of Africa board shows, and how it answers to pointing."""

from itertools import combinations

import pytest
from page.device import DESK, PHONE, SIDEWAYS
from page.positions import ready_to_roll
from page.traveller import Traveller, begin, choosing, transcripts
from playwright.sync_api import expect

import paddlestar

CHARACTERS = ["bandit", "sailor", "livingstone", "baron", "local", "tintti"]

RENAMED = {
    "names": {
        "cairo": "Mummolan takapihan suuri omenapuu",
        "ocomba": "W" * 40,
        "cape-verde": "Grandfather's boathouse",
    },
    "whale.at": "cairo~suakin.2",
}

# A text's own box has room for the tallest letters of any script, so this measures its ink.
INK_OF_LABELS = """() => [...document.querySelectorAll(".star-poster .label tspan")].map((line) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(line);
    const ruler = document.createElement("canvas").getContext("2d");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const ink = ruler.measureText(line.textContent);
    const { x, width } = line.getBBox();
    const baseline = line.y.baseVal[0].value;
    return [line.parentNode.dataset.place, x, baseline - ink.actualBoundingBoxAscent,
            x + width, baseline + ink.actualBoundingBoxDescent];
})"""


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def corners(locator):
    box = locator.bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def in_view(device, locator):
    left, top, right, bottom = corners(device.page.locator(".stage"))
    box = corners(locator)
    return left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom


def target(device, space):
    return device.page.locator(f'.star-target[data-space="{space}"]')


def rolled(face, money=300):
    """Seat 0 has rolled this in Cairo, and may mix land and sea."""
    game = paddlestar.new_game("star", 2, "classic", {"mixed_travel": True, "start_money": money})
    for seat, move in [(0, "start cairo"), (1, "start tangier"), (None, "die 6"), (None, "die 1")]:
        game.play(seat, move)
    game.play(0, "roll")
    game.play(None, f"die {face}")
    return game


def in_tangier(character, **settings):
    """Both start there, and seat 0 begins as this character."""
    game = paddlestar.new_game("star", 2, "ss", settings)
    game.play(0, f"pick {character}")
    game.play(1, "pick sailor")
    game.play(None, "ran 0.900")
    game.play(None, "ran 0.200")
    return game


def all_in_cairo():
    game = paddlestar.new_game("star", 6)
    for seat, character in enumerate(CHARACTERS):
        game.play(seat, f"pick {character}")
    for seat in range(6):
        game.play(None, f"ran 0.{820 - seat}")
    return game


@pytest.mark.parametrize("language", ["en", "fi", "sv"])
def test_no_label_covers_another_label_or_a_space(open_device, language):
    device = open_device(language=language)
    for preset, settings in [("ss", {}), ("classic", {}), ("ss", RENAMED)]:
        Traveller(device).sit_down(paddlestar.new_game("star", 2, preset, settings))
        board = device.server.ask(f"tables/{device.table}/rules")["board"]
        lines = device.page.evaluate(INK_OF_LABELS)
        stops = [place for place in board["places"] if place["kind"] != "fork"]
        dots = [dot for route in board["routes"] for dot in route["dots"]]
        dots += [place for place in board["places"] if place["kind"] == "fork"]
        spaces = [
            (space["id"], space["x"] - r, space["y"] - r, space["x"] + r, space["y"] + r)
            for group, r in [(stops, 21), (dots, 7)]
            for space in group
        ]
        pairs = [(one, other) for one, other in combinations(lines, 2) if one[0] != other[0]]
        pairs += [(line, space) for line in lines for space in spaces]
        assert {line[0] for line in lines} == {stop["id"] for stop in stops}
        assert [(one[0], other[0]) for one, other in pairs if overlap(one[1:], other[1:])] == []


def test_a_drawing_is_shown_only_when_its_rule_is_on(device):
    device.sit_down("star", preset="classic", settings={"whale": True})
    drawn = device.page.locator(".landmarks use").evaluate_all(
        "all => all.map(u => u.href.baseVal)"
    )
    assert sorted(drawn) == ["#star-camp", "#star-pirates", "#star-pirates", "#star-whale"]


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "light"), (SIDEWAYS, "dark"), (DESK, "dark")])
def test_six_pawns_in_one_city_all_show_their_heads(open_device, size, theme):
    device = open_device(size=size, theme=theme)
    device.sit_down(all_in_cairo())
    heads = device.page.locator(".star-pawn .head").all()
    assert len(heads) == 6
    assert all(in_view(device, head) and head.bounding_box()["width"] > 11 for head in heads)
    assert not any(overlap(*pair) for pair in combinations(map(corners, heads), 2))
    assert device.axe() == []


def test_axe_finds_nothing_in_any_kind_of_choice(open_device):
    device = open_device(size=PHONE, touch=True)
    for kind, opened in [("pick .*", None), ("shortcut .*", None), ("bet .*", "bet")]:
        Traveller(device).sit_down(choosing(kind)[0])
        if opened:
            device.press(Traveller(device).button(f'[data-opens="{opened}"]'))
        assert device.axe() == [], kind


def test_a_hover_shows_the_way_and_the_price(device):
    device.sit_down(rolled(4))
    assert target(device, "suakin").inner_text() == "£100"
    target(device, "suakin").hover()
    note = device.page.locator(".star-note").inner_text()
    assert note.split("\n\n") == ["Go to Suakin, £100", "A token lies here."]
    assert device.page.locator(".star-sketches .way").get_attribute("d").count("C") == 4


def test_a_tap_near_a_target_only_shows_it_and_one_right_on_it_goes_there(open_device):
    device = open_device(size=PHONE, touch=True)
    device.sit_down(rolled(2))
    before = device.version
    for _ in range(2):
        Traveller(device).tap(target(device, "cairo.egypt.2"), beside=-30)
        expect(device.page.locator('.action[data-move="go cairo.egypt.2"]')).to_be_visible()
    assert device.snapshot()["version"] == before
    Traveller(device).tap(target(device, "cairo.egypt.2"))
    device.rest(after=before)
    assert device.moves()[-1] == "go cairo.egypt.2"


def test_one_tap_plays_a_free_move_but_only_shows_one_that_costs_money(open_device):
    device = open_device(size=PHONE, touch=True)
    device.sit_down(rolled(5))
    before = device.version
    Traveller(device).tap(target(device, "tunis"))
    expect(device.page.locator(".action.considered")).to_contain_text("£100")
    assert device.snapshot()["version"] == before
    Traveller(device).tap(target(device, "egypt"))
    device.rest(after=before)
    assert device.moves()[-1] == "go egypt"


def test_the_number_beside_the_die_is_the_roll_even_if_no_path_is_that_long(device):
    def longest_path(game):
        return max(len(offer.get("path", ())) - 1 for offer in game.offers(game.to_move()[0]))

    just_rolled = (
        game
        for transcript in transcripts()
        if transcript["preset"] == "classic" and not transcript["settings"]
        for at, step in enumerate(transcript["steps"][:-1], 1)
        if step["move"] == "die 6" and len(transcript["steps"][at].get("legal", ())) > 1
        if (game := begin(transcript, at)).view()["step"] == {"rule": "travel", "purpose": "go"}
    )
    device.sit_down(next(game for game in just_rolled if longest_path(game) < 6))
    expect(device.page.locator(".actions .steps")).to_have_text("6 steps")


def test_a_city_within_reach_has_a_button_until_the_map_is_tapped(open_device):
    device = open_device(size=PHONE, touch=True)
    device.sit_down(rolled(5))
    buttons = device.page.locator(".actions button:visible")
    said = device.page.locator(".actions").inner_text().split()
    assert said == ["5", "steps", "Tunis", "£100", "Tripoli", "£100", "Egypt"]
    Traveller(device).tap(target(device, "egypt.darfur.1"), beside=-30)
    assert buttons.get_attribute("data-move") == "go egypt.darfur.1"


def test_a_flight_is_chosen_and_confirmed_under_the_thumb(open_device):
    device = open_device(size=PHONE, touch=True)
    device.sit_down(in_tangier("baron"))
    device.press(device.page.locator('[data-opens="fly"]'))
    buttons = device.page.locator(".actions button:visible")
    assert [text.split()[0] for text in buttons.all_inner_texts()] == ["Back", "Morocco", "Tripoli"]
    Traveller(device).tap(target(device, "tripoli"))
    assert [button.get_attribute("data-move") for button in buttons.all()] == [None, "fly tripoli"]


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_the_dice_hide_neither_the_pawn_nor_where_it_may_go(open_device, size):
    device = open_device(size=size, touch=True)
    device.sit_down(in_tangier("tintti"))
    device.server.script("ran 0.300", "ran 0.450")
    for move in ["roll", "keep second"]:
        device.play(move)
        dice = corners(device.page.locator(".star-dice"))
        shown = device.page.locator(".star-pawn .head, .reached-by, .star-target").all()
        assert len(shown) > 6
        assert not any(overlap(dice, corners(each)) for each in shown)


def test_the_prompt_names_the_choice_at_hand(device):
    prompt = device.page.locator(".status .prompt")
    device.sit_down(in_tangier("tintti", start_money=100, bombs=False))
    assert prompt.inner_text() == "Roll to move."
    device.server.script("ran 0.230", "ran 0.218")
    device.play("roll")
    expect(prompt).to_have_text("The rolls are as good as each other. Keep either.")
    device.play("keep first")
    Traveller(device).make("go morocco")
    expect(prompt).to_have_text("See what the token hides?")


def test_a_new_game_says_how_it_is_won_and_when_the_special_abilities_work(device):
    device.sit_down("star", settings={"special_abilities.wealth": 900})
    assert "more than £900" in device.page.locator(".star-characters > .special").inner_text()
    assert device.page.locator(".log .lines").get_attribute("data-empty").startswith("To win, find")


def test_a_tap_on_a_drawing_opens_its_rule(device):
    device.sit_down("star", preset="classic", settings={"whale": True})
    Traveller(device).tap(device.page.locator('.landmarks [href="#star-whale"]'))
    assert "whale" in device.page.get_by_role("dialog").get_attribute("aria-label")


def test_a_barred_move_says_why(device):
    device.sit_down(rolled(5, money=0))
    Traveller(device).tap(target(device, "suakin"))
    assert "The fare is £100, and you have nothing" in device.page.get_by_role("alert").inner_text()


def test_the_map_is_dragged_zoomed_and_pinched_and_then_follows_the_action(open_device):
    device = open_device(size=PHONE, touch=True, device_scale_factor=1)
    device.sit_down(ready_to_roll())
    page, pawn = device.page, device.page.locator(".star-pawn .head").first
    width = lambda: page.locator(".star-sheet").bounding_box()["width"]  # noqa: E731
    fingers = device.context.new_cdp_session(page)

    def swipe(*frames):
        for index, frame in enumerate([*frames, []]):
            kind = "touchEnd" if not frame else "touchMove" if index else "touchStart"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(frame)]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    before = width()
    swipe([(150, 300), (210, 300)], [(135, 300), (225, 300)], [(120, 300), (240, 300)])
    assert width() == pytest.approx(2 * before, rel=0.05)
    page.mouse.move(180, 300)
    page.mouse.wheel(0, 200)
    page.wait_for_function(
        "most => document.querySelector('.star-sheet').getBoundingClientRect().width < most",
        arg=1.5 * before,
    )
    swipe([(20, 500)], [(180, 350)], [(340, 150)], [(340, 150)])
    page.evaluate("new Promise(requestAnimationFrame)")  # fingers' moves arrive with a frame
    assert not in_view(device, pawn)
    device.server.script("die 5")
    before = device.version
    page.locator('[data-move="roll"]').press("Enter")  # a tap would only stop the fling
    device.rest(after=before)
    assert in_view(device, pawn)


def test_a_person_throws_their_own_opening_roll(open_device):
    device = open_device(pace="quick")
    seats = [{"name": "Aino"}, {"name": "Otter", "bot": "normal"}]
    device.sit_down("star", preset="classic", seats=seats)
    device.server.script("die 6", "die 2")
    device.page.locator('.action[data-move="start cairo"]').click()
    throw = device.page.locator("[data-opening-roll]")
    throw.wait_for()
    assert device.page.locator(".star-dice .roll").count() == 0
    assert not any("roll" in line for line in device.log())
    assert device.page.locator(".status strong").inner_text() == "Your turn"
    throw.click()
    device.page.locator('[data-move="roll"]').wait_for()
    assert any("Aino rolls a 6" in line for line in device.log()), device.log()


def test_one_tap_settles_the_opening_rolls_of_all_who_share_the_screen(open_device):
    device = open_device(pace="quick", reduced_motion="reduce")
    device.sit_down(
        "star", preset="classic", seats=3, moves=[(0, "start cairo"), (1, "start cairo")]
    )
    device.server.script("die 6", "die 6", "die 2", "die 1", "die 3")
    device.page.locator('.action[data-move="start cairo"]').click()
    device.page.locator("[data-opening-roll]").click()
    device.page.locator('[data-move="roll"]').wait_for()
    assert sum("to see who starts" in line for line in device.log()) == 5


def test_the_calculator_shows_its_digits(open_device):
    device = open_device()
    device.sit_down(all_in_cairo())
    device.server.script("ran 0.707")
    device.play("roll")
    assert device.page.locator(".star-dice [data-digits]").get_attribute("data-digits") == "0.707"
    assert device.page.locator(".star-dice [data-face]").get_attribute("data-face") == "5"
    assert device.page.locator(".star-dice .value").text_content() == "4.742"


def test_the_rolls_of_a_turn_still_lie_there_after_a_reload(device):
    device.sit_down(in_tangier("tintti"))
    device.server.script("ran 0.300", "ran 0.850")
    rolls = device.page.locator(".star-dice .roll")
    for move, count in [("roll", 2), ("keep second", 1)]:
        device.play(move)
        thrown = [roll.inner_html() for roll in rolls.all()]
        device.page.reload()
        device.rest()
        assert [roll.inner_html() for roll in rolls.all()] == thrown
        assert len(thrown) == count


def test_a_walk_that_is_taken_back_leaves_its_roll_even_after_a_reload(device):
    device.sit_down(ready_to_roll())
    device.server.script("die 1")
    device.play("roll")  # there is only one way to walk
    before = device.version
    device.press_button("Take back")
    device.rest(after=before)
    device.page.reload()
    expect(device.page.locator(".star-dice [data-face]")).to_have_attribute("data-face", "1")


def test_tintti_sees_what_each_roll_would_reach(device):
    game, _ = choosing("keep first")
    device.sit_down(game)
    reaches = [len(offer["reaches"]) for offer in game.offers(game.to_move()[0])]
    drawn = device.page.locator(".star-sketches > g").all()
    assert [sketch.locator(".reached-by").count() for sketch in drawn] == reaches
    assert all(reaches)


def test_the_praise_button_always_looks_the_same(device):
    game, _ = choosing("praise")
    device.sit_down(game)
    button = device.page.get_by_role("button", name="Give praise")
    before = button.evaluate("button => button.outerHTML")
    assert device.play("praise") == "deciding"
    assert button.evaluate("button => button.outerHTML") == before


def test_the_position_is_told_in_words(device):
    device.sit_down(rolled(2))
    device.play("go cairo.egypt.2")
    device.page.locator(".hand .until-focused").press("Enter")
    told = device.page.get_by_role("dialog").inner_text()
    assert "Aino has £300. Place: 2 steps from Cairo, 2 from Egypt." in told
    assert "Ruby (2)" in told


def test_milou_does_not_work_now_while_he_rests(device):
    game, move = choosing("milou .*")
    game.play(game.to_move()[0], move)
    device.sit_down(game)
    resting = device.page.locator(".star-card").filter(has_text="Milou is ready in 2 turns")
    expect(resting).to_contain_text("This works again in 2 turns.")
    expect(resting.locator(".charged, .works")).to_have_count(0)
