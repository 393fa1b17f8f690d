"""Which bot is best? Each pair shares a table in alternate seats, changing places every game."""

from dataclasses import replace
from itertools import combinations

from paddlestar.engine.data import Json
from paddlestar.lab.estimates import ALPHA, chance_of_share, holm
from paddlestar.lab.findings import finding, percent, say
from paddlestar.lab.ratings import Pairing, ratings
from paddlestar.lab.shares import Wins, wins
from paddlestar.lab.study import LabError, Study
from paddlestar.lab.summary import heading
from paddlestar.lab.workspace import Workspace


def duel(workspace: Workspace, study: Study, bots: list[str]) -> Json:
    """`study.games` is for each pair. A game with no winner is a draw."""
    if len(bots) < 2 or len(set(bots)) < len(bots):
        raise LabError("duel_bots")
    study.check_bots(bots)
    pairs = list(combinations(range(len(bots)), 2))
    workspace.planned = len(pairs) * study.games
    scores: dict[tuple[int, int], Wins] = {}
    games = 0
    for one, other in pairs:
        lineup = tuple(bots[other if seat % 2 else one] for seat in range(study.players))
        label = f"{bots[one]} v {bots[other]}"
        tally = workspace.play(replace(study, bots=lineup, label=label, swaps=True))
        scores[one, other] = wins(study, tally, "score")
        games += tally.games
    pairings = [Pairing(*pair, score.estimate) for pair, score in scores.items()]
    rated: list[Json] = [
        {"bot": bot} | rating.to_json("rating")
        for bot, rating in zip(bots, ratings(len(bots), pairings), strict=True)
    ]
    rated.sort(key=lambda each: -each["rating"])
    results = _results(bots, scores)
    return {
        "verdict": _verdict(rated[0]["bot"], results),
        "findings": [_finding(result) for result in results],
        "basis": say("lab.basis_of_duel", games=games, players=study.players),
        **heading(study),
        "bots": bots,
        "games": games,
        "ratings": rated,
        "pairs": results,
    }


def _results(bots: list[str], scores: dict[tuple[int, int], Wins]) -> list[Json]:
    ps = holm([chance_of_share(score.estimate, 0.5) for score in scores.values()])
    return [
        {"bot": bots[one], "against": bots[other]}
        | score.to_json("score")
        | {"p": p, "real": p < ALPHA}
        for ((one, other), score), p in zip(scores.items(), ps, strict=True)
    ]


def _winner_first(result: Json) -> tuple[str, str]:
    one, other = result["bot"], result["against"]
    return (one, other) if result["estimate"]["score"] >= 0.5 else (other, one)


def _verdict(best: str, results: list[Json]) -> Json:
    own = [result for result in results if best in (result["bot"], result["against"])]
    if all(result["real"] and _winner_first(result)[0] == best for result in own):
        return finding("plain", "lab.verdict.strongest", bot=best)
    return finding("unsure", "lab.verdict.no_strongest")


def _finding(result: Json) -> Json:
    bot, against = _winner_first(result)
    if not result["real"]:
        return finding("unsure", "lab.finding.level", bot=bot, against=against)
    score = result["estimate"]["score"]
    share = percent(max(score, 1 - score))
    return finding("plain", "lab.finding.beats", bot=bot, against=against, share=share)
