"""The site installs, works with no network, and loses nothing."""

import json
import runpy
import shutil

import pytest
from edition.host import ROOT, Host
from edition.visitor import Profile, Visitor
from page.device import PHONE
from page.player import play_to_the_end, take_a_decision, wait_to_be_asked
from playwright.sync_api import expect

SMALL = {"size": PHONE, "device_scale_factor": 0.5}


def some_way_in(device, rules="niagara/swedish", decisions=4):
    device.go()
    device.start(rules)
    for _ in range(decisions):
        take_a_decision(device)
    wait_to_be_asked(device)
    return device.version, device.log()


def go_on(device):
    device.go()
    device.press(device.page.locator(".kept a").first)
    device.rest()
    device.notice_table()
    return device.version, device.log()


def test_after_one_visit_both_games_are_played_with_no_host(browser, site, tmp_path):
    host, profile = Host(site), Profile(browser, tmp_path)
    first = Visitor(profile, None, url=host.url, **SMALL)
    first.go()
    first.wait_until_stored()
    assert first.close() == []
    host.stop()
    assert sum(size for _, size in host.sent) < 8_000_000

    device = Visitor(profile, None, url=host.url, **SMALL)
    device.tolerate("fetching the script")  # the browser looks for a new version
    for rules in ("niagara/swedish", "star/ss"):
        device.go()
        device.start(rules)
        play_to_the_end(device)
        expect(device.page.locator(".chances, .over-time")).to_have_count(2)
    device.press(device.page.get_by_role("link", name="Watch the replay").last)
    assert device.rest() in ("over", "replay")
    expect(device.page.locator(".projector")).to_be_visible()
    assert device.close() == []


def test_a_killed_tab_loses_no_move_that_was_shown(visit):
    device = visit(**SMALL)
    shown = some_way_in(device, "star/ss")
    with pytest.raises(Exception, match="crash"):
        device.page.goto("chrome://crash")
    device.page = device.context.new_page()
    assert go_on(device) == shown


def test_a_new_version_waits_for_the_game_to_close_and_then_opens_it(visit, host, site, tmp_path):
    device = visit(**SMALL)
    device.go()
    device.wait_until_stored()
    shown, old = some_way_in(device), device.build
    host.site = shutil.copytree(site, tmp_path / "newer")
    with (host.site / "main.js").open("a") as script:
        script.write("window.isNewer = true;")
    runpy.run_path(ROOT / "scripts/make_site.py")["seal"](host.site)
    host.sent.clear()

    page = device.page
    page.evaluate("async () => { window.sw = await navigator.serviceWorker.ready; sw.update() }")
    page.wait_for_function("sw.waiting")
    other = device.context.new_page()
    other.goto(host.url)
    other.wait_for_timeout(6500)  # it has had time to let the new version in
    page.reload()
    device.rest()
    assert (device.build, page.evaluate("window.isNewer")) == (old, None)

    page.goto(f"{host.url}#/")
    for tab in (page, other):
        expect(tab.locator(f"html:not([data-build='{old}']) .preset").first).to_be_visible()
        assert tab.evaluate("window.isNewer")
    assert go_on(device) == shown
    assert take_a_decision(device)
    assert sum(size for _, size in host.sent) < 100_000  # only what has changed


