"""What a worker does: plays some of a study's games, and counts what happened."""

import time
import traceback
from dataclasses import dataclass, field
from math import lcm

import paddlestar
from paddlestar.bots import chances
from paddlestar.bots.match import play_match
from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.observer import GameStats
from paddlestar.lab.study import LabError, Study
from paddlestar.lab.tally import Tally

FINENESS = 1000  # a tally holds whole numbers, so luck is counted in such parts of its unit


@dataclass
class Batch:
    numbers: range
    tally: Tally = field(default_factory=Tally)
    rows: list[Json] = field(default_factory=list)
    seconds: float = 0.0  # only to size the next batch by


@dataclass
class Outcome:
    number: int
    game: Game
    stats: GameStats
    leader: int | None = None  # at half time
    error: str = ""


def play_batch(study: Study, numbers: range, with_rows: bool, version: str) -> Batch:
    if version != paddlestar.__version__:
        raise LabError("worker_version", ours=version, theirs=paddlestar.__version__)
    began = time.perf_counter()
    batch, player = Batch(numbers), Player(study)
    for number in numbers:
        player.enter(player.play(number), batch, with_rows)
    batch.seconds = time.perf_counter() - began
    return batch


def lost_batch(study: Study, number: int, with_rows: bool) -> Batch:
    """For a game that kills every worker that tries it. Its moves die with the worker."""
    batch, player = Batch(range(number, number + 1)), Player(study)
    game, stats = player.rulebook.new_game(), player.observer.new_stats()
    player.enter(Outcome(number, game, stats, error="The worker died."), batch, with_rows)
    return batch


def record_of(study: Study, number: int) -> Json:
    """Nothing of a game is stored, since its number is enough to play it again."""
    player = Player(study)
    return player.record(player.play(number))


class Player:
    """Plays one study's games."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.rulebook = study.rulebook()
        self.observer = study.observer()
        self.cards = self.observer.to_deal()
        self.whole = lcm(*range(1, study.players + 1))  # a win, in parts that any winners can share
        self.seats = [str(seat) for seat in range(study.players)]

    def play(self, number: int) -> Outcome:
        outcome = Outcome(number, self.rulebook.new_game(), self.observer.new_stats())
        dice, dealt = self.study.dice(number), self.study.deal(number, self.cards)
        try:
            bots = [self.study.new_bot(name, dice) for name in self.study.lineup(number)]
            half_time = play_match(outcome.game, bots, dice, dealt, outcome.stats)
            if half_time is not None and outcome.game.winners:
                outcome.leader = _leader(half_time)
        except (Exception, SystemExit) as error:  # noqa: BLE001  (other people's bots and rules)
            outcome.error = traceback.format_exception_only(error)[-1].strip()[:500]
        return outcome

    def enter(self, outcome: Outcome, batch: Batch, with_rows: bool) -> None:
        if outcome.error:
            crash = {"study": self.study.label, "game": outcome.number, "error": outcome.error}
            batch.tally.add_crash(crash | {"record": self.record(outcome)})
        else:
            self._count_course(outcome, batch.tally)
            self._count_wins(outcome, batch.tally)
        if with_rows:
            batch.rows.append(self._row(outcome))

    def record(self, outcome: Outcome) -> Json:
        record = outcome.game.record()
        for seat, bot in zip(record["seats"], self.study.lineup(outcome.number), strict=True):
            seat["bot"] = bot
        return record

    def _count_course(self, outcome: Outcome, tally: Tally) -> None:
        stats, rounds = outcome.stats, outcome.game.round
        tally.games += 1
        tally.first_of_length.setdefault(str(rounds), outcome.number)
        tally.add("rounds", "", rounds)
        tally.add("length", str(rounds), 1)
        tally.add("lost_turns", "", stats.lost_turns)
        for kind, value in stats.facts.items():
            tally.add(f"fact.{kind}", value, rounds)
        for kind, counts in (
            ("fired", stats.fired),
            ("moved", stats.moved),
            ("visits", stats.visits),
        ):
            for member, amount in counts.items():
                tally.add(kind, member, amount)

    def _count_wins(self, outcome: Outcome, tally: Tally) -> None:
        winners, whole = outcome.game.winners, self.whole
        wins = [0] * self.study.players
        for seat in winners:
            wins[seat] = whole // len(winners)
        lucks = [round(luck * whole * FINENESS) for luck in outcome.stats.luck] or [0] * len(wins)
        tally.add("winners", "none" if not winners else "one" if len(winners) == 1 else "shared", 1)
        if winners:
            tally.add("ending", outcome.stats.ending, 1)
        if outcome.leader is not None:
            tally.add("leader", "", wins[outcome.leader], whole)
        lineup = list(self.study.lineup(outcome.number))
        for kind, members in (outcome.stats.groups | {"seat": self.seats, "bot": lineup}).items():
            # Seats in one game are not independent, so a game gives each member one pair.
            for member in set(members):
                won = luck = seats = 0
                for seat, each in enumerate(members):
                    if each == member:
                        won, luck, seats = won + wins[seat], luck + lucks[seat], seats + 1
                _add_wins(tally, f"group.{kind}", member, won, luck, whole * seats)
        if self.study.swaps:
            own = [seat for seat, bot in enumerate(lineup) if bot == self.study.bots[0]]
            won = 2 * sum(wins[seat] for seat in own) if winners else whole
            _add_wins(tally, "score", "", won, 2 * sum(lucks[seat] for seat in own), 2 * whole)

    def _row(self, outcome: Outcome) -> Json:
        row: Json = {"game": outcome.number, "error": outcome.error or None}
        row |= {f"bot_{seat}": bot for seat, bot in enumerate(self.study.lineup(outcome.number))}
        if outcome.error:
            return row
        stats, winners = outcome.stats, outcome.game.winners
        row |= {"rounds": outcome.game.round, "winners": len(winners), **stats.facts}
        row |= {"ending": stats.ending or None, "lost_turns": stats.lost_turns}
        row["leader"] = outcome.leader
        for seat in range(self.study.players):
            row[f"win_{seat}"] = 1 / len(winners) if seat in winners else 0.0
            for kind, members in stats.groups.items():
                row[f"{kind}_{seat}"] = int(members[seat]) if kind == "order" else members[seat]
        return row


def _add_wins(tally: Tally, kind: str, member: str, won: int, luck: int, out_of: int) -> None:
    tally.add(kind, member, won, out_of)
    tally.add(f"luckless.{kind}", member, won * FINENESS - luck, out_of * FINENESS)


def columns(study: Study) -> list[str]:
    observer = study.observer()
    by_seat = ["win", "bot", *observer.groups()]
    return [
        *("game", "rounds", "winners", "ending", "lost_turns", "leader", *observer.facts()),
        *(f"{kind}_{seat}" for kind in by_seat for seat in range(study.players)),
        "error",
    ]


def _leader(game: Game) -> int | None:
    """The seat with the best chances, unless several have them."""
    odds = chances(game)
    return odds.index(max(odds)) if odds.count(max(odds)) == 1 else None
