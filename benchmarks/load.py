"""The server under load, on loopback: `python benchmarks/load.py [PART ...] [--tables 500]`.

steady    every table moves once in two seconds: the wait for all seats' snapshots, and memory
thinking  the same, while `hard` bots play at some more tables
capacity  the tables that a core holds at that pace, as a ratio to baseline.py in the same run
flat-out  moves a second, as a ratio to baseline.py in the same run
age       a move in round 100 against one in round 1
size      a move with 10,000 stored tables against one with 1,000

The exit status is 1 if any figure misses its goal.
"""

import argparse
import asyncio
import gc
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from party import SEATS, Party
from served import Client, Served, serving

import paddlestar
from paddlestar.games import shelf
from paddlestar.games.shelf import game_names
from paddlestar.storage.database import connect
from paddlestar.storage.store import SqlStore
from paddlestar.tables.actions.opening import open_table
from paddlestar.tables.actions.playing import Moved
from paddlestar.tables.log import row_of
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.room import first_write
from paddlestar.tables.seat import Seat
from paddlestar.tables.store import Write
from paddlestar.tables.tokens import new_table_id

BASELINE = (str(Path(__file__).with_name("baseline.py")),)
SECONDS_BETWEEN_MOVES = 2
FLAT_OUT_TABLES = 50
CAPACITY_TABLES = 200
THINKING_TABLES = 8
SPRINTS = 6
WARM_UP_MOVES = 20
STORED_MOVES = 50  # at each stored table
SAME_COST = 1.2  # the ratio up to which two costs count as the same


def report(label: str, value: float, goal: float, at_least: bool = False) -> bool:
    met = value >= goal if at_least else value <= goal
    verdict = "" if met else "  MISSED"
    print(f"{label}: {value:.2f} (goal: at {'least' if at_least else 'most'} {goal}){verdict}")
    return met


def cpu_seconds(server: Served) -> float:
    return float(sum(psutil.Process(server.pid).cpu_times()[:2]))


