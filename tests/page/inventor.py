"""What tests do in the rules editor."""

# Markup, a text's blanks, TOML's quotes and letters beyond Latin-1.
AWKWARD = '<img src=x>{a|b|#} "Öö" 🐘'


def open_editor(device, route):
    device.go(f"new/{route}")
    device.press_button("Change the rules")
    return device.page.get_by_role("dialog", name="Our house rules")


def turn_to(device, tab):
    device.page.get_by_role("radio", name=tab, exact=True).check()


def find(device, words):
    device.page.get_by_role("searchbox").fill(words)


def setting(device, key):
    return device.page.locator(f'[data-setting="{key}"]')


def point_at(device, space):
    """A small map closes in on a pin, so this asks for all of it if the space is out of sight."""
    picker = device.page.locator(".star-picker")
    picker.scroll_into_view_if_needed()
    mark = picker.locator(f'[data-space="{space}"]')
    for _ in range(2):
        mark.element_handle().wait_for_element_state("stable")
        box, frame = mark.bounding_box(), picker.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if 0 < x - frame["x"] < frame["width"] and 0 < y - frame["y"] < frame["height"]:
            break
        device.press(picker.locator("button.whole"))
    device.press_at(x, y)


def form_of(device):
    return device.page.locator("dialog.invent")


def part(device, key):
    """The form's "when", "if" or "then"."""
    return form_of(device).locator(f'[data-part="{key}"]')


def pick(device, button, space):
    device.press(button)
    point_at(device, space)
    device.page.locator(".star-picker").wait_for(state="detached")


def begin_rule(device, effect, *spaces):
    """A rule on the first space, which may carry to the second. Gives the form, still open."""
    turn_to(device, "Invent")
    device.press_button("Invent a rule")
    part(device, "then").get_by_label("Then", exact=True).select_option(label=effect)
    for key, space in zip(("if", "then"), spaces, strict=False):
        pick(device, part(device, key).get_by_role("button", name="Pick on the map"), space)
    return form_of(device)


def begin_railway(device, *cities):
    turn_to(device, "Invent")
    device.press_button("A railway")
    for end, city in enumerate(cities):
        pick(device, form_of(device).locator(".place").nth(end), city)
    return form_of(device)


def add_rule(device, form):
    device.press_button("Add the rule")
    form.wait_for(state="detached")


def upload(device, text, encoding="utf-8"):
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    with device.page.expect_file_chooser() as chooser:
        device.press_button("Open a file")
    chooser.value.set_files(file)


def start(device):
    """Starts the game that is being set up, and gives the table's settings."""
    device.press_button("Start the game")
    device.rest()
    device.table = device.page.url.rpartition("/")[2]
    return device.server.ask(f"tables/{device.table}/rules")["settings"]
