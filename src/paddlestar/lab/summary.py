"""A study's figures, as JSON-ready data. Nothing in it depends on the clock or the workers."""

from math import sqrt

from paddlestar.engine.data import Json
from paddlestar.engine.observer import Observer
from paddlestar.lab.estimates import mean, share
from paddlestar.lab.findings import say
from paddlestar.lab.shares import even_share, members, wins
from paddlestar.lab.study import Study
from paddlestar.lab.tally import Tally

OUR_GROUPS = ("bot", "seat")  # the rest are the game's


def heading(study: Study) -> Json:
    rules = study.rules
    return {
        "game": rules.game,
        "preset": rules.preset,
        "name": rules.name,
        "settings": rules.settings,
        "players": study.players,
        "bots": list(study.bots),
        "seed": study.seed,
        "dealt": study.deals,
    }


def summarise(study: Study, tally: Tally) -> Json:
    observer = study.observer()
    return heading(study) | {
        "games": tally.games,
        "no_winner": tally.of("winners", "none").games,
        "even_share": even_share(study, tally),
        "seats": [
            wins(study, tally, "group.seat", str(seat)).to_json() for seat in range(study.players)
        ],
        "groups": _groups(study, observer, tally),
        "rounds": _rounds(tally),
        "undecided": share(tally.happened("winners", "none")).to_json("share"),
        "shared": share(tally.happened("winners", "shared")).to_json("share"),
        "endings": [
            {"id": ending} | share(tally.happened("ending", ending)).to_json("share")
            for ending in observer.endings()
        ],
        "lost_turns": mean(tally.of("lost_turns")).to_json("mean"),
        "leader": {"games": tally.of("leader").games} | wins(study, tally, "leader").to_json(),
        "rounds_by": {fact: _rounds_by(fact, tally) for fact in observer.facts()},
        "rules": [_rule(rule, tally) for rule in rules_in_force(study, tally)],
        "places": [
            {"id": place} | mean(tally.per_game("visits", place)).to_json("mean")
            for place in tally.members("visits")
        ],
    }


def group_title(study: Study, kind: str) -> Json:
    is_common = kind in (*OUR_GROUPS, "order")
    return say(f"lab.group.{kind}" if is_common else f"{study.rules.game}.lab.group.{kind}")


def member_name(study: Study, observer: Observer, kind: str, member: str) -> Json:
    """Its values hold `who` too: the text that makes the member the subject of a sentence."""
    if kind == "seat":
        return say("lab.member.seat", who="lab.member.seat", number=int(member) + 1)
    if kind in ("bot", "order"):
        return say(f"lab.member.{kind}", who=f"lab.subject.{kind}", member=member)
    name = observer.name_of(kind, member)
    return say(name, who=f"{study.rules.game}.lab.subject.{kind}", name=name, member=member)


def rules_in_force(study: Study, tally: Tally) -> list[str]:
    chapters = study.rulebook().box.chapters(study.rules.settings)
    return list(dict.fromkeys([each["rule"] for each in chapters] + tally.members("fired")))


def _groups(study: Study, observer: Observer, tally: Tally) -> list[Json]:
    by_kind: dict[str, list[Json]] = {}
    for each in members(study, observer, tally):
        name = member_name(study, observer, each.kind, each.id)
        by_kind.setdefault(each.kind, []).append(
            {"id": each.id, "name": name, "games": each.wins.games}
            | each.wins.to_json()
            | {"p": each.p, "stands_out": each.stands_out}
        )
    return [
        {"id": kind, "title": group_title(study, kind), "members": figures}
        for kind, figures in by_kind.items()
    ]


def _rounds(tally: Tally) -> Json:
    rounds = mean(tally.of("rounds"))
    lengths = sorted(map(int, tally.members("length")))
    counts = [[length, tally.of("length", str(length)).games] for length in lengths]
    ends = {"shortest": lengths[0], "longest": lengths[-1]} if lengths else {}
    return rounds.to_json("mean") | {
        "sd": sqrt(rounds.variance) if rounds.games > 1 else None,
        "counts": counts,
        **{
            end: {"rounds": length, "game": tally.first_of_length[str(length)]}
            for end, length in ends.items()
        },
    }


def _rounds_by(fact: str, tally: Tally) -> list[Json]:
    sums = {value: tally.of(f"fact.{fact}", value) for value in tally.members(f"fact.{fact}")}
    figures = [
        {"id": value, "games": each.games} | mean(each).to_json("mean")
        for value, each in sums.items()
    ]
    return sorted(figures, key=lambda figure: figure["mean"])


def _rule(rule: str, tally: Tally) -> Json:
    return {
        "id": rule,
        "games": share(tally.happened("fired", rule)).to_json("share"),
        "times": mean(tally.per_game("fired", rule)).to_json("mean"),
        "pounds": mean(tally.per_game("moved", rule)).to_json("mean"),
    }