def allow_sockets(count: int) -> None:
    """For this process and its servers. Many systems allow 1,024 open files unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY and soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))


@asynccontextmanager
async def seated(
    server: Served, count: int, games: Sequence[str], heartbeat: bool = False
) -> AsyncIterator[list[Party]]:
    parties = [Party(server.port, games[n % len(games)], n, heartbeat) for n in range(count)]
    try:
        for party in parties:
            await party.sit_down()
        gc.disable()  # or this program's own pauses would be counted as the server's
        yield parties
    finally:
        gc.enable()
        for party in parties:
            await party.leave()


async def keep_thinking(server: Served, game: str, tally: Counter[str]) -> None:
    """Keeps a table of `hard` bots going, and counts its moves."""
    client = Client(server.port)
    while True:
        made = await client.ask("/api/tables", {"game": game, "seats": [{"bot": "hard"}] * SEATS})
        table = {"over": False}
        while not table["over"]:
            await asyncio.sleep(1)
            table = await client.ask(f"/api/tables/{made['id']}")
            tally[made["id"]] = table["version"] - 1


async def thinking(folder: Path, options: argparse.Namespace) -> bool:
    return await steady(folder, options, THINKING_TABLES)


async def keep_pace(parties: list[Party], seconds: int) -> list[float]:
    """Each table moves once in two seconds. Gives each move's wait, in milliseconds."""
    waits: list[float] = []

    async def play(party: Party) -> None:
        due = time.monotonic() + party.rng.uniform(0, SECONDS_BETWEEN_MOVES)
        for _ in range(seconds // SECONDS_BETWEEN_MOVES):
            await asyncio.sleep(due - time.monotonic())
            late = max(0.0, time.monotonic() - due)  # a move that could not be sent waits too
            waits.append(1000 * (late + await party.move()))
            due += SECONDS_BETWEEN_MOVES

    await asyncio.gather(*map(play, parties))
    return waits


async def steady(folder: Path, options: argparse.Namespace, thinking_tables: int = 0) -> bool:
    async with (
        serving(folder / f"steady-{thinking_tables}.db") as server,
        seated(server, options.tables, game_names(), heartbeat=True) as parties,
    ):
        thought: Counter[str] = Counter()
        games = islice(cycle(game_names()), thinking_tables)
        bot_workers = [asyncio.create_task(keep_thinking(server, game, thought)) for game in games]
        used = cpu_seconds(server)
        waits = await keep_pace(parties, options.seconds)
        used = cpu_seconds(server) - used
        process = psutil.Process(server.pid)
        megabytes = sum(each.memory_info().rss for each in (process, *process.children())) / 2**20
        for thinker in bot_workers:
            thinker.cancel()
    print(
        f"{options.tables} tables, {options.tables * SEATS} sockets, {len(waits)} moves;"
        f" median wait {median(waits):.1f} ms; {used / options.seconds:.0%} of a core"
    )
    if thinking_tables:
        print(f"Meanwhile {thought.total()} moves at {thinking_tables} tables of `hard` bots")
        if not thought.total():
            return False
    quick = report("99th percentile of the wait, ms", quantiles(waits, n=100)[98], 100)
    return report("Server's memory, MB", megabytes, 500) and quick


async def warm_up(party: Party) -> None:
    """A game builds its tables when they are first needed."""
    for _ in range(WARM_UP_MOVES):
        await party.move()


async def capacity(folder: Path, options: argparse.Namespace) -> bool:
    """From the CPU time of each move, at few enough tables that a slow core is not full either."""
    count = min(CAPACITY_TABLES, options.tables)
    seconds = max(SECONDS_BETWEEN_MOVES, options.seconds // SPRINTS)
    async with (
        serving(folder / "baseline-paced.db", program=BASELINE) as baseline,
        serving(folder / "paddlestar-paced.db") as real,
        seated(baseline, count, game_names()) as theirs,
        seated(real, count, game_names()) as ours,
    ):
        await asyncio.gather(*map(warm_up, theirs + ours))
        sides = {"baseline": (baseline, theirs), "paddlestar": (real, ours)}
        moves, cpu = Counter[str](), dict.fromkeys(sides, 0.0)
        for _ in range(SPRINTS // 2):  # turn about, so that both feel the same machine
            for name, (server, parties) in sides.items():
                used = cpu_seconds(server)
                moves[name] += len(await keep_pace(parties, seconds))
                cpu[name] += cpu_seconds(server) - used
    held = {name: SECONDS_BETWEEN_MOVES * moves[name] / max(cpu[name], 0.01) for name in sides}
    for name, tables in held.items():
        print(f"{name}: {tables:.0f} tables would fill a core")
    print(f"Tables to a core, over the baseline's: {held['paddlestar'] / held['baseline']:.2f}")
    return True  # it sizes a server, and has no goal


async def sprint(server: Served, parties: list[Party], seconds: float) -> Counter[str]:
    async def play(party: Party) -> None:
        party.moves = 0
        while time.monotonic() < start + seconds:
            await party.move()

    start, used = time.monotonic(), cpu_seconds(server)
    await asyncio.gather(*map(play, parties))
    elapsed, used = time.monotonic() - start, cpu_seconds(server) - used
    return Counter(moves=sum(party.moves for party in parties), seconds=elapsed, cpu=used)


async def flat_out(folder: Path, options: argparse.Namespace) -> bool:
    count = min(FLAT_OUT_TABLES, options.tables)
    async with (
        serving(folder / "baseline.db", program=BASELINE) as baseline,
        serving(folder / "paddlestar.db") as real,
        seated(baseline, count, game_names()) as theirs,
        seated(real, count, game_names()) as ours,
    ):
        await asyncio.gather(*map(warm_up, theirs + ours))
        totals: dict[str, Counter[str]] = {"baseline": Counter(), "paddlestar": Counter()}
        seconds = options.seconds / (2 * SPRINTS)
        for _ in range(SPRINTS):  # turn about, so that both feel the same machine
            totals["baseline"] += await sprint(baseline, theirs, seconds)
            totals["paddlestar"] += await sprint(real, ours, seconds)
    rates = {name: total["moves"] / total["seconds"] for name, total in totals.items()}
    for name, total in totals.items():
        each = 1000 * total["cpu"] / total["moves"]
        print(f"{name}: {rates[name]:.0f} moves/s, {each:.2f} ms CPU each")
    ratio = rates["paddlestar"] / rates["baseline"]
    return report("Moves a second, over the baseline's", ratio, 0.5, at_least=True)


async def age(folder: Path, _options: argparse.Namespace) -> bool:
    """Always playing the first legal move, nobody wins, and the position stays about as simple."""

    def round_of(party: Party) -> int:
        return int(party.seen[0]["view"]["round"])

    async with serving(folder / "age.db") as server, seated(server, 11, ["niagara"]) as parties:
        old, *young = parties
        while round_of(old) < 100:
            await old.move(0)
        early, late = [], []
        for party in young:  # turn about, so that both feel the same machine
            while round_of(party) == 1:
                early.append(await party.move(0))
                late.append(await old.move(0))
    return report("A move from round 100 on, over round 1", median(late) / median(early), SAME_COST)


async def fill(database: Path, tables: int) -> None:
    """Stores one part-played game many times."""
    seats = [Seat("Aino", device="nobody")] * SEATS
    opened = open_table(paddlestar.new_game("niagara", SEATS), "", seats, [])
    table, luck, writes = opened.table("", 0), Randomness(1), [first_write(opened, 0)]
    for _ in range(STORED_MOVES):
        seat = table.to_move()[0]
        moved = Moved(seat, luck.bot_move("random", table.game, seat))
        table = table.after(moved, 0)
        writes.append(Write(row_of(moved, table), None))
    store = SqlStore(connect(database))
    await asyncio.gather(
        *(
            store.write([Write(row._replace(table_id=name), heading) for row, heading in writes])
            for name in (new_table_id() for _ in range(tables))
        )
    )
    await store.close()


async def size(folder: Path, options: argparse.Namespace) -> bool:
    await fill(folder / "few.db", options.stored // 10)
    await fill(folder / "many.db", options.stored)
    async with (
        serving(folder / "few.db") as small,
        serving(folder / "many.db") as large,
        seated(small, 10, ["niagara"]) as among_few,
        seated(large, 10, ["niagara"]) as among_many,
    ):
        few, many = [], []
        for one, other in list(zip(among_few, among_many, strict=True)) * 40:
            few.append(await one.move())
            many.append(await other.move())
    label = f"A move with {options.stored} stored tables, over {options.stored // 10}"
    return report(label, median(many) / median(few), SAME_COST)


PARTS = {
    "steady": steady,
    "thinking": thinking,
    "capacity": capacity,
    "flat-out": flat_out,
    "age": age,
    "size": size,
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="all, unless some are named")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--stored", type=int, default=10_000)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    allow_sockets(options.tables * (SEATS + 1) + 1000)
    print("The games are", "plain Python." if shelf.__file__.endswith(".py") else "compiled.")
    with TemporaryDirectory() as folder:
        met = [asyncio.run(PARTS[part](Path(folder), options)) for part in options.parts or PARTS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
