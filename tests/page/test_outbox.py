"""A chosen move on its way to the server."""

CHANGE_OF_MIND = """async () => {
    const { Refusal } = await import("./net/api.js");
    const { Outbox } = await import("./table/outbox.js");
    const sent = [];
    let isOnline = false;
    const move = async (_, move) => {
        if (!isOnline) throw new Refusal(0, {});
        sent.push(move);
    };
    const outbox = new Outbox({ move }, { frame: () => new Promise(setTimeout) }, () => {});
    await outbox.post({ id: "1" }, "roll");
    const posting = outbox.post({ id: "1" }, "fly darfur");
    isOnline = true;
    await Promise.all([outbox.deliver(), posting]);
    return [sent, outbox.isEmpty];
}"""


def test_a_move_that_failed_is_not_sent_once_another_has_been_chosen(device):
    device.go()
    assert device.page.evaluate(CHANGE_OF_MIND) == [["fly darfur"], True]
