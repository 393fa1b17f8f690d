"""Bots' levels, hints, and the ending's charts."""

from page.company import from_menu
from page.positions import AINO, BOT, played_by_bots, ready_to_roll
from playwright.sync_api import expect

from paddlestar.texts import Voice


def test_every_level_and_a_plug_in_bot_can_be_chosen(device):
    def with_a_guest(route):
        shelf = route.fetch().json()
        for box in shelf["games"]:
            box["bots"].append("magpie")
        route.fulfill(json=shelf)

    device.page.route("**/api/games", with_a_guest)
    device.go("new/niagara/swedish")
    second, third = (device.page.get_by_label(f"Player {n}: a person or a bot") for n in (2, 3))
    second.select_option(label="Bot: magpie")
    second.select_option("easy")
    third.select_option("hard")
    device.page.get_by_role("switch", name="Allow hints").check()
    device.press_button("Start the game")
    device.rest()
    device.notice_table()
    assert [seat["bot"] for seat in device.snapshot()["seats"]] == [None, "easy", "hard"]
    assert device.snapshot()["hints"]


def ask_for_a_hint(device):
    with device.page.expect_response("**/hints") as answer:
        device.press_button("Hint")
    hint = answer.value.json()
    reason = Voice("en", ["Aino", "Otter"]).say(hint["reason"], hint["values"])
    expect(device.page.locator(".notice")).to_contain_text(reason)
    return hint["move"]


def test_a_hint_points_at_a_move_and_says_why_if_the_table_allows_it(device):
    device.sit_down("niagara", seats=[AINO, BOT])
    expect(device.page.get_by_role("button", name="Hint")).to_have_count(0)
    from_menu(device, "Table options")
    device.page.get_by_role("switch", name="Allow hints").check()
    device.press_button("Close")
    move = ask_for_a_hint(device)
    expect(device.page.locator(".hinted")).to_have_attribute("data-move", move)
    device.play(move)
    expect(device.page.locator(".hinted")).to_have_count(0)
    expect(device.page.locator(".notice")).to_be_empty()


def test_a_hint_on_the_map(device):
    game = ready_to_roll()
    device.sit_down(game, seats=[AINO, BOT], moves=[(0, "roll"), (None, "die 4")], hints=True)
    move = ask_for_a_hint(device)
    expect(device.page.locator(f'.hinted[data-move="{move}"]').first).to_be_visible()


def test_the_ending_charts_the_money_and_the_rolls(device):
    device.sit_down(played_by_bots("star", 2), seats=[AINO, BOT])
    story = device.server.ask(f"tables/{device.table}/story")
    most = max(point["seats"][0] for point in story["standings"])
    money = device.page.locator(".over-time").get_by_role("img")
    assert f"Aino: £{most:,} at most" in money.get_attribute("aria-label")
    expect(money.locator(".course")).to_have_count(2)

    rolls, chart = story["rolls"][0], device.page.locator(".rolls li").first
    expect(chart).to_contain_text(f"in {rolls['count']} rolls")
    heights = chart.locator("rect").evaluate_all("bars => bars.map((b) => b.height.baseVal.value)")
    counts = [face["count"] for face in rolls["faces"]]
    assert [round(max(counts) * height / max(heights)) for height in heights] == counts


def test_a_turning_point_says_luck_or_choice_and_opens_the_replay_there(device):
    device.sit_down(played_by_bots("star", 2), seats=[AINO, BOT])
    points = device.server.ask(f"tables/{device.table}/review")["turning_points"]
    links = device.page.get_by_role("list", name="Turning points").get_by_role("link")
    expect(links).to_contain_text([Voice().say(f"coach.kind.{each['kind']}") for each in points])
    deed = Voice(names=["Aino", "Otter"]).narrate("star", points[-1]["events"][0])
    assert deed
    expect(links.last).to_contain_text(deed)
    expect(device.page.locator(".chances .pin")).to_have_count(len(points))
    links.last.click()
    expect(device.page.get_by_role("slider", name="Move")).to_have_value(str(points[-1]["move"]))
