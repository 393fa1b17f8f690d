"""Building elements."""

PATCH = """async () => {
    const { html, patch } = await import("./kit/dom.js");
    const card = (money, mood, ...signs) =>
        html("p", {}, html("i", {}, "Aino"), html("b", { class: mood }, money), signs);
    const holder = html("div", {}, card(300, "calm", html("u"), "held"));
    const name = holder.querySelector("i");
    return [card(0, "calm"), card(0, "poor", "<star>"), null].map((next) => {
        patch(holder, next);
        return [holder.innerHTML, holder.contains(name)];
    });
}"""


def test_a_patch_shows_the_new_children_and_keeps_what_has_not_changed(device):
    device.go()
    assert device.page.evaluate(PATCH) == [
        ['<p><i>Aino</i><b class="calm">0</b></p>', True],
        ['<p><i>Aino</i><b class="poor">0</b>&lt;star&gt;</p>', True],
        ["", False],
    ]
