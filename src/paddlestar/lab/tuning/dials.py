"""The settings that a search may turn, and the values that each may take."""

import re
from dataclasses import dataclass

from paddlestar.engine.observer import Lever
from paddlestar.engine.settings import Setting, find_setting
from paddlestar.errors import brief
from paddlestar.games.shelf import find_box
from paddlestar.lab.study import LabError, Study
from paddlestar.lab.switches import is_in_force

RANGE = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})(?:\.\.([1-9]\d{0,8}))?")
MOST_VALUES = 200
STEPS_EACH_WAY = 3  # for a setting that is given no range


@dataclass(frozen=True)
class Dial:
    key: str
    values: list[int]  # ascending; a switch has False and True
    home: int  # the index of the value nearest to the original


def dials(study: Study, goals: list[str], wishes: list[str]) -> list[Dial]:
    """Those that the user named, as `KEY` or `KEY=LOW..HIGH[..STEP]`, or else the game's own."""
    settings, observer = study.rules.settings, study.observer()
    if wishes:
        usual = {each.key: each for goal in ("even", "length") for each in observer.levers(goal)}
        levers = [_wished(study, wish, usual) for wish in wishes]
    else:
        levers = [each for goal in goals for each in observer.levers(goal)]
        levers = [
            _reaching(each, settings[each.key])
            for each in levers
            if is_in_force(each.key, settings)
        ]
    if not levers:
        raise LabError("nothing_to_vary")
    return list({lever.key: _dial(lever, settings[lever.key]) for lever in levers}.values())


def _wished(study: Study, wish: str, usual: dict[str, Lever]) -> Lever:
    key, equals, span = (part.strip() for part in wish.partition("="))
    setting = find_setting(key, find_box(study.rules.game).settings)
    value = study.rules.settings[key]
    if setting.kind not in ("switch", "number", "pounds"):
        raise LabError("cannot_vary", setting=key)
    if not is_in_force(key, study.rules.settings):
        raise LabError("varied_rule_off", setting=key)
    if not equals:
        return _reaching(usual[key], value) if key in usual else _around(setting, value)
    if not (given := RANGE.fullmatch(span)):
        raise LabError("bad_range", wish=brief(wish), most=MOST_VALUES)
    low, high = setting.checked(int(given[1])), setting.checked(int(given[2]))
    step = int(given[3] or _step(setting, low, high))
    if not 0 <= (high - low) // step < MOST_VALUES:
        raise LabError("bad_range", wish=brief(wish), most=MOST_VALUES)
    return Lever(key, low, high, step)


def _around(setting: Setting, value: int) -> Lever:
    if setting.kind == "switch":
        return Lever(setting.key, 0, 1)
    step = _step(setting, value) * max(1, value // (10 * _step(setting, value)))
    below = min(STEPS_EACH_WAY, (value - setting.low) // step)
    high = min(setting.high, value + STEPS_EACH_WAY * step)
    return Lever(setting.key, value - below * step, high, step)


def _step(setting: Setting, *values: int) -> int:
    """Money moves by the largest round sum that the values are made of."""
    steps = (100, 50, 10, 1) if setting.kind == "pounds" else (1,)
    return next(step for step in steps if all(value % step == 0 for value in values))


def _reaching(lever: Lever, value: int) -> Lever:
    """The game's own range, widened to hold a value that the user has set outside it."""
    return Lever(lever.key, min(lever.low, value), max(lever.high, value), lever.step)


def _dial(lever: Lever, original: int) -> Dial:
    values = {*range(lever.low, lever.high + 1, lever.step), lever.high}
    if lever.low <= original <= lever.high:
        values.add(original)
    ordered = [type(original)(value) for value in sorted(values)]
    return Dial(lever.key, ordered, ordered.index(min(ordered, key=lambda v: abs(v - original))))
