"""The tuning scripts run, and what they make is what the bots read."""

import importlib
import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
from bots.games import every_preset, positions, record

from paddlestar.engine.network import Network, shares
from paddlestar.games.star.judge.weights import tuned


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return importlib.import_module


def test_tuning_mends_a_foolish_weight_and_keeps_the_others(script, tmp_path):
    file, foolish = tmp_path / "weights.json", asdict(tuned()) | {"riches": 60.0}
    file.write_text(json.dumps(foolish))
    short = ["--preset", "classic", "--nudge", "2", "--steps", "1", "--games", "16"]
    script("tune_weights").main(["star", "riches", "--file", str(file), *short])
    mended = json.loads(file.read_text())
    assert mended["riches"] < 60
    assert mended | {"riches": 60} == foolish


@pytest.mark.parametrize(("name", "units"), [("niagara", 64), ("star", 48)])
def test_a_fit_writes_networks_that_can_be_read(script, name, units, tmp_path, monkeypatch):
    fitting = script("tune_chances")
    monkeypatch.setattr(fitting, "openings", lambda _: [fitting.paddlestar.new_game(name, 2)])
    fitting.main([name, "--games", "3", "--passes", "2", "--out", str(tmp_path / "networks.json")])
    stages = json.loads((tmp_path / "networks.json").read_text())
    assert {len(Network(each).hidden) for each in stages.values()} == {units}


def test_a_network_forecasts_as_it_did_while_learning(script):
    rng = np.random.default_rng(0)
    rows = rng.normal(3, 2, (50, 4, 6))
    learner = script("tune_chances").Learner(rows, 5, rng)
    for _ in range(50):
        learner.learn(rows, np.eye(4)[rows[:, :, 0].argmax(1)], 0.05)
    network = Network(learner.to_json())
    forecast = shares([network.strength(row) for row in rows[0].tolist()])
    assert forecast == pytest.approx(learner.forecast(rows[:1])[0][0], abs=0.01)
    assert np.argmax(forecast) == rows[0, :, 0].argmax()


@every_preset
def test_the_networks_were_fitted_to_these_features(name, preset):
    for game in list(positions(record(name, preset)))[::-20]:
        forecaster = game.rulebook.judge().forecaster
        if stage := forecaster.stage(game):
            sizes = {len(row) for row in forecaster.features(game)}
            assert sizes == {len(forecaster.networks[stage].direct.weights)}


def test_timid_chances_are_given_more_confidence(script):
    foretold = np.array([[2 / 3, 1 / 3]] * 5)
    won = np.array([[1, 0]] * 4 + [[0, 1]])
    assert script("tune_confidence").best_power(foretold, won) == pytest.approx(2, abs=0.02)
