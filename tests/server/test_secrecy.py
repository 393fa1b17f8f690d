"""Two games that differ only in one secret card look the same, byte for byte, until it is shown."""

import json
from contextlib import ExitStack

from server.harness import BOT, PATIENCE, eventually, ok

from paddlestar.bots import hint
from paddlestar.engine.game import Game
from paddlestar.server.executors import ProcessWorker

ROUTES = ("", "/events", "/record", "/rules", "/story", "/review")


class Wiretap:
    """Everything that the server sends to each reader, on a socket and on every route."""

    def __init__(self, readers, stack):
        self.readers, self.stack, self.heard = readers, stack, []
        self.reconnect()

    def reconnect(self):
        self.sockets = [
            self.stack.enter_context(device.live(seat)) for device, seat in self.readers
        ]
        self.listen()

    def listen(self):
        for (device, seat), socket in zip(self.readers, self.sockets, strict=True):
            version, frames = device.look()["version"], []
            while not frames or json.loads(frames[-1])["version"] < version:
                frames.append(socket.recv(PATIENCE))
            answers = [device.get(route, seat=seat) for route in ROUTES]
            answers.append(device.get(seat=3))
            answers += [device.send(3, {"id": "3-0"}, f"card {card}") for card in (2, 5)]
            answers.append(device.send(0, {"id": "0-0"}, "no such move"))
            self.heard += [text.replace(device.table, "ID") for text in frames]
            self.heard += [self.bytes_of(answer).replace(device.table, "ID") for answer in answers]

    def bytes_of(self, answer):
        # The table's id changes how well an answer compresses.
        headers = [
            each for each in answer.headers.items() if each[0] not in ("date", "content-length")
        ]
        return f"{answer.status_code} {headers} {answer.text}"


def overheard(server, first_choice, card):
    """What the others and a spectator hear before seat 3's card is shown, and then after."""
    server.luck.rng.seed(1)
    host = server.open("Aino", {}, BOT, {})
    guest, keeper = host.stranger().sit(1, "Bo"), host.stranger().sit(3, "Dea")
    eventually(lambda: host.look()["to_move"] == [0, 1, 3])
    with ExitStack() as stack:
        tap = Wiretap([(host, 0), (guest, 1), (host.stranger(), None)], stack)
        for step in (
            lambda: keeper.play(3, first_choice),
            lambda: host.play(0, "card 1"),
            lambda: ok(keeper.post("/take-backs", seat=3)),
            lambda: keeper.play(3, card),
            lambda: ok(host.post("/take-backs", seat=0)),
            lambda: host.play(0, "card 3"),
            lambda: guest.play(1, "card 4"),
        ):
            step()
            tap.listen()
        tap.reconnect()
        while host.look()["to_move"] == [0]:
            host.play(0)
            tap.listen()
        ok(host.post("/proposals", seat=0))
        tap.listen()
        for seat, device in ((1, guest), (3, keeper)):
            ok(device.post("/proposals/answers", seat=seat, agree=True))
            tap.listen()
        secret = list(tap.heard)
        while (movers := host.look()["to_move"]) != [3]:
            if movers != [2]:
                (host, guest)[movers[0]].play(movers[0])
        tap.listen()
        bots_turn = [move for seat, move in host.moves() if seat == 2]
        return secret, bots_turn, tap.heard[len(secret) :]


def test_nothing_sent_depends_on_a_secret_card(start):
    server = start()
    secret, bots_turn, shown = overheard(server, "card 2", "card 6")
    other_secret, other_bots_turn, other_shown = overheard(server, "card 5", "card cloud")
    assert len(secret) > 300
    assert secret == other_secret
    assert bots_turn == other_bots_turn
    assert shown != other_shown  # so the tap would have noticed


def test_a_bot_is_handed_only_an_imagined_game(server, monkeypatch):
    handed = []

    class Spy:
        def choose(self, game, seat):
            handed.append((game.history, game.view(0)["players"][0]["card"]))
            return game.legal_moves(seat)[0]

    monkeypatch.setattr("paddlestar.tables.randomness.new_bot", lambda level, seed: Spy())
    for _ in range(12):
        host = server.open("Aino", "Bo", "Cai")
        host.play(0, "card 6")
        ok(host.post("/seats/1/away", away=True))
        eventually(lambda host=host: host.look()["to_move"] == [2])
    assert {history for history, _ in handed} == {None}
    assert len({card for _, card in handed}) > 1


def test_a_worker_is_handed_only_an_imagined_game(start, monkeypatch):
    server, handed = start(), []

    async def spy(_worker, _seconds, job, *arguments):
        handed.extend(each for each in arguments if isinstance(each, Game))
        return {} if job is hint else "card 1"

    monkeypatch.setattr(ProcessWorker, "run", spy)
    for _ in range(8):
        host = server.open("Aino", "Bo", "Cai", hints=True)
        host.play(0, "card 6")
        ok(host.post("/hints", seat=1))
        record = ok(host.get("/record")) | {"moves": [[0, "card 6"]]}
        bots = server.open("Aino", {"bot": "hard"}, "Cai", game=None, record=record)
        eventually(lambda bots=bots: bots.look()["to_move"] == [2])
    for games in (handed[::2], handed[1::2]):
        assert {game.history for game in games} == {None}
        assert len({game.view(0)["players"][0]["card"] for game in games}) > 1
