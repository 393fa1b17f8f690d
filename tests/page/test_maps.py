"""Drawing a map, and seeing and printing it."""

import base64
import json
import re
from itertools import combinations

import pytest
from page.device import DESK, PHONE
from page.mapmaker import SUMMER, Mapmaker
from page.test_referee import asks, choose
from page.test_star_board import INK_OF_LABELS, overlap
from page.traveller import Traveller
from playwright.sync_api import expect
from star.maps.drawn import ISLAND, random_map

import paddlestar
from paddlestar.engine.settings import LONGEST_NAME
from paddlestar.games.star.maps import form, reading

TABLET = (820, 1100)
A_PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def link(drawn, preset="classic", **more):
    code = base64.urlsafe_b64encode(json.dumps({"settings": {"map": drawn} | more}).encode())
    return f"star/{preset}/{code.decode().rstrip('=')}"


def test_the_editor_checks_as_you_draw_and_loses_nothing(open_device):
    device = open_device(size=TABLET, touch=True)
    maker, asked = Mapmaker(device), []
    device.page.on("request", lambda request: asked.append(request.url))
    maker.begin("Draw a coast")
    maker.surface.wait_for()
    photo = {"name": "island.svg", "mimeType": "image/svg+xml", "buffer": A_PICTURE}
    device.page.locator("input[type=file]").set_input_files(photo)
    expect(device.page.locator(".photo")).to_have_attribute("href", re.compile("^blob:"))
    maker.draw_island(400, 450, 300, 320, 12)
    maker.draw_island(700, 1050, 220, 120, 12)
    places = {
        "A": (250, 400),
        "B": (450, 250),
        "C": (500, 550),
        "D": (600, 1050),
        "<b>E": (800, 1050),
    }
    maker.put(places)
    assert "has no start" in maker.verdict()
    a, b, c, d, e = places.values()
    maker.tap(a)
    device.page.get_by_role("radio", name="Start").check()
    maker.join("Road", (a, b), (b, c))
    assert "No road or sea lane leads to D and <b>E." in maker.verdict()
    maker.drag([d, (700, 1050), e])
    assert "no way off the island with D and <b>E" in maker.verdict()
    maker.join("Sea lane", (c, d))
    assert "can be played" in maker.verdict()
    assert device.axe() == []

    device.press_button("Undo")
    assert "no way off" in maker.verdict()
    device.press_button("Redo")
    before = maker.kept()
    device.page.reload()
    assert "can be played" in maker.verdict()
    assert maker.kept() == before
    assert len(before["land"]) == 2
    assert "blob:" not in json.dumps(before)
    assert [url for url in asked if "land-50m" in url] == []


def test_a_map_of_the_world_is_drawn_by_keyboard_alone(device):
    maker, keys = Mapmaker(device), device.page.keyboard

    def press(name):
        device.page.get_by_role("button", name=name).last.focus()
        keys.press("Enter")

    device.go("map/star")
    assert device.axe() == []
    press("A part of the world")
    device.page.get_by_label("Go to").select_option("britain")
    assert device.axe() == []
    press("Use this part")
    maker.surface.focus()
    steps = [
        ("York", "Right", 9),
        ("Kent", "Down", 11),
        ("Bath", "Left", 8),
        ("Cork", "Left", 11),
        ("Derry", "Up", 10),
    ]
    for name, way, count in steps:
        for _ in range(count):
            keys.press(f"Arrow{way}")
        keys.press("Enter")
        keys.type(name)
        keys.press("Enter")
    press("Suggest routes")
    expect(device.page.get_by_text("can be played")).to_be_visible()
    ends = {
        way: [{each["from"], each["to"]} for each in maker.kept()[way]]
        for way in ("roads", "sea_lanes")
    }
    assert {"cork", "derry"} in ends["roads"]
    assert any(len(lane & {"cork", "derry"}) == 1 for lane in ends["sea_lanes"])

    press("Flight")
    maker.surface.focus()
    for key in ("PageDown", "Enter", "PageDown", "Enter"):
        keys.press(key)
    assert ["york", "kent"] in maker.kept()["flights"]
    keys.press("Control+z")
    assert ["york", "kent"] not in maker.kept()["flights"]


