"""What has been played for a rule set. For the presets, scripts/study_presets.py stores it."""

import hashlib
import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from paddlestar.engine.data import Json
from paddlestar.games.shelf import find_box
from paddlestar.lab.playing import Player
from paddlestar.lab.study import Study
from paddlestar.lab.tally import Tally

FOLDER = Path(__file__).with_name("presets")
DIGEST_GAMES = 3


@dataclass
class Known:
    tally: Tally = field(default_factory=Tally)
    skill: Tally = field(default_factory=Tally)
    cure: Json | None = None


def stored(study: Study) -> Known:
    """Nothing, unless the rules are a preset's as they come."""
    rules = study.rules
    file = _file(study)
    if find_box(rules.game).differences(rules.preset, rules.settings) or not file.exists():
        return Known()
    data = json.loads(file.read_bytes())
    return Known(Tally(**data["tally"]), Tally(**data["skill"]), data["cure"])


def store(study: Study, known: Known) -> None:
    skill = replace(known.skill, sums={k: v for k, v in known.skill.sums.items() if ".bot" in k})
    data = {"digest": digest(study)} | asdict(replace(known, skill=skill))
    _file(study).write_text(json.dumps(data, separators=(",", ":")) + "\n", "utf-8")


def is_stale(study: Study) -> bool:
    file = _file(study)
    return not file.exists() or json.loads(file.read_bytes())["digest"] != digest(study)


def digest(study: Study) -> str:
    """Of the first few games, which a change to the rules, the bots or the luck would alter."""
    player = Player(study)
    outcomes = [player.play(number) for number in range(DIGEST_GAMES)]
    games = [
        [player.record(each)["moves"], [round(luck, 3) + 0.0 for luck in each.stats.luck]]
        for each in outcomes
    ]
    return hashlib.sha256(json.dumps(games).encode()).hexdigest()[:16]


def _file(study: Study) -> Path:
    return FOLDER / f"{study.rules.game}-{study.rules.preset}-{study.players}.json"
