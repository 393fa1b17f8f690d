import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import paddlestar
from paddlestar.games.shelf import find_box, game_names
from paddlestar.pettingzoo import env

PRESETS = [(game, preset) for game in game_names() for preset in find_box(game).presets]

# PettingZoo excuses only its own board games for a mask in the observation, and for an empty one.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably", "ignore:Action mask numpy array is all"
)


def play_out(table, seed):
    """Gives what each agent is told at the end: (reward, terminated, truncated)."""
    bot, ends = paddlestar.new_bot("normal", seed), {}
    table.reset(seed)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated)
            table.step(None)
            continue
        seat = table.possible_agents.index(agent)
        offered = {table.moves[action] for action in np.flatnonzero(seen["action_mask"])}
        assert offered == set(table.game.legal_moves(seat))
        table.step(table.moves.index(bot.choose(table.game, seat)))
    return ends


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_pettingzoos_own_api_test(game, preset):
    api_test(env(game, 3, preset), num_cycles=400)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_pettingzoos_own_seed_test(game, preset):
    seed_test(lambda: env(game, 3, preset), num_cycles=100)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_winners_share_a_reward_of_one(game, preset):
    table = env(game, find_box(game).most_players, preset)
    ends = play_out(table, seed=1)
    winners = table.game.winners
    assert winners
    for seat, agent in enumerate(table.possible_agents):
        assert ends[agent] == ((seat in winners) / len(winners), True, False)


@pytest.mark.parametrize("game", game_names())
def test_the_round_limit_truncates(game):
    ends = play_out(env(game, 2, settings={"round_limit": 1}), seed=1)
    assert ends == dict.fromkeys(["player_0", "player_1"], (0, False, True))


def test_a_seed_decides_the_dice():
    table, records = env("star", 2, "classic", {"round_limit": 4}), []
    for seed in (1, 1, 2):
        play_out(table, seed)
        records.append(table.game.record())
    assert records[0] == records[1] != records[2]


@pytest.mark.parametrize("game", game_names())
def test_any_rule_set_is_observed_within_its_space(game):
    rng, played = random.Random(1), 0
    settings = find_box(game).settings.values()
    while played < 8:
        changes = {
            each.key: rng.random() < 0.5
            if each.kind == "switch"
            else rng.choice([each.low, each.high])
            for each in settings
            if each.kind in ("switch", "number", "pounds") and rng.random() < 0.2
        }
        try:
            table = env(game, 2, settings=changes | {"round_limit": 6})
        except paddlestar.RulesError:
            continue
        assert len(play_out(table, played)) == 2
        played += 1


def test_a_home_made_railway_is_an_action():
    railway = {"name": "Nile line", "between": ["cairo", "darfur"], "fare": 0}
    table = env("star", 2, "classic", {"custom": [railway]})
    table.reset(seed=1)
    actions = {str(move): number for number, move in enumerate(table.moves)}
    table.step(actions["start cairo"])
    table.step(actions["start cairo"])
    assert table.last()[0]["action_mask"][actions["train darfur from cairo"]] == 1


def test_action_numbers_are_indexes_into_all_moves():
    assert env("niagara", 4).moves == paddlestar.new_game("niagara", 4).all_moves()


def test_a_chosen_card_is_in_its_owners_observation_alone():
    seen = []
    for card in ("card 2", "card 5"):
        table = env("niagara", 3)
        table.reset()
        table.step([str(move) for move in table.moves].index(card))
        seen.append([table.observe(agent)["observation"].tolist() for agent in table.agents])
    assert seen[0][0] != seen[1][0]
    assert seen[0][1:] == seen[1][1:]
    assert seen[0][0][table.layout["card"]] == [0, 1, 0, 0, 0, 0, 0] + [0] * 14
    assert seen[0][1][table.layout["chosen"]] == [0, 0, 1]  # the observer comes first


def test_the_two_rolls_that_tintti_chooses_from_are_observed():
    table = env("star", 2, "classic", {"tintti": True, "baron": True})
    game = table.game
    for seat, move in [(0, "pick tintti"), (1, "pick baron"), (0, "start cairo")]:
        game.play(seat, move)
    for seat, move in [(1, "start cairo"), (None, "die 6"), (None, "die 1"), (0, "roll")]:
        game.play(seat, move)
    game.play(None, "die 2")
    game.play(None, "die 5")
    seen = table.encode(game.view(0), 0, [])["observation"]
    assert seen[table.layout["rolls"]] == pytest.approx([0.2, 0.5])


@pytest.mark.parametrize("action", [-1, 10_000, 1.0, "card 1", None, 400])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    table = env("niagara", 4)
    table.reset()
    with pytest.raises(paddlestar.IllegalMove):
        table.step(action)
    assert table.agent_selection == "player_0"
    assert table.game.record()["moves"] == []


def test_rendering(capsys):
    shown, printed = env("niagara", 2, render_mode="ansi"), env("niagara", 2, render_mode="human")
    for table in (shown, printed):
        table.reset()
        table.step(0)
    assert "Round 1" in shown.render()
    assert "[?]" in shown.render()
    assert capsys.readouterr().out.strip() == shown.render()
    with pytest.raises(paddlestar.RulesError, match="ansi"):
        env("star", 2, render_mode="rgb_array")