def test_a_house_rule_is_put_on_a_copy_of_a_map_and_follows_its_place(device):
    maker = Mapmaker(device)
    maker.begin("The Nordic countries")
    maker.verdict()
    (koli,) = [(each["x"], each["y"]) for each in maker.kept()["places"] if each["id"] == "koli"]
    maker.tap(koli)
    device.press(device.page.get_by_text("Something special here"))
    device.page.get_by_role("switch", name="The casino").check()
    device.page.get_by_label("The place's name").fill("Our cottage")
    maker.drag([koli, (koli[0] + 30, koli[1]), (koli[0] + 40, koli[1] - 40)])
    assert "can be played" in maker.verdict()
    special = maker.kept("settled")["special"]
    assert special["casino"] == ["copenhagen", "our-cottage"]
    assert special["french_railway"] == ["bergen", "our-cottage"]
    device.press_button("Remove the place")
    assert "needs two cities with tokens" in maker.verdict()


def test_the_rules_outlast_a_new_name_and_only_those_of_a_removed_place_are_left_out(device):
    special = {"pirates": ["old-well~skar.1"], "bedouin": ["sauna.hill-top.1"]}
    rules = {
        "start_money": 500,
        "names": {"lighthouse": "Beacon", "jetty": "Pier"},
        "custom": [
            {"name": "Lamp oil", "at": "lighthouse", "pay": 100},
            {"name": "Fish", "at": "old-well~skar.3", "receive": 100},
        ],
    }
    device.go(f"new/{link(ISLAND | {'special': special}, **rules)}")
    device.press_button("Change the rules")
    device.press_button("Draw a map")
    maker = Mapmaker(device)
    maker.verdict()
    places = {each["id"]: (each["x"], each["y"]) for each in maker.kept()["places"]}
    for place, name in [("skar", "Rock"), ("hill-top", "Straße Næs")]:
        maker.tap(places[place])
        device.page.get_by_label("The place's name").fill(name)
    assert "can be played" in maker.verdict()
    assert maker.kept("settled")["special"] == special | {"bedouin": ["sauna.strasse-naes.1"]}
    warning = device.page.get_by_text("which is gone are left out")
    device.press_button("Finish")
    expect(device.page.locator(".preview")).to_contain_text("Beacon")
    expect(warning).to_be_hidden()
    device.press_button("Close")

    device.tolerate("status of 422")
    maker.tap(places["lighthouse"])
    device.press_button("Remove the place")
    maker.put({"Cove": (200, 250)})
    maker.join("Road", ((200, 250), places["sauna"]))
    assert "can be played" in maker.verdict()
    device.press_button("Finish")
    expect(warning).to_be_visible()
    device.page.get_by_role("radio", name="S&S house rules").check()
    device.press_button("Play")
    device.page.wait_for_url("**/new/star/ss/*")
    left = json.loads(base64.urlsafe_b64decode(device.page.url.rpartition("/")[2] + "=="))
    assert (left["settings"]["start_money"], left["settings"]["names"]) == (500, {"jetty": "Pier"})
    assert [each["name"] for each in left["settings"]["custom"]] == ["Fish"]
    assert set(left["settings"]) == {"map", "start_money", "names", "custom"}


def test_the_editor_has_the_limits_of_the_form(device):
    device.go("map/star")
    known = {
        "RESERVED": reading.ANNEX_IDS,
        "REPEATED": list(form.REPEATED),
        "CLIMATES": list(form.CLIMATES),
        "LONGEST_NAME": LONGEST_NAME,
        "MOST_DOTS": form.MOST_DOTS,
    }
    edits = device.page.evaluate(
        "async () => ({...await import('./boards/star/mapmaker/edits.js')})"
    )
    assert {name: edits[name] for name in known} == known


@pytest.mark.slow
def test_is_this_fair_says_how_long_games_are_and_how_the_starts_compare(device):
    maker = Mapmaker(device)
    maker.draw_summer_island(8)
    maker.verdict()
    device.press_button("Is this fair?")
    sheet = device.page.get_by_role("dialog", name="Is this fair?")
    expect(sheet.locator(".findings")).to_contain_text("rounds", timeout=120_000)
    names = {each["id"]: each["name"] for each in maker.kept()["places"]}
    assert len(maker.kept()["starts"]) == 2
    for start in maker.kept()["starts"]:
        expect(sheet.get_by_role("row", name=names[start])).to_be_visible()
    assert set(names.values()) == set(SUMMER)


