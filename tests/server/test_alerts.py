"""Turn alerts, sent to a stand-in for the push services."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from server.friends import found
from server.harness import eventually, hear, ok, refused
from server.push_service import CURVE, Browser, PushService, decoded, decrypt
from sqlalchemy import func, select

from paddlestar.errors import PaddlestarError
from paddlestar.groups import limits, push
from paddlestar.groups.alerts import quiet_until
from paddlestar.groups.group import Subscription
from paddlestar.server.run import serve
from paddlestar.storage.schema import tables
from paddlestar.tables import limits as table_limits


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ROUND_SECONDS", 0.02)
    monkeypatch.setattr(table_limits, "SETTLING_SECONDS", 0.0)
    stand_in = PushService(tmp_path)
    yield stand_in
    stand_in.stop()
    assert stand_in.faults == []


@pytest.fixture
def server(start, service):
    return start(sender=service.sender())


def subscribe(service, member, *answers, **more):
    browser = service.new_browser(member.page()["alerts"]["key"], *answers)
    ok(member.post("/alerts", **browser.subscription() | more))
    return browser


def settle(*servers, skip=0.0):
    """Until no table waits for its group, with the clock that many seconds later."""
    for server in servers:
        server.skipped += skip

    def is_quiet(server):
        state = server.app.state.server
        due = select(func.count()).where(tables.c.group_due <= state.service.now())
        with state.store.engine.connect() as connection:
            return not connection.scalar(due) and not state.secretary._attending

    eventually(lambda: all(map(is_quiet, servers)))


def test_the_stand_in_decrypts_the_example_of_rfc_8291():
    private = decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWA"
        "mS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxs"
        "j_Qulcy4a-fN"
    )
    key = ec.derive_private_key(int.from_bytes(private), CURVE)
    plain = decrypt(body, key, decoded("BTBZMqHH6r4Tts7J_aSIgg"))
    assert plain == b"When I grow up, I want to be a watermelon"


def test_one_alert_a_turn_with_no_secret_and_a_name_that_stays_text(server, service):
    name = '<b>{game}</b> "Ä"\r\nTTL: 0'
    aino, bertil = found(server, 2, name=name)
    phone = subscribe(service, bertil, language="fi")
    table = aino.begin(aino, bertil)
    settle(server)
    [alert] = phone.posts
    assert (alert["title"], alert["body"]) == (name, "Niagara: sinun vuorosi.")
    assert (alert["address"], table in json.dumps(alert)) == (f"#/group/{aino.group}/turn", False)

    first, second = aino.at(table=table), bertil.at(table=table)
    first.play(0, "card cloud")
    ok(first.post("/chat", seat=0, text="Well?"))
    settle(server, skip=3600)
    assert len(phone.posts) == 1
    second.play(1, "card 2")
    first.play(0)
    settle(server)
    second.play(1)  # the same turn goes on
    settle(server)
    assert phone.posts == [alert, alert]


def test_no_alert_while_they_are_looking_but_one_when_the_page_is_hidden(server, service):
    aino, bertil = found(server, 2)
    table = aino.begin(aino, bertil, wait=True)
    phone = subscribe(service, bertil)
    with bertil.at(table=table).live(1) as live:
        hear(live)
        ok(aino.at(table=table).post("/start"))
        settle(server)
        settle(server, skip=3600)
        assert phone.posts == []
        live.send(json.dumps({"type": "pong", "hidden": True}))
        eventually(lambda: not server.service.rooms[table].is_looking(1))
        settle(server, skip=limits.LOOK_AGAIN_SECONDS)
        assert len(phone.posts) == 1


def test_an_alert_waits_for_the_end_of_the_quiet_hours_also_across_a_restart(start, service):
    server, hour = start(sender=service.sender()), datetime.now(UTC).hour
    aino, bertil = found(server, 2)
    phone = subscribe(service, bertil, quiet=[hour, (hour + 3) % 24])
    aino.begin(aino, bertil)
    settle(server)
    assert phone.posts == []
    server.stop()
    settle(start(sender=service.sender(), skipped=3 * 3600))
    assert len(phone.posts) == 1


@pytest.mark.parametrize(
    ("quiet", "now", "until"),
    [
        ((22, 8), "03-01 21:59", None),
        ((22, 8), "03-01 22:00", "03-02 08:00"),
        ((22, 8), "03-02 07:59", "03-02 08:00"),
        ((22, 8), "03-02 08:00", None),
        ((22, 8), "03-27 23:00", "03-28 08:00"),  # summer time begins in the night
        ((13, 15), "03-01 14:00", "03-01 15:00"),
        ((9, 9), "03-01 09:30", None),
    ],
)
def test_quiet_hours_go_by_the_devices_own_clock(quiet, now, until):
    def moment(text):
        local = datetime.fromisoformat(f"2027-{text}")
        return local.replace(tzinfo=ZoneInfo("Europe/Helsinki")).timestamp()

    subscription = Subscription("", "", "", "en", "Europe/Helsinki", quiet)
    assert quiet_until(subscription, moment(now)) == (until and moment(until))


@pytest.mark.parametrize(
    ("status", "posts", "stays_on"),
    [
        (404, 1, False),
        (410, 1, False),
        (413, 1, True),
        (307, 1, True),
        (429, 2, True),
        (503, 2, True),
    ],
)
def test_what_a_push_service_may_answer(server, service, status, posts, stays_on):
    aino, bertil = found(server, 2)
    phone = subscribe(service, bertil, status)
    table = aino.begin(aino, bertil)
    settle(server)
    aino.at(table=table).play(0)
    settle(server, skip=500)
    assert len(phone.posts) == 1, "not before the time that the service has named"
    settle(server, skip=200)
    settle(server, skip=7200)
    assert (len(phone.posts), bertil.page()["alerts"]["on"]) == (posts, stays_on)


def test_a_service_that_never_takes_an_alert_is_given_up_on(server, service):
    aino, bertil = found(server, 2)
    phone = subscribe(service, bertil, *[429] * 20)
    aino.begin(aino, bertil)
    for _ in range(8):
        settle(server, skip=700)
    assert len(phone.posts) == limits.PUSH_TRIES


def test_a_service_that_hangs_holds_up_no_move_and_no_other_alert(start, service, monkeypatch):
    monkeypatch.setattr(limits, "PUSH_SECONDS", 600)
    aino, bertil, cecilia = found(start(sender=service.sender()))
    stuck, other = subscribe(service, bertil, "hang"), subscribe(service, cecilia)
    table = aino.begin(aino, bertil)
    eventually(lambda: stuck.posts)
    for member, seat in ((aino, 0), (bertil, 1), (aino, 0)):
        member.at(table=table).play(seat)
    aino.begin(aino, cecilia)
    eventually(lambda: other.posts)


def test_an_alert_that_may_have_got_through_is_not_sent_again(start, service, monkeypatch, caplog):
    monkeypatch.setattr(limits, "PUSH_SECONDS", 1.0)
    server = start(sender=service.sender())
    aino, bertil = found(server, 2)
    phone = subscribe(service, bertil, "hang")
    aino.begin(aino, bertil)
    settle(server)
    settle(server, skip=3600)
    assert len(phone.posts) == 1
    assert "No answer from" in caplog.text
    assert phone.path not in caplog.text


def test_two_servers_have_one_key_and_send_an_alert_once(start, service, postgres):
    database = postgres.new_database()
    one, two = (start(database, sender=service.sender()) for _ in range(2))
    aino, bertil = found(one, 2)
    phone = subscribe(service, bertil.via(two))
    assert aino.page()["alerts"]["key"] == phone.server_key
    for member in [aino, aino.via(two)] * 5:
        member.begin(aino, bertil)
    for _ in range(3):
        settle(one, two, skip=table_limits.SILENT_SERVER_SECONDS)
    assert len({alert["topic"] for alert in phone.posts}) == len(phone.posts) == 10


def test_a_device_that_is_shut_out_gets_no_alert(server, service):
    aino, bertil = found(server, 2)
    phone = subscribe(service, bertil)
    laptop = bertil.other_device(bertil.link())
    ok(laptop.delete(f"/devices/{laptop.page()['devices'][0]['id']}"))
    aino.begin(aino, laptop)
    settle(server)
    assert phone.posts == []


def subscription_at(address):
    return Subscription(**Browser("", []).subscription() | {"endpoint": address}, quiet=None)


@pytest.mark.parametrize(
    "address",
    [
        "https://fcm.googleapis.com/fcm/send/dGhl:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
        "https://web.push.apple.com/QGx-_",
        "https://wns2-db5p.notify.windows.com/w/?token=BQYAAA%2b%3d",
    ],
)
def test_the_browsers_own_services_are_known(address):
    assert push.check(subscription_at(address)) is None


@pytest.mark.parametrize(
    "address",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com\\@example.org/a",
        "https://example.org/https://fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.g\u043e\u043egleapis.com/a",
        "https://localhost/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "",
    ],
)
def test_any_other_address_is_refused_by_its_text_alone(address):
    with pytest.raises(PaddlestarError, match="only through"):
        push.check(subscription_at(address))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"endpoint": "https://example.org/a"}, "unknown_push_service"),
        ({"p256dh": "AAAA"}, "bad_push_keys"),
        ({"p256dh": "B" * 87}, "bad_push_keys"),
        ({"zone": "../../etc/passwd"}, "no_such_zone"),
        ({"zone": "Europe"}, "no_such_zone"),
        ({"quiet": [22, 24]}, "field_wrong"),
    ],
)
def test_a_subscription_that_cannot_work_is_refused(server, change, code):
    aino, _ = found(server, 2)
    assert refused(aino.post("/alerts", **Browser("", []).subscription() | change)) == (422, code)


def test_nothing_is_sent_unless_the_owner_has_switched_it_on(start, tmp_path):
    aino, _ = found(start(), 2)
    assert aino.page()["alerts"] == {"key": None, "on": False, "quiet": None}
    assert refused(aino.post("/alerts", **Browser("", []).subscription())) == (409, "alerts_off")
    with pytest.raises(PaddlestarError, match="https"):
        serve(0, tmp_path / "other.db", open_browser=False, alerts=True)
