"""Stores what "Is this fair?" says of each preset: `python scripts/study_presets.py [--all]`.

Run it when a test says that they are stale. It takes some ten minutes on two cores, compiled.
"""

import argparse
from math import inf
from pathlib import Path

from paddlestar.lab import known, lobby
from paddlestar.lab.series import play_through
from paddlestar.lab.study import Study
from paddlestar.lab.workers import LocalWorkers, Workers, all_cores

LEAST_GAMES = 2000


def answer(study: Study, workers: Workers) -> known.Known:
    job = lobby.StudyJob(lobby.Question(study, LEAST_GAMES))
    play_through(job.plan(), workers, job.check)
    if job.view()["result"]["can_be_fairer"]:
        job = lobby.StudyJob(lobby.Question(study, wants_cure=True), job.known)
        play_through(job.plan(), workers, job.check)
    return job.known


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also those that are not stale")
    options = parser.parse_args()
    known.FOLDER = Path(__file__).parents[1] / "src/paddlestar/lab/presets"  # not the wheel's
    lobby.SECONDS = lobby.SKILL_SECONDS = lobby.CURE_SECONDS = lobby.UNWATCHED_SECONDS = inf
    with LocalWorkers(all_cores()) as workers:
        for study in lobby.preset_studies():
            if options.all or known.is_stale(study):
                found = answer(study, workers)
                known.store(study, found)
                rules, games = study.rules, found.tally.games
                print(f"{rules.game}:{rules.preset} for {study.players}: {games} games", flush=True)


if __name__ == "__main__":
    main()