def crowded():
    drawn = random_map(5, 100)
    for number, place in enumerate(drawn["places"]):
        place["name"] = ["Llanfairpwllgwyngyll {}", "<i>{}</i>", "Upper Little Snoring {}"][
            number % 3
        ].format(number)
    return drawn


@pytest.mark.parametrize(
    ("drawn", "language"),
    [
        ("nordic", "en"),
        ("nordic", "fi"),
        ("nordic", "sv"),
        (random_map(2, 12), "en"),
        (crowded(), "en"),
    ],
    ids=["en", "fi", "sv", "small", "crowded"],
)
def test_no_label_covers_another_or_a_space(open_device, drawn, language):
    device = open_device(language=language)
    Traveller(device).sit_down(paddlestar.new_game("star", 2, "ss", {"map": drawn}))
    board = device.server.ask(f"tables/{device.table}/rules")["board"]
    lines = device.page.evaluate(INK_OF_LABELS)
    dots = [dot for route in board["routes"] for dot in route["dots"]]
    spaces = [
        (space["id"], space["x"] - r, space["y"] - r, space["x"] + r, space["y"] + r)
        for group, r in [(board["places"], 21), (dots, 7)]
        for space in group
    ]
    pairs = [(one, other) for one, other in combinations(lines, 2) if one[0] != other[0]]
    pairs += [(line, space) for line in lines for space in spaces]
    assert {line[0] for line in lines} == {place["id"] for place in board["places"]}
    assert [(one[0], other[0]) for one, other in pairs if overlap(one[1:], other[1:])] == []
    assert device.page.locator(".star-poster i").count() == 0


def test_a_link_holds_a_hundred_places_and_the_rules_editor_follows_the_map(device):
    device.go(f"new/{link(crowded(), 'ss')}")
    device.press_button("Change the rules")
    device.page.get_by_role("radio", name="Names").check()
    expect(device.page.get_by_label("Upper Little Snoring 98")).to_be_attached()
    device.page.get_by_role("radio", name="Rules", exact=True).check()
    device.page.get_by_role("combobox", name="The map").select_option(label="The Nordic countries")
    expect(device.page.locator("[data-rule=mecca] .badge")).to_have_text("Not on this map")
    expect(device.page.locator("[data-rule=casino] .badge")).to_be_hidden()
    expect(device.page.locator(".renames").get_by_label("Tromsø")).to_be_attached()


@pytest.mark.parametrize("size", [PHONE, DESK])
def test_the_board_prints_on_as_many_sheets_as_it_says_with_a_token_for_each_town(
    open_device, size
):
    device = open_device(size=size, theme="dark")
    device.go(f"print/{link(ISLAND)}")
    assert device.axe() == []
    assert device.page.locator(".piece.token").count() == 5
    assert device.page.locator(".token use[href='#star-star']").count() == 1
    for radio in device.page.get_by_role("radio").all():
        radio.check()
        sheets = int(radio.locator("..").inner_text().split()[0].replace("One", "1"))
        assert (
            len(re.findall(rb"/Type /Page\b", device.page.pdf(prefer_css_page_size=True)))
            == sheets + 1
        )


def test_the_referee_works_with_it(device):
    device.sit_down(
        "star",
        preset="classic",
        settings={"map": ISLAND},
        referee=True,
        moves=[(0, "start jetty"), (1, "start jetty"), (None, "die 6"), (None, "die 1")],
    )
    choose(device, "fly lighthouse", "end", "roll")
    device.play("die 3")
    choose(device, "buy")
    pad = asks(device, "What did Bertil turn over?")
    assert pad.locator("[data-move='token ruby']:enabled:not([aria-disabled=true])").count() == 0
    device.play("token star")
    assert any(
        "finds the Star of Africa in Sauna! Now race to Jetty!" in each for each in device.log()
    )


def test_home_made_tokens_are_printed_in_place_of_blanks(device):
    device.go(f"print/{link('africa', custom=[{'name': 'Key', 'kind': 'token', 'count': 2}])}")
    expect(device.page.locator(".token use[href='#star-custom_1']")).to_have_count(2)
    assert device.page.locator(".piece.token").count() == 30
    assert device.page.locator("#star-custom_1").count() == 1
