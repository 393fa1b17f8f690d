"""A Selenium browser behind as much of Playwright's interface as the page's helpers use."""

from page.device import Device
from page.server import PATIENCE
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

BOX = "return arguments[0].getBoundingClientRect().toJSON()"
# Where to press an element, once it has stopped moving and nothing covers it.
SPOT = """const [element] = arguments;
    element.scrollIntoView({ block: "nearest" });
    const hitsAt = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const spot = [x + width / 2, y + height / 2];
        return element.contains(document.elementFromPoint(...spot)) && spot;
    };
    if (element.closest("dialog")?.getAnimations().length) return false;
    return hitsAt() || element.scrollIntoView({ block: "center" });"""


class Locator:
    def __init__(self, driver, selector, by="css selector"):
        self.driver, self.where = driver, (by, selector)
        self.first = self

    def count(self):
        return len(self.driver.find_elements(*self.where))

    def wait_for(self, state="attached"):
        assert state == "attached"
        self.ask("return true")

    def get_attribute(self, name):
        return self.ask("return [arguments[0].getAttribute(arguments[1])]", name)[0]

    def bounding_box(self):
        return self.ask(BOX)

    def fill(self, value):
        self.ask(
            "arguments[0].value = arguments[1];"
            "return arguments[0].dispatchEvent(new Event('input'))",
            value,
        )

    def ask(self, script, *more):
        """Waits for the first match, and for the script to give something."""
        wait = WebDriverWait(self.driver, PATIENCE, 0.03, [StaleElementReferenceException])
        return wait.until(
            lambda driver: driver.execute_script(script, driver.find_element(*self.where), *more),
            f"waiting for {self.where[1]}",
        )


class Page:
    def __init__(self, driver):
        self.driver = driver

    @property
    def url(self):
        return self.driver.current_url

    def goto(self, url):
        self.driver.get(url)

    def locator(self, selector):
        return Locator(self.driver, selector)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")


class Remote(Device):
    def __init__(self, driver, server):
        self.driver, self.page = driver, Page(driver)
        self.server, self.url = server, server.url
        self.table = self.token = None

    def join(self, table, token, at_rest=True):
        self.table, self.token = table, token
        self.go("join")
        kept = f"JSON.stringify({{'{table}': {{token: '{token}', visited: 0}}}})"
        self.page.evaluate(f"localStorage.setItem('paddlestar.tables', {kept})")
        self.go(f"table/{table}")
        if at_rest:
            self.rest()

    def press(self, locator):
        self.press_at(*locator.ask(SPOT))

    def press_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def press_button(self, name):
        words = f"normalize-space()='{name}'"
        last = f"(//*[self::button or self::a or self::label][{words}])[last()]"
        self.press(Locator(self.driver, last, by="xpath"))

    def escape(self):
        ActionChains(self.driver).send_keys("\ue00c").perform()
