"""What each rule does: the game is played without it, and compared with the whole."""

from dataclasses import replace

from paddlestar.engine.data import Json
from paddlestar.errors import RulesError
from paddlestar.lab.comparison import (
    MOST_FINDINGS,
    correct,
    differences,
    figures,
    real_changes,
    told,
)
from paddlestar.lab.findings import basis, finding, say
from paddlestar.lab.study import LabError, Study
from paddlestar.lab.summary import heading
from paddlestar.lab.switches import Switch, blamed, fixed_rules, switched_off, switches
from paddlestar.lab.workspace import Workspace


def ablate(workspace: Workspace, study: Study, only: list[str]) -> Json:
    variants, skipped = _variants(study, only)
    workspace.planned = (1 + len(variants)) * study.games
    whole = replace(study, label="whole")
    tally = workspace.play(whole)
    before, games = figures(whole, tally), tally.games
    rules: list[Json] = []
    for switch, also, variant in variants:
        tally = workspace.play(variant)
        games += tally.games
        changes = differences(before, figures(variant, tally))
        rules.append({"id": switch.id, "name": switch.name, "with": also, "differences": changes})
    correct([change for rule in rules for change in rule["differences"]])
    for rule in rules:
        rule["effect"] = max(
            (each["effect"] for each in real_changes(rule["differences"])), default=0
        )
    rules.sort(key=lambda rule: -rule["effect"])
    telling = [rule for rule in rules if rule["effect"]]
    return {
        "verdict": _verdict(telling, len(rules)),
        "findings": [
            told(real_changes(rule["differences"])[0], "lab.finding.without", rule=rule["name"])
            for rule in telling[:MOST_FINDINGS]
        ],
        "basis": basis(study, games),
        **heading(study),
        "games": games,
        "rules": rules,
        "skipped": skipped,
    }


def _variants(
    study: Study, only: list[str]
) -> tuple[list[tuple[Switch, list[Json], Study]], list[Json]]:
    known = {switch.id: switch for switch in switches(study)}
    fixed = fixed_rules(study)
    for wanted in only:
        if wanted not in known and wanted not in fixed:
            raise LabError("rule_not_on", rule=ascii(wanted[:60]), known=list(known))
    variants, skipped = [], []
    for rule, name in fixed.items():
        if rule in only or not only:
            skipped.append({"id": rule, "name": name, "why": say("lab.skipped.no_switch")})
    for switch in [known[rule] for rule in known if rule in only or not only]:
        try:
            variants.append((switch, *_without(study, switch, known)))
        except RulesError as error:
            why = {"key": f"error.{error.code}", "values": error.details}
            skipped.append({"id": switch.id, "name": switch.name, "why": why})
    return variants, skipped


def _without(study: Study, switch: Switch, known: dict[str, Switch]) -> tuple[list[Json], Study]:
    """The game says which rules need it, by refusing to play them alone."""
    off = [switch]
    while True:
        rules = replace(study.rules, settings=switched_off(study.rules.settings, off))
        variant = replace(study, rules=rules, label=f"without {switch.id}")
        try:
            variant.rulebook()
        except RulesError as error:
            needy = blamed(error, [each for each in known.values() if each not in off])
            if needy is None:
                raise
            off.append(needy)
        else:
            return [{"id": each.id, "name": each.name} for each in off[1:]], variant


def _verdict(telling: list[Json], tried: int) -> Json:
    if telling:
        return finding("plain", "lab.verdict.weightiest", rule=telling[0]["name"])
    return finding("unsure", "lab.verdict.no_rule_tells" if tried else "lab.verdict.no_switches")
