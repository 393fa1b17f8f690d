"""The browser edition in Safari's engine."""

import json

import pytest
from browsers.conftest import PREFERENCES, webkit
from browsers.remote import Remote
from edition.visitor import ThroughThePage
from page.device import UNHURRIED
from page.player import play_to_the_end


class ThroughSelenium(ThroughThePage):
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def run(self, function, argument):
        script = f"({function})(arguments[0]).then(arguments[1])"
        return self.driver.execute_async_script(script, argument)


@pytest.mark.parametrize("rules", ["niagara/swedish", "star/ss"])
def test_a_whole_game_is_played_from_the_home_page(host, rules):
    with webkit() as driver:
        driver.set_window_size(1024, 800)
        device = Remote(driver, ThroughSelenium(driver, host.url))
        device.go()
        stored = json.dumps(PREFERENCES)
        device.page.evaluate(f"localStorage['paddlestar.preferences'] = '{stored}'")
        device.go()
        driver.execute_script(UNHURRIED)
        device.press(device.page.locator(f"h3 a[href='#/new/{rules}']"))
        device.press_button("Start the game")
        device.rest()
        device.notice_table()
        play_to_the_end(device)
        device.page.locator(".ending .standings .won").wait_for()
        device.page.locator(".ending .chances").wait_for()
