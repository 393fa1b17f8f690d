"""“Make it fairer”: a few small changes, each chosen on some seeds and checked on others."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from math import hypot, sqrt

from paddlestar.engine.data import Json, Settings
from paddlestar.errors import RulesError
from paddlestar.games.shelf import find_box
from paddlestar.lab.fairness import is_far
from paddlestar.lab.findings import finding, percent
from paddlestar.lab.series import Series
from paddlestar.lab.shares import Member, are_seats_in_order, head_starts, members
from paddlestar.lab.study import Study
from paddlestar.lab.summary import member_name
from paddlestar.lab.switches import changes_between, is_in_force

MOST_CHANGES = 3
MOST_TARGETS = 5  # members that it tries to help or to hold back
MOST_UNDONE = 3  # of the user's own changes, that are tried for one of them
MOST_CHECKED = 2  # of the changes that looked best for one of them
TRIAL_GAMES = 300
CHECK_GAMES = 1200
SURE = 1.64  # standard errors: a change that does nothing passes its check one time in twenty
HEAD_START_STEPS = {"seat_pounds": 100, "seat_numbers": 1}


class Measured:
    def __init__(self, series: Series) -> None:
        self.study, self.tally = series.study, series.tally
        found = members(self.study, self.study.observer(), self.tally)
        self.members = {(each.kind, each.id): each for each in found}

    def unevenness(self) -> float:
        """The sum of the squared edges, less what luck alone would make it."""
        return sum(each.edge**2 - _error(each) ** 2 for each in self.members.values())

    def targets(self) -> list[Member]:
        return sorted(filter(is_far, self.members.values()), key=lambda each: -abs(each.edge))


class Cure:
    def __init__(self, study: Study) -> None:
        self.study = replace(study, grows=False)
        self.steps: list[Json] = []  # what each change did for the member that it was made for
        self.settings = study.rules.settings
        self.tried = 0
        self.is_even = False

    def search(self) -> Iterator[Series]:
        """The worst edge is tried first. A change that passes its check stays for the next."""
        now = yield from self._measure(self.settings, CHECK_GAMES)
        given_up: list[tuple[str, str]] = []
        for _ in range(MOST_TARGETS):
            targets = [each for each in now.targets() if (each.kind, each.id) not in given_up]
            if not targets or len(self.steps) == MOST_CHANGES:
                break
            better = yield from self._relieve(now, targets[0])
            if better is None:
                given_up.append((targets[0].kind, targets[0].id))
            now = better or now
        self.is_even = not now.targets()

    def to_json(self) -> Json:
        key = ("cured" if self.is_even else "eased") if self.steps else "none"
        if not self.steps and self.is_even:
            key = "needless"
        return {
            "verdict": finding("good" if self.steps else "plain", f"lab.cure.{key}"),
            "changes": changes_between(self.study.rules, self.settings),
            "findings": list(self.steps),
        }

    def _relieve(self, now: Measured, target: Member) -> Generator[Series, None, Measured | None]:
        candidates = [each for each in self._candidates(now, target) if self._is_playable(each)]
        if len(candidates) > 1:
            edges = []
            for settings in candidates:
                trial = yield from self._measure(settings, TRIAL_GAMES)
                after = trial.members.get((target.kind, target.id))
                edges.append(1.0 if after is None else abs(after.edge))
            candidates = [candidates[edges.index(edge)] for edge in sorted(edges)]
        for settings in candidates[:MOST_CHECKED]:
            check = yield from self._measure(settings, CHECK_GAMES)
            after = check.members.get((target.kind, target.id))
            if after and _is_nearer(target, after) and check.unevenness() < now.unevenness():
                self.settings = settings
                self.steps.append(self._step(target, after, check))
                return check
        return None

    def _candidates(self, now: Measured, target: Member) -> list[Settings]:
        undoings = _undoings(self.study, target)
        changes = [*_levers(now.study, target), *_head_start(now, target), *undoings]
        found = [self.settings | {key: value} for key, value in changes]
        seen = [self.settings, self.study.rules.settings]
        return [each for index, each in enumerate(found) if each not in seen + found[:index]]

    def _measure(self, settings: Settings, games: int) -> Generator[Series, None, Measured]:
        self.tried += 1
        series = Series(replace(self._under(settings), games=games, label=f"cure {self.tried}"))
        yield series
        return Measured(series)

    def _under(self, settings: Settings) -> Study:
        return replace(self.study, rules=replace(self.study.rules, settings=settings))

    def _is_playable(self, settings: Settings) -> bool:
        try:
            find_box(self.study.rules.game).settle(self.study.rules.preset, settings)
            self._under(settings).rulebook()
        except RulesError:
            return False
        return True

    def _step(self, was: Member, now: Member, check: Measured) -> Json:
        name = member_name(self.study, self.study.observer(), was.kind, was.id)["values"]
        a, b = (percent(each.wins.estimate.value) for each in (was, now))
        even, games = percent(1 / self.study.players), check.tally.games
        return finding("good", "lab.cure.step", **name, a=a, b=b, even=even, games=games)


def _levers(study: Study, target: Member) -> Iterator[tuple[str, object]]:
    settings, wanted = study.rules.settings, -1 if target.edge > 0 else 1
    for lever in study.observer().remedies():
        if lever.about in (target.kind, target.id) and is_in_force(lever.key, settings):
            was = settings[lever.key]
            for way in [wanted * lever.gain] if lever.gain else [-1, 1]:
                now = was + way * lever.step
                if now <= lever.high if way > 0 else now >= lever.low:
                    yield lever.key, type(was)(now)


def _head_start(now: Measured, target: Member) -> Iterator[tuple[str, object]]:
    """One step less for a seat that is ahead and has some, or else one more for the hindmost."""
    study = now.study
    is_by_order = target.kind == "order" and are_seats_in_order(study, now.tally)
    if target.kind != "seat" and not is_by_order:
        return
    seats = [each for each in now.members.values() if each.kind == target.kind]
    for key in head_starts(study):
        step = HEAD_START_STEPS[find_box(study.rules.game).settings[key].kind]
        given = study.rules.settings[key]
        amounts = given + [0] * (study.players - len(given))
        if target.edge > 0 and amounts[seat := seats.index(target)]:
            amounts[seat] = max(0, amounts[seat] - max(step, amounts[seat] // (2 * step) * step))
        else:
            amounts[seats.index(min(seats, key=lambda each: each.edge))] += step
        yield key, amounts


def _undoings(study: Study, target: Member) -> list[tuple[str, object]]:
    """The user's own numbers and switches, put back: first those of the target's own rule."""
    rules, box = study.rules, find_box(study.rules.game)
    changed = [box.settings[key] for key in box.differences(rules.preset, rules.settings)]
    small = [each for each in changed if each.kind in ("switch", "number", "pounds")]
    small.sort(key=lambda each: each.rule != target.id)
    return [(each.key, box.presets[rules.preset][each.key]) for each in small[:MOST_UNDONE]]


def _is_nearer(was: Member, now: Member) -> bool:
    return abs(was.edge) - abs(now.edge) > SURE * hypot(_error(was), _error(now))


def _error(member: Member) -> float:
    estimate = member.wins.estimate
    return sqrt(estimate.value * (1 - estimate.value) / estimate.tosses)