def test_a_half_uploaded_version_is_not_taken(visit, host, site, tmp_path):
    device = visit(**SMALL)
    device.tolerate("integrity")
    device.go()
    device.wait_until_stored()
    host.site = shutil.copytree(site, tmp_path / "newer")
    (host.site / "main.js").write_text("window.isNewer = true;")
    runpy.run_path(ROOT / "scripts/make_site.py")["seal"](host.site)
    shutil.copy(site / "main.js", host.site)
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }"""
    assert device.page.evaluate(update) == "redundant"


def test_a_second_tab_takes_the_game_and_the_first_says_so(visit):
    device = visit(**SMALL)
    some_way_in(device, decisions=1)
    first, device.page = device.page, device.context.new_page()
    second = device.page
    go_on(device)
    expect(first.get_by_role("alert")).to_contain_text("now open in another tab")
    take_a_decision(device)
    wait_to_be_asked(device)
    shown, device.page = device.log(), first
    device.press_button("Try again")
    expect(second.get_by_role("alert")).to_contain_text("now open in another tab")
    device.rest()
    assert device.log() == shown


def test_full_storage_is_said_and_the_move_is_not_shown(visit):
    device = visit(service_workers="block", **SMALL)
    shown, _ = some_way_in(device, decisions=0)
    [worker] = device.page.workers
    worker.evaluate(
        """() => {
            const { add } = IDBObjectStore.prototype;
            self.isFull = true;
            IDBObjectStore.prototype.add = function (row) {
                if (isFull) throw new DOMException("", "QuotaExceededError");
                return add.call(this, row);
            };
        }"""
    )
    device.press(device.page.locator("[data-move='card 3']"))
    expect(device.page.locator(".local-status")).to_contain_text("storage is full")
    assert device.version == device.snapshot()["version"] == shown
    worker.evaluate("self.isFull = false")
    device.play("card 3")
    expect(device.page.locator(".local-status")).to_be_empty()


def test_refused_storage_is_said(visit):
    device = visit(service_workers="block", **SMALL)
    with device.page.expect_worker() as started:
        device.go("new/niagara/swedish")
    started.value.evaluate("() => { indexedDB.open = () => { throw new DOMException() } }")
    device.press_button("Start the game")
    expect(device.page.locator(".messages")).to_contain_text("refuses to store games")


def test_a_list_of_games_that_cannot_be_stored_is_said(visit):
    device = visit(service_workers="block", **SMALL)
    device.go("new/niagara/swedish")
    device.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    device.press_button("Start the game")
    device.rest()
    expect(device.page.locator(".local-status")).to_contain_text("cannot store its list")


def test_a_cleared_cache_is_filled_again(visit):
    device = visit(**SMALL)
    device.go()
    device.wait_until_stored()
    device.page.evaluate("async () => { for (const it of await caches.keys()) caches.delete(it) }")
    device.go()
    device.wait_until_stored()
    assert device.page.evaluate("caches.match('python/pyodide.asm.wasm').then(Boolean)")


def test_the_first_screens_need_no_python_and_a_wait_for_it_shows(visit):
    device, held = visit(service_workers="block", **SMALL), []
    device.context.route("**/*.wasm", lambda route: held.extend([route]))
    device.go()
    expect(device.page.get_by_text("To play from several devices")).to_be_visible()
    device.press(device.page.locator("h3 a[href='#/new/star/ss']"))
    device.press_button("Add a bot")
    expect(device.page.get_by_role("button", name="Invite others")).to_have_count(0)
    device.press_button("Start the game")
    expect(device.page.get_by_role("progressbar")).to_be_visible()
    held[0].continue_()
    device.rest()
    expect(device.page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize("file", ["lost", "damaged"])
def test_python_that_does_not_start_is_said_and_asked_for_again(visit, file):
    device = visit(service_workers="block", **SMALL)
    device.tolerate("ERR_FAILED", "Failed to fetch")
    spoil = {"lost": lambda route: route.abort(), "damaged": lambda route: route.fulfill(body="?")}
    device.context.route("**/*.wasm", spoil[file])
    device.go("new/niagara/swedish")
    device.press_button("Start the game")
    expect(device.page.locator(".messages")).to_contain_text("could not be started")
    device.context.unroute("**/*.wasm")
    device.press_button("Start the game")
    device.rest()


def saved_by(device, button):
    with device.page.expect_download() as saving:
        device.press_button(button)
    return saving.value.path()


def choose(device, button, file):
    with device.page.expect_file_chooser() as choosing:
        device.press_button(button)
    choosing.value.set_files(file)


def test_one_file_saves_everything_and_brings_it_back_without_replacing(visit, tmp_path):
    device, other = (visit(service_workers="block", **SMALL) for _ in range(2))
    shown = some_way_in(device)
    ours = {"game": "star", "preset": "ss", "name": "Mökki", "settings": {"bombs": False}}
    stored = json.dumps({"star/Mökki": ours})
    device.page.evaluate("sets => localStorage['paddlestar.rule-sets'] = sets", stored)
    device.go()
    file = saved_by(device, "Save everything")

    other.go()
    (tmp_path / "cut.json").write_bytes(file.read_bytes()[:-9])
    choose(other, "Restore from a file", tmp_path / "cut.json")
    expect(other.page.get_by_role("alert")).to_contain_text("damaged")
    for _ in range(2):
        other.go()
        choose(other, "Restore from a file", file)
        expect(other.page.get_by_role("dialog")).to_contain_text("one game and one rule set")
    assert go_on(other) == shown
    assert json.loads(other.page.evaluate("localStorage['paddlestar.rule-sets']")) == {
        "star/Mökki": ours
    }

    go_on(device)
    for each in (device, other):
        take_a_decision(each)
        wait_to_be_asked(each)
    device.go()
    file = saved_by(device, "Save everything")
    other.go()
    choose(other, "Restore from a file", file)
    other.press_button("Close")
    expect(other.page.locator(".kept a")).to_have_count(2)


def test_a_game_moves_to_a_server_and_back_as_its_record(visit, open_device):
    device, guest = visit(service_workers="block", **SMALL), open_device(**SMALL)
    some_way_in(device, "star/classic")
    for source, target in [(device, guest), (guest, device)]:
        source.press_button("Menu")
        file = saved_by(source, "Save to a file")
        target.go()
        choose(target, "Open a game from a file", file)
        slider = target.page.locator(".projector [type=range]")
        slider.fill(slider.get_attribute("max"))
        target.press_button("Play on from here")
        target.press_button("Start the game")
        target.page.wait_for_url("**/#/table/*")
        target.page.locator(".scene[data-state=deciding]").wait_for()
        target.notice_table()
        assert target.snapshot(0)["view"] == source.snapshot(0)["view"]
        take_a_decision(target)
        wait_to_be_asked(target)


def test_the_guide_the_editor_and_the_lab_work_and_no_server_is_offered(visit):
    device = visit(service_workers="block")
    page = device.page
    device.go("guide/ss")
    page.locator(".guide .tip:not(:empty)").wait_for()
    page.goto(f"{device.url}#/rules/star/ss")
    page.locator(".character-cards .emblem").first.wait_for()
    page.goto(f"{device.url}#/new/niagara/swedish")
    device.press_button("Change the rules")
    page.get_by_role("switch", name="Second wind").first.click()
    device.press_button("Is this fair?")
    expect(page.locator(".fairness .shares")).to_be_visible(timeout=60_000)
    page.locator(".fairness .findings").wait_for(timeout=90_000)
    expect(page.locator(".fairness .verdict")).to_be_visible()
    device.go()
    device.start("star/classic")
    device.press_button("Menu")
    expect(page.get_by_role("button", name="Invite")).to_have_count(0)
    device.press_button("People and seats")
    expect(page.get_by_role("button", name="Let a bot play")).to_be_visible()
    expect(page.get_by_role("dialog").get_by_text("another device")).to_have_count(0)


def test_a_servers_page_says_when_the_server_is_out_of_reach(open_device, server):
    device = open_device(service_workers="allow", language="fi")
    device.tolerate("ERR_CONNECTION_REFUSED", "fetching the script")
    device.go()
    device.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    server.stop()
    device.go()
    expect(device.page.locator("h1")).to_have_text("Paddlestarin palvelimeen ei saada yhteyttä")
    server.start()
    expect(device.page.locator(".preset").first).to_be_visible()


@pytest.mark.parametrize("of", ["site", "server"])
def test_the_manifest_and_its_icons_are_there(of, visit, open_device):
    device = visit(service_workers="block") if of == "site" else open_device()
    device.go()
    found = device.context.new_cdp_session(device.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == device.url
    for icon in json.loads(found["data"])["icons"]:
        assert device.page.request.get(device.url + icon["src"]).body().startswith(b"\x89PNG")
