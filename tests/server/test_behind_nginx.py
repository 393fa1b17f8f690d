"""Two server processes, PostgreSQL and nginx, set up as docs/large-servers.md says."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
from server.harness import PATIENCE, client, eventually, hear, ok, open_table, refused, serving
from server.services import free_port, nginx
from websockets.exceptions import WebSocketException

import paddlestar

PEOPLE = 3
MOVES_A_SPELL = 6


class Party:
    """People who each learn of their turn from their own socket, and play as `normal` would."""

    def __init__(self, http, stack, *bots, **rules):
        host = open_table(http, "Aino", {}, {}, *bots, **rules)
        self.people = [host, host.stranger().sit(1, "Bo"), host.stranger().sit(2, "Cai")]
        self.stack, self.sockets, self.seen = stack, {}, {}
        self.game = paddlestar.from_record(ok(host.get("/record")) | {"moves": []})
        self.bot, self.acknowledged, self.version = paddlestar.new_bot("normal", seed=1), [], 1
        self.allowed = threading.Semaphore(0)
        for seat in range(PEOPLE):
            self.look(seat)

    def look(self, seat):
        """The seat's snapshot once the server has nothing more to play."""

        def is_settled(table):
            waits = table["over"] or set(table["to_move"]) & set(range(PEOPLE))
            return waits and table["version"] >= self.version

        def listen():
            try:
                if seat not in self.sockets:
                    self.sockets[seat] = self.stack.enter_context(self.people[seat].live(seat))
                if seat not in self.seen or not is_settled(self.seen[seat]):
                    self.seen[seat] = hear(self.sockets[seat], such=is_settled)
                return self.seen[seat]
            except (WebSocketException, ConnectionError):
                self.sockets.pop(seat, None)

        table = eventually(listen)
        self.version = table["version"]
        return table

    def play(self):
        while not (table := self.look(0))["over"]:
            assert self.allowed.acquire(timeout=4 * PATIENCE)
            seat = table["to_move"][0]
            if self.game.name == "star":  # the server has rolled; Niagara's record hides cards
                for mover, move in self.stored()[len(self.game.played()) :]:
                    self.game.play(mover, move)
            decision, move = self.look(seat)["decision"], str(self.bot.choose(self.game, seat))
            self.version = insist(self.people[seat].send, seat, decision, move)["version"]
            self.acknowledged.append([seat, move])
            self.game.play(seat, move)

    def stored(self):
        return insist(self.people[0].get, "/record")["moves"]


def insist(ask, *arguments):
    """As the page does: until it gets an answer that is not about the server's own troubles."""

    def answer():
        response = ask(*arguments)
        return response.status_code not in (429, 502, 503) and response

    return ok(eventually(answer))


def sockets_at(port):
    with client(port) as http:
        return float(re.search(r"\npaddlestar_sockets (\S+)", http.get("/metrics").text)[1])


def test_both_games_finish_while_a_server_is_killed_and_postgres_restarts(postgres):
    database, front = postgres.new_database(), free_port()
    url = f"http://127.0.0.1:{front}/games/"
    options = (database, "--public-url", url, "--metrics")
    with ExitStack() as stack, ExitStack() as doomed:
        with ThreadPoolExecutor() as together:  # so both find the database empty
            started = together.map(lambda s: s.enter_context(serving(*options)), (doomed, stack))
            ports = [http.base_url.port for http, _ in started]
        stack.enter_context(nginx(front, ports))
        http = stack.enter_context(httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False))
        assert "<title>" in http.get(url.rstrip("/"), follow_redirects=True).text
        assert http.get("/metrics").status_code == 404
        assert refused(http.get("/api/fairness/none")) == (404, "no_such_study")
        parties = []
        for bots, game in (([], "niagara"), ([{"bot": "normal"}], "star")):
            before = list(map(sockets_at, ports))
            parties.append(Party(http, stack, *bots, game=game))
            assert all(sockets_at(port) > then for port, then in zip(ports, before, strict=True))
        assert ok(parties[0].people[0].post("/invitation"))["urls"] == [url]
        threads = stack.enter_context(ThreadPoolExecutor())
        playing = [threads.submit(party.play) for party in parties]
        stack.callback(lambda: [party.allowed.release(100_000) for party in parties])

        def in_mid_play():
            goals = [len(party.acknowledged) + 2 for party in parties]
            for party in parties:
                party.allowed.release(MOVES_A_SPELL)
            for party, goal, game in zip(parties, goals, playing, strict=True):
                eventually(lambda p=party, n=goal, g=game: len(p.acknowledged) >= n or g.done())
                assert not game.done(), game.result()

        in_mid_play()
        doomed.close()
        in_mid_play()
        stack.enter_context(serving(*options, port=ports[0]))
        in_mid_play()
        postgres.crash()
        postgres.start()
        for party in parties:
            party.allowed.release(100_000)
        for party, game in zip(parties, playing, strict=True):
            game.result()
            people = [move for move in party.stored() if move[0] in range(PEOPLE)]
            assert people == party.acknowledged
            ends = {json.dumps(party.look(seat)["winners"]) for seat in range(PEOPLE)}
            record = insist(party.people[0].get, "/record")
            assert ends == {json.dumps(paddlestar.from_record(record).winners)}
            assert paddlestar.from_record(record).is_over
