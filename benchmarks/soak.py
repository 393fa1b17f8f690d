"""Whether the server levels off, on loopback: `python benchmarks/soak.py [PART ...]`.

rules    tables that each have their own rule set, played by a person and bots: the peak of memory
waiting  tables that wait on long clocks: the share of a core, before and after a restart

The exit status is 1 if any figure misses its goal.
"""

import argparse
import asyncio
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from load import cpu_seconds, report
from served import PATIENCE, Client, Served, serving

from paddlestar.engine.data import Json
from paddlestar.errors import RulesError
from paddlestar.games import shelf

AT_ONCE = 4  # tables in play
MOST_CHANGES = 6  # to a preset
DAY = 24 * 3600
SETTLING_SECONDS = 600


def rule_sets(rng: Random) -> Iterator[tuple[Json, int]]:
    """No two alike, each with its number of players."""
    seen: set[str] = set()
    while True:
        box = shelf.find_box(rng.choice(shelf.game_names()))
        changeable = [s for s in box.settings.values() if s.kind in ("switch", "number", "pounds")]
        changes = {
            each.key: rng.random() < 0.5
            if each.kind == "switch"
            else rng.randint(each.low, each.high)
            for each in rng.sample(changeable, rng.randint(1, MOST_CHANGES))
        }
        preset, players = rng.choice(list(box.presets)), rng.randint(3, 4)
        try:
            settings = repr(shelf.new_game(box.name, players, preset, changes).settings)
        except RulesError:
            continue
        if settings not in seen:
            seen.add(settings)
            yield {"game": box.name, "preset": preset, "settings": changes}, players


async def play(client: Client, rules: Json, players: int, rng: Random, moves: int) -> int:
    """Until the table has so many moves, when the host ends it. Gives the moves that it got."""
    seats = [{"name": "Aino"}, *[{"bot": "normal"}] * (players - 1)]
    made = await client.ask("/api/tables", rules | {"seats": seats})
    path, token = f"/api/tables/{made['id']}", made["token"]
    async with asyncio.timeout(PATIENCE):
        while not (table := await client.ask(f"{path}?seat=0", token=token))["over"]:
            if table["version"] > moves:
                await end(client, path, token)
            elif decision := table["decision"]:
                move = {
                    "seat": 0,
                    "decision": decision["id"],
                    "move": rng.choice(decision["legal"]),
                }
                await client.ask(f"{path}/moves", move, token)
            else:
                await asyncio.sleep(0.05)
    return int(table["version"]) - 1


async def end(client: Client, path: str, token: str) -> None:
    try:
        await client.ask(f"{path}/end", {}, token)
    except RuntimeError:
        if not (await client.ask(path))["over"]:  # or a bot has just won
            raise


async def rules(folder: Path, options: argparse.Namespace) -> bool:
    rng, tally = Random(1), Counter[str]()
    wanted = zip(range(options.tables), rule_sets(Random(2)), strict=False)

    async def keep_playing(server: Served) -> None:
        client, process = Client(server.port), psutil.Process(server.pid)
        for _, (rule_set, players) in wanted:
            tally.update(moves=await play(client, rule_set, players, rng, options.moves), tables=1)
            if tally["tables"] % max(1, options.tables // 10) == 0:
                print(f"{tally['tables']} tables: {megabytes(process):.0f} MB", flush=True)
        client.close()

    async with serving(folder / "rules.db") as server:
        process, peak = psutil.Process(server.pid), 0.0
        players = asyncio.gather(*(keep_playing(server) for _ in range(AT_ONCE)))
        while not players.done():
            await asyncio.wait([players], timeout=0.1)
            peak = max(peak, megabytes(process))
        await players
        used = cpu_seconds(server)
    print(f"{tally['tables']} rule sets, {tally['moves']} moves, {used:.0f} s of CPU")
    return report("Peak of the server's memory, MB", peak, 300)


def megabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 2**20)


async def idle_percent(server: Served, seconds: float) -> float:
    began, used = time.monotonic(), cpu_seconds(server)
    await asyncio.sleep(seconds)
    return 100 * (cpu_seconds(server) - used) / (time.monotonic() - began)


def stay_down(database: Path, seconds: float) -> None:
    """Makes all that is stored so much older."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE entries SET time = time - ?", [seconds])
        connection.execute("UPDATE tables SET due = due - ?", [seconds])


def overdue(database: Path) -> int:
    with closing(sqlite3.connect(database)) as connection:
        query = "SELECT count(*) FROM tables WHERE due <= ?"
        return int(connection.execute(query, [time.time()]).fetchone()[0])


async def waiting(folder: Path, options: argparse.Namespace) -> bool:
    database, games = folder / "waiting.db", shelf.game_names()
    seats = [{"name": name} for name in ("Aino", "Bo", "Cai")]
    numbers = iter(range(options.waiting))

    async def open_tables(server: Served) -> None:
        client = Client(server.port)
        for number in numbers:
            table = {"game": games[number % len(games)], "seats": seats, "clock": DAY}
            await client.ask("/api/tables", table)
        client.close()

    async with serving(database) as server:
        await asyncio.gather(*(open_tables(server) for _ in range(AT_ONCE)))
        before = await idle_percent(server, options.seconds)
    stay_down(database, 2 * DAY)  # the worst case: every clock has to be wound up again
    async with serving(database) as server:
        used = cpu_seconds(server)
        async with asyncio.timeout(SETTLING_SECONDS):
            while overdue(database):  # noqa: ASYNC110 (it asks another process)
                await asyncio.sleep(0.5)
        used = cpu_seconds(server) - used
        after = await idle_percent(server, options.seconds)
    print(f"{options.waiting} waiting tables; winding their clocks up took {used:.1f} s of CPU")
    idles = report("Idle, % of a core", before, 2)
    return report("Idle after a restart, % of a core", after, 2) and idles


PARTS = {"rules": rules, "waiting": waiting}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="all, unless some are named")
    parser.add_argument("--tables", type=int, default=2000, help="with their own rule sets")
    parser.add_argument("--moves", type=int, default=30, help="at each, before it is ended")
    parser.add_argument("--waiting", type=int, default=5000, help="tables on long clocks")
    parser.add_argument("--seconds", type=float, default=30, help="of idling, each time")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    print("The games are", "plain Python." if shelf.__file__.endswith(".py") else "compiled.")
    with TemporaryDirectory() as folder:
        met = [asyncio.run(PARTS[part](Path(folder), options)) for part in options.parts or PARTS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
