"""Trains a small network to play two-player Niagara, and seats it at a table.

    python examples/apprentice.py                                  train it, and measure it
    python examples/apprentice.py --server http://localhost:8951   and then play against it

The apprentice plays both seats, the `normal` bot says what it would have done, and the network
learns from that (DAgger). It needs the `pettingzoo` extra, and nothing else.
"""

import argparse
import json
import time
from itertools import islice
from statistics import NormalDist
from urllib.request import Request, urlopen

import numpy as np

import paddlestar
from paddlestar.pettingzoo import env

HIDDEN, BATCH, RATE = 128, 64, 0.3
GAMES_A_LESSON, MOVES_A_GAME = 20, 150  # a beginner's game may go on for hundreds of rounds


class Apprentice:
    """One hidden layer, from an observation to a score for each action."""

    def __init__(self, table):
        spaces = table.observation_space("player_0")
        (inputs,), (outputs,) = spaces["observation"].shape, spaces["action_mask"].shape
        self.rng = np.random.default_rng(0)
        self.first = self.rng.standard_normal((inputs, HIDDEN), np.float32) * 0.1
        self.second = np.zeros((HIDDEN, outputs), np.float32)

    def think(self, observation, action_mask):
        hidden = np.maximum(observation @ self.first, 0)
        return hidden, np.where(action_mask, hidden @ self.second, -np.inf)

    def act(self, seen):
        return self.think(**seen)[1].argmax()

    def study(self, examples, steps):
        """Gradient descent on the cross-entropy with the teacher's actions."""
        for batch in self.rng.integers(len(examples), size=(steps, BATCH)):
            observations, masks, actions = map(
                np.array, zip(*(examples[n] for n in batch), strict=True)
            )
            hidden, scores = self.think(observations, masks)
            error = np.exp(scores - scores.max(1, keepdims=True))
            error /= error.sum(1, keepdims=True)
            error[range(BATCH), actions] -= 1
            self.first -= RATE / BATCH * observations.T @ (error @ self.second.T * (hidden > 0))
            self.second -= RATE / BATCH * hidden.T @ error


def turns(table):
    """Each (seat, observation) of a new game. The caller steps."""
    table.reset()
    while not table.game.is_over:
        yield table.possible_agents.index(table.agent_selection), table.last()[0]


def train(table, lessons):
    apprentice, teacher, examples = Apprentice(table), paddlestar.new_bot("normal", seed=0), []
    for lesson in range(lessons):
        for _ in range(GAMES_A_LESSON):
            for seat, seen in islice(turns(table), MOVES_A_GAME):
                advice = table.moves.index(teacher.choose(table.game, seat))
                if seen["action_mask"].sum() > 1:
                    examples.append((seen["observation"], seen["action_mask"], advice))
                is_led = apprentice.rng.random() > lesson / lessons
                table.step(advice if is_led else apprentice.act(seen))
        apprentice.study(examples, steps=500)
    return apprentice


def measure(apprentice, table, rival, games):
    """Its wins, taking each seat in turn, and the 95% Wilson interval of their share."""
    bot, wins = paddlestar.new_bot(rival, seed=1), 0
    for number in range(games):
        for seat, seen in turns(table):
            if seat == number % 2:
                table.step(apprentice.act(seen))
            else:
                table.step(table.moves.index(bot.choose(table.game, seat)))
        wins += number % 2 in table.game.winners
    z = NormalDist().inv_cdf(0.975)
    margin = z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    low, high = ((wins + z * z / 2 + side) / (games + z * z) for side in (-margin, margin))
    print(f"Against {rival}: {wins} wins in {games} games ({low:.1%} to {high:.1%})")


def sit_down(apprentice, table, server, rival):
    """Makes a table and plays seat 0, by the routes of docs/http.md. Gives up if left to wait."""
    headers = {"Content-Type": "application/json"}

    def ask(path, body=None):
        request = Request(server.rstrip("/") + path, body and json.dumps(body).encode(), headers)
        with urlopen(request, timeout=30) as answer:
            return json.load(answer)

    seats = [{"name": "Apprentice"}, {"bot": rival} if rival else {}]
    made = ask("/api/tables", {"game": "niagara", "seats": seats})
    headers["Authorization"] = f"Bearer {made['token']}"
    path, last_move = f"/api/tables/{made['id']}", time.monotonic()
    print(f"The apprentice sits at {server.rstrip('/')}/#/table/{made['id']}", flush=True)
    while not (snapshot := ask(f"{path}?seat=0"))["over"]:
        if decision := snapshot["decision"]:
            action = apprentice.act(table.encode(snapshot["view"], 0, decision["legal"]))
            ask(
                f"{path}/moves",
                {"seat": 0, "decision": decision["id"], "move": str(table.moves[action])},
            )
            last_move = time.monotonic()
        elif time.monotonic() - last_move > 1800:
            raise SystemExit("Nobody has moved for half an hour.")
        else:
            time.sleep(0.02 if rival else 0.5)
    print("The apprentice won." if 0 in snapshot["winners"] else "The apprentice did not win.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lessons", type=int, default=40, help="how long it trains")
    parser.add_argument("--games", type=int, default=200, help="how many it is measured by")
    parser.add_argument("--server", help="a running table's address")
    parser.add_argument("--rival", help="a bot to meet there; by default the seat is left to you")
    options = parser.parse_args()

    table = env("niagara", 2)
    apprentice = train(table, options.lessons)
    print(f"Trained in {time.process_time():.0f} s of CPU time.")
    for rival in ("random", "normal"):
        measure(apprentice, table, rival, options.games)
    if options.server:
        sit_down(apprentice, table, options.server, options.rival)


if __name__ == "__main__":
    main()
