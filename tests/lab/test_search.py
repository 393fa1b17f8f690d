"""The search, in a made-up world where the right settings are known and games cost nothing."""

from collections import Counter

from paddlestar.files import preset_rules
from paddlestar.lab.study import new_study
from paddlestar.lab.tally import Tally
from paddlestar.lab.tuning.dials import dials
from paddlestar.lab.tuning.goal import Goal
from paddlestar.lab.tuning.search import Search

CHARACTERS = ["bandit", "sailor", "livingstone", "baron", "local", "tintti"]
VARY = ["sailor.sea_bonus=1..3", "baron.flight_price=0..200", "local.knack=0..3", "casino.every"]


class World:
    planned = 0

    def play(self, study):
        settings, tally = study.rules.settings, Tally(games=study.games)
        strengths = dict.fromkeys(CHARACTERS, 1.0) | {
            "sailor": 1.4 ** (settings["sailor.sea_bonus"] - 1),
            "baron": 0.7 ** (settings["baron.flight_price"] / 100),
            "local": 1.3 ** (settings["local.knack"] - 2),
        }
        wins = Counter(study.dice(0).choices(CHARACTERS, [*strengths.values()], k=study.games))
        tally.sums["group.character"] = {
            name: [study.games, won, study.games, won, won, study.games]
            for name, won in wins.items()
        }
        return tally


def test_it_finds_the_even_settings_through_noise_and_changes_nothing_else():
    study = new_study(preset_rules("star"), 6, ["normal"], 800, 1, deals=True)
    goal = Goal(6, "character", CHARACTERS, None)
    search = Search(World(), study, goal, dials(study, ["even"], VARY))
    found = search.rules_at(search.best(20)).settings
    changed = {key: value for key, value in found.items() if value != study.rules.settings[key]}
    assert changed == {"sailor.sea_bonus": 1, "baron.flight_price": 0, "local.knack": 2}
