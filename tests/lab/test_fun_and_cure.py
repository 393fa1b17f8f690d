"""Is it fun, can it be made fairer, and what is stored of the presets."""

from dataclasses import replace

import pytest

from paddlestar import lab
from paddlestar.files import named_rules
from paddlestar.games.shelf import find_box
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.lab import cure, known, lobby
from paddlestar.lab.series import play_through
from paddlestar.lab.workers import open_workers
from paddlestar.texts import LANGUAGES, Voice

PRESETS = {f"{s.rules.game}:{s.rules.preset} {s.players}": s for s in lobby.preset_studies()}
DREADFUL = {"try_face": 6, "token_price": 10_000, "flight_price": 10_000}


def found(summary):
    return {
        each["key"].removeprefix("lab.finding."): each["values"] for each in summary["findings"]
    }


def at_once(name, wants_cure=False):
    job = lobby.StudyJob(lobby.Question(PRESETS[name], wants_cure=wants_cure))
    job.recall([])
    return job.view()["result"]


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_answered_at_once_from_games_that_are_not_stale(name):
    assert not known.is_stale(PRESETS[name]), "Run scripts/study_presets.py."
    result = at_once(name)
    assert result["verdict"]["tone"] != "unsure"
    assert not {"long", "luck", "idle"} & set(found(result))
    remedy = at_once(name, wants_cure=True)["cure"] if result["can_be_fairer"] else {"findings": []}
    for words in [result["verdict"], *result["findings"], *remedy["findings"]]:
        for language in LANGUAGES:
            assert "lab." not in Voice(language).say(words["key"], words["values"])


def test_short_games_and_rules_that_hardly_come_into_play_are_named():
    findings = found(at_once("star:ss 5"))
    assert 10 <= findings["short"]["share"] <= 20
    assert "star.bank_crisis.name" in findings["rare"]["rules"]
    assert not {"star.calculator_die.name", "star.bombs.name"} & set(findings["rare"]["rules"])


@pytest.mark.slow
def test_a_dreadful_game_is_called_long_and_luck_ridden():
    summary = lab.run("star:classic", 4, settings=DREADFUL, workers=2).summary
    assert {"long", "luck"} <= set(found(summary))
    assert summary["verdict"]["tone"] != "good"


def test_a_game_of_lost_turns_says_so():
    cities = AFRICA.ids[AFRICA.starts :][:20]
    traps = [{"name": f"Tea {city}", "at": city, "lose_turns": 10} for city in cities]
    summary = lab.run("star:classic", 2, 10, settings={"custom": traps, "stars": 3}).summary
    assert found(summary)["idle"]["share"] >= 25


def test_a_seat_with_a_head_start_is_shown_however_little_it_gains():
    summary = lab.run("star:ss", 3, 6, settings={"head_start": [0, 100]}).summary
    assert "seat" in [group["id"] for group in summary["groups"]]
    assert found(summary)["head_start"]["number"] == 2


def test_a_cure_finds_what_tilts_the_game_and_checks_it_on_other_seeds(monkeypatch):
    monkeypatch.setattr(cure, "TRIAL_GAMES", 30)
    monkeypatch.setattr(cure, "CHECK_GAMES", 80)
    monkeypatch.setattr(cure, "MOST_CHANGES", 1)
    monkeypatch.setattr(cure, "MOST_UNDONE", 0)  # the short game is only for speed
    rules = named_rules("niagara")
    tilted = find_box("niagara").settle(rules.preset, {"win_any": 2, "head_start": [0, 1]})
    search = cure.Cure(lobby.lobby_question(replace(rules, settings=tilted), 2).study)
    labels = []
    with open_workers(0) as workers:
        play_through((labels.append(s.study.label) or s for s in search.search()), workers)
    remedy = search.to_json()
    [change], [step] = remedy["changes"], remedy["findings"]
    assert (change["setting"], change["now"]) == ("head_start", [0, 0])
    assert abs(step["values"]["b"] - 50) < abs(step["values"]["a"] - 50)
    assert len(set(labels)) == len(labels) > 2


@pytest.mark.slow
def test_the_cure_for_ss_holds_on_fresh_seeds():
    changes = {c["setting"]: c["now"] for c in at_once("star:ss 6", True)["cure"]["changes"]}
    assert 1 <= len(changes) <= 3

    def unevenness(summary):
        shares = [each["estimate"]["win_share"] for each in summary["groups"][0]["members"]]
        return sum((share - 1 / 6) ** 2 for share in shares)

    cured = lab.run("star:ss", 6, 1200, settings=changes, seed=5, workers=2).summary
    assert unevenness(cured) < 0.6 * unevenness(at_once("star:ss 6"))
