"""One seat against bots, as a Gymnasium environment."""

import subprocess
import sys
from pathlib import Path

import pytest
from gymnasium.utils.env_checker import check_env

from paddlestar import IllegalMove, RulesError
from paddlestar.gymnasium import env

TABLES = [("niagara", 3, None, {"round_limit": 8}), ("star", 3, "ss", {"round_limit": 8})]


def episode(table, seed):
    seen, _ = table.reset(seed=seed)
    table.action_space.seed(seed)
    while True:
        assert seen["action_mask"].sum() > 1, "a forced move was asked for"
        assert list(table.action_masks()) == list(seen["action_mask"])
        seen, reward, terminated, truncated, _ = table.step(
            table.action_space.sample(seen["action_mask"])
        )
        if terminated or truncated:
            return table.game.record()["moves"], reward, terminated


@pytest.mark.parametrize("arguments", TABLES)
def test_it_passes_gymnasiums_own_check(arguments):
    check_env(env(*arguments), skip_render_check=True)


@pytest.mark.parametrize("arguments", TABLES)
def test_a_seed_repeats_a_game_whose_forced_moves_are_made_for_the_agent(arguments):
    table, seats = env(*arguments, rivals=["easy", "normal"]), set()
    for seed in range(6):
        _, reward, terminated = played = episode(table, seed)
        winners = table.game.winners
        assert terminated == bool(winners)
        assert reward == (1 / len(winners) if table.seat in winners else 0)
        assert episode(table, seed) == played
        seats.add(table.seat)
    assert len(seats) > 1


def test_an_action_outside_the_mask_loses_and_one_that_is_no_action_is_refused():
    table = env("niagara", 2)
    seen, _ = table.reset(seed=1)
    action = seen["action_mask"].argmin()
    assert table.step(action)[1:] == (0, True, False, {"illegal": str(table.moves[action])})
    with pytest.raises(IllegalMove):
        table.step(10**6)


@pytest.mark.parametrize(
    ("rivals", "code"), [("nobody", "unknown_bot"), (["easy"], "rivals_for_seats")]
)
def test_bad_rivals_are_refused(rivals, code):
    with pytest.raises(RulesError) as refusal:
        env("niagara", 3, rivals=rivals)
    assert refusal.value.code == code


def test_the_learner_runs():
    example = Path(__file__).parents[2] / "examples/learner.py"
    command = [sys.executable, example, "--practice", "48", "--games", "4"]
    assert subprocess.check_output(command, text=True, timeout=120).count("against normal") == 2
