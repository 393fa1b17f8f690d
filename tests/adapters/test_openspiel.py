import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import paddlestar
import paddlestar.openspiel
from paddlestar.games.shelf import find_box, game_names

PRESETS = [(game, preset) for game in game_names() for preset in find_box(game).presets]


@pytest.fixture
def short(tmp_path):
    """Loads a game that ends early, since random play seldom ends one."""

    def load(game, preset, rounds, players=2):
        file = tmp_path / "rules.toml"
        file.write_text(f'game = "{game}"\npreset = "{preset}"\n[rules]\nround_limit = {rounds}')
        return pyspiel.load_game(f"paddlestar_{game}", {"players": players, "rules": str(file)})

    return load


def after(*moves):
    state = pyspiel.load_game("paddlestar_niagara(players=3)").new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def play(game, searcher):
    """The searcher has seat 0, and `normal` the others. Gives the end, and how often it chose."""
    rng, bot, searches = random.Random(1), paddlestar.new_bot("normal", 1), 0
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            (action,) = rng.choices(*zip(*state.chance_outcomes(), strict=True))
        elif searcher and state.current_player() == 0:
            action = searcher.step(state)
            searches += len(state.legal_actions()) > 1
        else:
            action = state.game.all_moves().index(bot.choose(state.game, state.current_player()))
        state.apply_action(action)
    return state, searches


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_openspiels_own_random_sim_test(short, game, preset):
    game = short(game, preset, rounds=15, players=3)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("game", game_names())
def test_it_passes_with_inventions_that_bring_their_own_chance(tmp_path, game):
    file = tmp_path / "rules.toml"
    file.write_text(
        f"""game = "{game}"
        [rules]
        round_limit = 4
        custom = [
          {{name = "Luck", when = "turn_ends", roll = [1, 2, 3], draw = true}},
          {{name = "Find", kind = "card", gain = "Shell"}},
          {{name = "Nap", when = "chooses", then = [{{lose_turns = 1, who = "other"}}]}},
        ]"""
    )
    spiel = pyspiel.load_game(f"paddlestar_{game}", {"rules": str(file)})
    assert spiel.get_type().chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC
    pyspiel.random_sim_test(spiel, num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_whole_game_survives_serialising_and_rewards_its_winners(game, preset):
    spiel = pyspiel.load_game(f"paddlestar_{game}(players=3,preset={preset})")
    state, _ = play(spiel, None)
    assert state.game.settings == paddlestar.new_game(game, 3, preset).settings
    assert sum(state.returns()) == pytest.approx(1)
    assert tuple(np.flatnonzero(state.returns())) == state.game.winners
    _, read = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(spiel, state))
    for copy in (read, pickle.loads(pickle.dumps(state)), state.clone()):
        assert (copy.history(), copy.returns()) == (state.history(), state.returns())
    assert str(pickle.loads(pickle.dumps(spiel))) == str(spiel)


@pytest.mark.parametrize("game", game_names())
def test_each_is_sequential_and_general_sum(game):
    kind = pyspiel.load_game(f"paddlestar_{game}").get_type()
    assert kind.dynamics == pyspiel.GameType.Dynamics.SEQUENTIAL
    assert kind.utility == pyspiel.GameType.Utility.GENERAL_SUM


def test_chance_is_explicit():
    state = pyspiel.load_game("paddlestar_star(preset=classic)").new_initial_state()
    for _ in range(2):
        state.apply_action(state.string_to_action("start cairo"))
    outcomes = {state.action_to_string(action): odds for action, odds in state.chance_outcomes()}
    assert outcomes == {f"die {pips}": 1 / 6 for pips in range(1, 7)}


@pytest.mark.parametrize("preset", ["classic", "ss"])
def test_mcts_plays_star(short, preset):
    game, rng = short("star", preset, rounds=3), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    assert play(game, bot)[1] >= 2


def test_ismcts_plays_niagara(short):
    game, rng = short("niagara", "swedish", rounds=5, players=3), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 10, random_state=rng)
    assert play(game, bot)[1] >= 5


def test_a_card_is_secret_until_its_owners_turn():
    one, other = after("card 1", "card 2", "card 3"), after("card 1", "card 6", "card 3")
    assert one.information_state_string(2) == "seat 2\n0: card 1\n1: ?\n2: card 3"
    assert str(one) == str(other)
    for tell in ("information_state_string", "observation_string", "observation_tensor"):
        alike = [getattr(one, tell)(seat) == getattr(other, tell)(seat) for seat in range(3)]
        assert alike == [True, False, True]
    later = after("card 1", "card 2", "card 3", "a 1", "end")
    assert "1: card 2" in later.information_state_string(2)


def test_resampling_keeps_what_is_known_and_draws_all_else():
    rng = random.Random(1)
    state = after("card 1", "card 2", "card 3", "a 1")
    samples = [state.resample_from_infostate(0, rng.random) for _ in range(60)]
    assert {each.information_state_string(0) for each in samples} == {
        state.information_state_string(0)
    }
    assert len({each.history()[1] for each in samples}) == 7


def test_a_sample_does_not_depend_on_the_secret():
    states = after("card 1", "card 2"), after("card 5", "card cloud")
    one, other = [state.resample_from_infostate(2, random.Random(1).random) for state in states]
    assert one.history() == other.history()


def test_a_rule_set_for_another_game_or_preset_is_refused(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text('game = "star"')
    with pytest.raises(paddlestar.RulesError, match="for star, not niagara"):
        pyspiel.load_game("paddlestar_niagara", {"rules": str(file)})
    with pytest.raises(paddlestar.RulesError, match="for ss, not classic"):
        pyspiel.load_game("paddlestar_star", {"rules": str(file), "preset": "classic"})
