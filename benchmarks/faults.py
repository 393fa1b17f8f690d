"""Kills the server under play: `python benchmarks/faults.py [--kills 100] [--tables 8]`.

At each table two people and a bot play. A person whose move got no answer sends it again, as the
page does. In the end each table's record must hold exactly the moves that its people were told
had been stored. The exit status is 1 if one is lost or doubled, or a table does not finish.
"""

import argparse
import asyncio
import sys
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from served import Client, serving

from paddlestar.games.shelf import game_names

SEATS = [{"name": "Aino"}, {"name": "Bo"}, {"bot": "normal"}]
PEOPLE = (0, 1)
MOVES_BY_PEOPLE = 60  # at random; then they hand their seats to bots, which finish the game
SECONDS_ALIVE = (0.05, 1.0)
SECONDS_TO_FINISH = 200


@dataclass
class Night:
    port: int
    rng: Random
    tally: Counter[str]
    last_game: bool = False

    async def insist(self, client: Client, path: str, body: object = None, token: str = "") -> Any:
        is_first_try = True
        while True:
            try:
                return await client.ask(path, body, token)
            except ConnectionError:
                self.tally["resent"] += is_first_try and path.endswith("/moves")
                is_first_try = False
                await asyncio.sleep(0.05)

    async def play_games(self, game: str) -> None:
        client = Client(self.port)
        while not self.last_game:
            await self.play_game(client, game)
        client.close()

    async def play_game(self, client: Client, game: str) -> None:
        made = await self.insist(client, "/api/tables", {"game": game, "seats": SEATS})
        self.tally["tables"] += 1

        async def ask(route: str = "", body: object = None) -> Any:
            return await self.insist(
                client, f"/api/tables/{made['id']}{route}", body, made["token"]
            )

        acknowledged: list[tuple[int, str]] = []
        while len(acknowledged) < MOVES_BY_PEOPLE and not (table := await ask())["over"]:
            for seat in set(PEOPLE).intersection(table["to_move"]):
                decision = (await ask(f"?seat={seat}"))["decision"]
                move = self.rng.choice(decision["legal"])
                await ask("/moves", {"seat": seat, "decision": decision["id"], "move": move})
                acknowledged.append((seat, move))
        handed_over = (await ask())["version"]
        for seat in PEOPLE:
            await ask(f"/seats/{seat}/away", {"away": True})
        while not (table := await ask())["over"]:  # noqa: ASYNC110 (it asks another process)
            await asyncio.sleep(0.1)
        self.tally["finished"] += bool(table["winners"])
        # Until the hand-over, every version but the first is a move.
        moves = (await ask("/record"))["moves"][: handed_over - 1]
        self.compare(acknowledged, [(seat, move) for seat, move in moves if seat in PEOPLE])

    def compare(self, acknowledged: list[tuple[int, str]], stored: list[tuple[int, str]]) -> None:
        blocks = SequenceMatcher(None, acknowledged, stored, autojunk=False).get_matching_blocks()
        same = sum(block.size for block in blocks)
        self.tally.update(
            acknowledged=len(acknowledged),
            lost=len(acknowledged) - same,
            doubled=len(stored) - same,
        )


async def run(database: Path, kills: int, tables: int) -> Counter[str]:
    rng, games = Random(1), game_names()
    async with serving(database) as server:
        night = Night(server.port, rng, Counter())
        players = asyncio.gather(*(night.play_games(games[n % len(games)]) for n in range(tables)))
        await asyncio.sleep(SECONDS_ALIVE[1])
    for _ in range(kills - 1):
        async with serving(database, night.port):
            await asyncio.sleep(rng.uniform(*SECONDS_ALIVE))
    night.last_game = True
    async with serving(database, night.port):
        await asyncio.wait_for(players, SECONDS_TO_FINISH)
    return night.tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=8, help="in play at once")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        tally = asyncio.run(run(Path(folder, "tables.db"), options.kills, options.tables))
    print(
        f"{options.kills} kills; {tally['acknowledged']} moves acknowledged, {tally['resent']} of"
        f" them sent again; {tally['lost']} lost, {tally['doubled']} doubled;"
        f" {tally['finished']} of {tally['tables']} tables played to a winner"
    )
    sound = tally["lost"] == tally["doubled"] == 0 and tally["finished"] == tally["tables"]
    return 0 if sound and tally["acknowledged"] else 1


if __name__ == "__main__":
    sys.exit(main())
