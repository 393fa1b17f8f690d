"""Learns a short game of Niagara from nothing but its own wins and losses.

    python examples/learner.py

It plays by lot, and then makes the moves of the games that it won more likely (REINFORCE). It
meets `random` first, since a beginner who never wins learns nothing. It needs the `pettingzoo`
extra, which brings Gymnasium.
"""

import argparse
import time

import numpy as np

from paddlestar.gymnasium import env

SHORT = {"win_any": 2, "round_limit": 15}  # two gems win, so a move is soon rewarded
HIDDEN, GAMES_A_STEP, RATE = 64, 16, 0.004
CURRICULUM = {"random": 0.15, "easy": 0.25, "normal": 0.6}  # each rival's share of the games


class Learner:
    """One hidden layer, from an observation to the odds of each legal action."""

    def __init__(self, table):
        (inputs,), outputs = table.observation_space["observation"].shape, table.action_space.n
        self.rng = np.random.default_rng(0)
        self.weights = [self.rng.normal(0, 0.2, (inputs, HIDDEN)), np.zeros((HIDDEN, outputs))]
        self.squares = [np.zeros_like(each) for each in self.weights]

    def think(self, observation, action_mask):
        hidden = np.maximum(observation @ self.weights[0], 0)
        scores = np.where(action_mask, hidden @ self.weights[1], -np.inf)
        odds = np.exp(scores - scores.max(-1, keepdims=True))
        return hidden, odds / odds.sum(-1, keepdims=True)

    def play(self, table, is_exploring):
        """One game: its choices, and its share of the win."""
        choices, is_over = [], False
        seen, _ = table.reset(seed=int(self.rng.integers(2**31)))
        while not is_over:
            odds = self.think(**seen)[1]
            action = self.rng.choice(len(odds), p=odds) if is_exploring else odds.argmax()
            choices.append((seen["observation"], seen["action_mask"], action))
            seen, reward, terminated, truncated, _ = table.step(action)
            is_over = terminated or truncated
        return choices, reward

    def learn(self, games):
        """One step of RMSProp, towards the choices of the games that went better than the rest."""
        usual = np.mean([reward for _, reward in games])
        rows = [(*choice, reward - usual) for choices, reward in games for choice in choices]
        observations, masks, actions, merits = map(np.array, zip(*rows, strict=True))
        hidden, odds = self.think(observations, masks)
        push = (np.eye(odds.shape[1])[actions] - odds) * merits[:, None]
        slopes = observations.T @ (push @ self.weights[1].T * (hidden > 0)), hidden.T @ push
        for layer, slope in enumerate(slopes):
            self.squares[layer] += 0.05 * (slope**2 - self.squares[layer])
            self.weights[layer] += RATE * slope / (np.sqrt(self.squares[layer]) + 1e-3)


def measure(learner, games, when):
    table = env("niagara", 2, settings=SHORT, rivals="normal")
    rewards = [learner.play(table, is_exploring=False)[1] for _ in range(games)]
    margin = 1.96 * np.std(rewards) / games**0.5
    print(f"{when}, it wins {np.mean(rewards):.1%} ± {margin:.1%} of {games} games against normal.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--practice", type=int, default=12_000, help="how many games it learns from"
    )
    parser.add_argument("--games", type=int, default=400, help="how many it is measured by")
    options = parser.parse_args()

    learner = Learner(env("niagara", 2, settings=SHORT))
    measure(learner, options.games, "Untrained")
    for rival, share in CURRICULUM.items():
        table = env("niagara", 2, settings=SHORT, rivals=rival)
        for _ in range(max(1, round(share * options.practice / GAMES_A_STEP))):
            learner.learn([learner.play(table, is_exploring=True) for _ in range(GAMES_A_STEP)])
    measure(learner, options.games, f"After {time.process_time():.0f} s of CPU time")


if __name__ == "__main__":
    main()
