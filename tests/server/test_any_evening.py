"""Whatever happens in an evening, nothing is lost and nothing is done behind anyone's back.

The model knows each person by name, and never by a seat's number.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from server.harness import Device, Server, eventually, ok

from paddlestar.storage.schema import entries
from paddlestar.tables.limits import HOST_GONE_SECONDS
from paddlestar.tables.log import Log, entry_of
from paddlestar.tables.store import Row

CLOCK = 600
SHORT_GAMES = {
    "niagara": {"win_any": 2, "round_limit": 8},
    "star": {"round_limit": 2, "sailor": False},
}
HEAD_START = {"niagara": 1, "star": 100}
picks = st.integers(0, 99)
reached = Counter()


@dataclass
class Person:
    device: Device | None  # None for a bot
    colour: int
    head_start: bool = False
    wins: int = 0
    is_away: bool = False
    has_resigned: bool = False


def in_lobby(evening):
    return not evening.table["started"]


def playing(evening):
    return evening.table["started"] and not evening.table["over"]


class Evening(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(list(SHORT_GAMES)))
    def begin(self, game):
        self.folder = TemporaryDirectory()
        self.server = Server(Path(self.folder.name) / "tables.db")
        self.numbers = count()
        rules = {"game": game, "settings": SHORT_GAMES[game], "clock": CLOCK, "wait": True}
        host = self.server.open("Aino", {}, {"bot": "normal", "name": "Otter"}, **rules)
        guest = host.stranger().sit(1, "Bo")
        self.people = {"Aino": Person(host, 0), "Bo": Person(guest, 1), "Otter": Person(None, 2)}
        self.hosts, self.watcher = {"Aino"}, host.stranger()
        self.late, self.read_up_to = set(), 0
        self.table = self.watcher.look()

    def teardown(self):
        if hasattr(self, "server"):
            self.server.stop()
            self.folder.cleanup()

    @property
    def host(self):
        return self.people[min(self.hosts)].device

    @property
    def names(self):
        return [seat["name"] for seat in self.table["seats"]]

    def someone(self, pick, such=lambda name: True):
        """The name, seat and device of one of the people, or Nones."""
        names = [name for name, it in self.people.items() if it.device and such(name)]
        if not names:
            return None, None, None
        name = names[pick % len(names)]
        return name, self.names.index(name), self.people[name].device

    def arrange(self, **wish):
        ok(self.host.post("/lobby", version=self.host.look()["version"], **wish))
        self.table = self.watcher.look()

    def rule_set(self):
        return ok(self.watcher.get("/rules"))

    def move_to(self, table=None, http=None):
        self.watcher = self.watcher.at(table=table, http=http)
        for person in self.people.values():
            person.device = person.device and person.device.at(table=table, http=http)

    # The lobby.

    @precondition(lambda self: in_lobby(self) and len(self.people) < 5)
    @rule(wanted=st.sampled_from(["Aino", "Otter", "\u200b", "Cai"]))
    def join(self, wanted):
        if None not in self.names:
            self.arrange(seats=[*range(len(self.names)), {}])
        seat = self.names.index(None)
        device = self.watcher.stranger().sit(seat, wanted)
        sitter = device.look()["seats"][seat]
        assert sitter["name"] not in self.people
        self.people[sitter["name"]] = Person(device, sitter["colour"])

    @precondition(lambda self: in_lobby(self) and len(self.people) > 2)
    @rule(pick=picks, by_host=st.booleans())
    def leave(self, pick, by_host):
        name, seat, device = self.someone(pick, lambda name: name not in self.hosts)
        if name is None:
            return
        if by_host:
            self.arrange(seats=[n for n in range(len(self.names)) if n != seat])
        else:
            ok(device.post(f"/seats/{seat}/leave"))
        assert (device.look()["yours"], device.look()["removed"]) == ([], by_host)
        del self.people[name]

    @precondition(in_lobby)
    @rule(order=st.permutations(range(5)), level=st.sampled_from(["easy", "normal"]))
    def reorder(self, order, level):
        seats = self.table["seats"]
        wishes = [n for n in order if n < len(seats)]
        self.arrange(seats=[{"seat": n, "bot": level} if seats[n]["bot"] else n for n in wishes])

    @precondition(in_lobby)
    @rule(pick=picks)
    def give_a_head_start(self, pick):
        self.people[self.someone(pick)[0]].head_start = True
        self.arrange(settings={"head_start": self.head_starts()})

    @precondition(in_lobby)
    @rule(game=st.sampled_from(list(SHORT_GAMES)))
    def change_the_game(self, game):
        self.arrange(game=game, preset=self.preset_of(game), settings=SHORT_GAMES[game])
        self.start_afresh()

    @precondition(in_lobby)
    @rule()
    def ask_for_the_impossible(self):
        before, version = self.rule_set(), self.host.look()["version"]
        assert self.host.post("/lobby", version=version, seats=[0]).status_code == 422
        assert self.rule_set() == before

    @precondition(in_lobby)
    @rule(pick=picks, without_the_host=st.booleans())
    def start(self, pick, without_the_host):
        self.arrange(seats=[seat for seat, name in enumerate(self.names) if name])
        shown, device = self.rule_set()["settings"], self.host
        if without_the_host:
            self.server.skipped += CLOCK + HOST_GONE_SECONDS
            device = self.someone(pick)[2]
        ok(device.post("/start"))
        assert ok(device.get("/record"))["rules"] == shown
        reached["starts"] += 1

    # The game.

    @precondition(playing)
    @rule(choices=st.lists(picks, min_size=1, max_size=12))
    def play(self, choices):
        for pick in choices:
            if self.settled()["over"]:
                return
            _, seat, device = self.someone(pick, self.is_to_move)
            legal = device.decision(seat)["legal"]
            device.play(seat, legal[pick % len(legal)])

    @precondition(playing)
    @rule(pick=picks)
    def move_and_take_it_back(self, pick):
        _, seat, device = self.someone(pick, self.is_to_move)
        self.play([pick])
        before = self.settled()
        if seat in device.look()["take_backs"]:
            ok(device.post("/take-backs", seat=seat))
            if seat in before["to_move"]:
                assert device.look()["deadlines"] == before["deadlines"]
            reached["take-backs"] += 1

    @precondition(playing)
    @rule(pick=picks)
    def ask_to_take_back(self, pick):
        _, seat, device = self.someone(pick)
        if device.post("/proposals", seat=seat).status_code == 200:
            while proposal := device.look()["proposal"]:
                other = proposal["waiting"][0]
                yes = {"seat": other, "agree": True, "id": proposal["id"]}
                ok(self.people[self.names[other]].device.post("/proposals/answers", **yes))
            reached["rewinds"] += 1

    @precondition(playing)
    @rule(pick=picks, how=st.sampled_from(["away", "away", "back", "resign"]))
    def go_away_or_come_back(self, pick, how):
        name, seat, device = self.someone(pick, lambda name: not self.people[name].has_resigned)
        if name is None:
            return
        person = self.people[name]
        person.is_away, person.has_resigned = how != "back", how == "resign"
        if person.has_resigned:
            ok(device.post(f"/seats/{seat}/resign"))
        else:
            ok(device.post(f"/seats/{seat}/away", away=person.is_away))

    @precondition(playing)
    @rule()
    def come_late(self):
        for seat, bot in enumerate(self.table["seats"]):
            if bot["bot"]:
                name = f"Late {next(self.numbers)}"
                device = self.watcher.stranger().join(f"/seats/{seat}/knocks", name=name)
                ok(self.host.post(f"/knocks/{device.look()['knocks'][0]['id']}", admit=True))
                was = self.people.pop(bot["name"])
                self.people[name] = Person(device, was.colour, was.head_start)

    @precondition(playing)
    @rule(is_paused=st.booleans())
    def let_the_clock_run_out(self, is_paused):
        ok(self.host.post("/pause", paused=is_paused))
        self.late = set() if is_paused else set(self.table["to_move"])
        self.server.skipped += CLOCK + 1
        ok(self.host.post("/pause", paused=False))
        reached["time-outs"] += bool(self.late)

    @rule(pick=picks)
    def pass_the_host_s_role(self, pick):
        name, seat, _ = self.someone(pick)
        ok(self.host.post("/host", seat=seat))
        self.hosts = {name}

    @rule()
    def restart(self):
        skipped = self.server.skipped
        self.server.stop()
        self.server = Server(self.server.database, skipped=skipped + 10 * CLOCK)
        self.move_to(http=self.server.http)
        now = self.watcher.look()
        assert now | {"deadlines": None} == self.table | {"deadlines": None}
        reached["restarts"] += 1

    @precondition(lambda self: self.table["started"])
    @rule(pick=picks, other=st.sampled_from([None, *SHORT_GAMES]), wait=st.booleans())
    def play_again(self, pick, other, wait):
        """Bots finish the game, a guest is quick, and the host may have other ideas."""
        for name, person in self.people.items():
            if person.device:
                ok(self.host.post(f"/seats/{self.names.index(name)}/away", away=True))
        table = eventually(lambda: (it := self.watcher.look())["over"] and it)
        for name, person in self.people.items():
            person.wins += self.names.index(name) in table["winners"] and not person.has_resigned
            person.is_away = person.has_resigned = False
        following = ok(self.someone(pick)[2].post("/rematch"))["id"]
        wishes = {"wait": wait}
        if other:
            wishes |= {"game": other, "preset": self.preset_of(other)}
            wishes["settings"] = SHORT_GAMES[other]
            self.start_afresh()
        if other or wait:
            following = ok(self.host.post("/rematch", **wishes))["id"]
        assert self.watcher.look()["rematch"] == following
        self.move_to(table=following)
        self.read_up_to = 0
        reached["rematches"] += 1
        reached["wins"] += any(person.wins for person in self.people.values())

    def preset_of(self, game):
        return {"niagara": "swedish", "star": "ss"}[game]

    def start_afresh(self):
        for person in self.people.values():
            person.head_start = False

    def head_starts(self):
        amount = HEAD_START[self.table["game"]]
        return [amount * bool(name and self.people[name].head_start) for name in self.names]

    def is_to_move(self, name):
        return self.names.index(name) in self.table["to_move"] and not self.people[name].is_away

    def settled(self):
        """Once the server has made all the moves that are its own to make."""

        def is_settled():
            self.table = table = self.watcher.look()
            due = self.server.service.rooms[table["id"]].table.due()
            is_same = self.watcher.look()["version"] == table["version"]
            return is_same and (due is None or due > self.server.service.now())

        eventually(is_settled)
        return self.table

    # After every step.

    @invariant()
    def all_is_well(self):
        self.settled()
        self.what_was_a_person_s_is_still_theirs()
        self.some_person_can_act()
        self.no_bot_has_played_for_someone_who_was_here_in_time()

    def what_was_a_person_s_is_still_theirs(self):
        table, rules = self.table, self.rule_set()["settings"]
        assert sorted(filter(None, self.names)) == sorted(self.people)
        assert [*rules["head_start"], *[0] * 6][: len(self.names)] == self.head_starts()
        assert sorted(rules.get("pick_order", [])) in ([], list(range(len(self.names))))
        for name, person in self.people.items():
            seat = self.names.index(name)
            shown = table["seats"][seat]
            wins = person.wins + (seat in table["winners"] and not person.has_resigned)
            assert (shown["colour"], table["score"][seat]) == (person.colour, wins)
            assert (shown["away"], shown["host"]) == (person.is_away, name in self.hosts)
            assert person.device is None or person.device.look()["yours"] == [seat]

    def some_person_can_act(self):
        if playing(self):
            _, seat, device = self.someone(0, self.is_to_move)
            assert device.look(seat)["decision"]["legal"]
        else:
            assert self.host.look()["host"]

    def no_bot_has_played_for_someone_who_was_here_in_time(self):
        log = self.server.service.rooms[self.table["id"]].log
        events = log.events(self.read_up_to)["events"]
        assert {event["seat"] for event in events if event["kind"] == "timed_out"} <= self.late
        self.late, self.read_up_to = set(), self.table["version"]
        self.every_move_of_a_present_person_was_their_own()

    def every_move_of_a_present_person_was_their_own(self):
        """By the stored log, which knows the device that sent each move."""
        with self.server.service.store.engine.connect() as database:
            query = entries.select().where(entries.c.table_id == self.table["id"])
            rows = [Row(*row) for row in database.execute(query.order_by(entries.c.number))]
        log = Log(rows[0])
        for row in rows[1:]:
            entry = entry_of(row)
            if row.kind == "moved" and entry.seat is not None and entry.device is None:
                assert entry.late or log.table.seats[entry.seat].is_automatic
            log.replay([row])


def test_any_evening():
    length = settings(
        max_examples=12,
        stateful_step_count=30,
        deadline=None,
        database=None,
        phases=[Phase.generate],
    )
    run_state_machine_as_test(seed(1)(Evening), settings=length)
    wanted = ["starts", "take-backs", "rewinds", "time-outs", "restarts", "rematches", "wins"]
    assert [each for each in wanted if not reached[each]] == []
