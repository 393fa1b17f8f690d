"""Photographs seeded games through the browser tests' harness. `scripts/pictures` runs this."""

import io
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image, ImageDraw

import paddlestar
from paddlestar.engine.game import Game

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from page.device import DESK, PHONE, Device, people  # noqa: E402
from page.studio import studio  # noqa: E402

PLAYERS = 4
MOVES_IN_THE_LOG = 50
GAP, CORNER = 48, 36


def first_position(name: str, wanted: Callable[[Any, list[Any]], bool]) -> Game:
    """Where seat 0 is to move, and its view and legal offers make a good picture."""
    for seed in range(100):
        game, rng = paddlestar.new_game(name, PLAYERS), Random(seed)
        bot = paddlestar.new_bot("normal", seed)
        while not game.is_over:
            if game.is_chance:
                game.play(None, game.sample_chance(rng))
                continue
            seat = game.to_move()[0]
            if seat == 0 and wanted(game.view(0), [o for o in game.offers(0) if "why" not in o]):
                return game
            game.play(seat, bot.choose(game, seat))
    raise SystemExit(f"No seeded game of {name} comes to such a position.")


def flights_to_take(view: Any, offers: list[Any]) -> bool:
    spread_out = len({player["near"] for player in view["players"]}) == PLAYERS
    return view["round"] > 3 and spread_out and sum(offer["verb"] == "fly" for offer in offers) > 2


def busy_river(view: Any, offers: list[Any]) -> bool:
    canoes = [canoe for player in view["players"] for canoe in player["canoes"].values()]
    loaded = sum(bool(canoe["gem"]) for canoe in canoes)
    can_load = any(offer["verb"] == "paddle_load" for offer in offers)
    return view["round"] > 7 and loaded > 1 and can_load and len(offers) > 5


def photograph(device: Device, game: Game) -> Image.Image:
    """The last moves are made at the table, so that its log has a story to tell."""
    record, server = game.record(), device.server
    earlier, later = record["moves"][:-MOVES_IN_THE_LOG], record["moves"][-MOVES_IN_THE_LOG:]
    server.script(*[move for seat, move in later if seat is None])
    made = server.ask("tables", {"record": record | {"moves": earlier}, "seats": people(PLAYERS)})
    path, token = f"tables/{made['id']}", made["token"]
    for seat, move in later:
        if seat is not None:
            while not (decision := server.ask(f"{path}?seat={seat}", token=token)["decision"]):
                time.sleep(0.01)
            body = {"seat": seat, "decision": decision["id"], "move": move}
            server.ask(f"{path}/moves", body, token)
    device.join(made["id"], token)
    for canoe in device.page.locator(".target[aria-pressed=false]").all()[-1:]:
        device.press(canoe)  # so that where it can go glows
    picture = Image.open(io.BytesIO(device.page.screenshot(animations="disabled")))
    if faults := device.close():
        raise SystemExit("\n".join(faults))
    return picture


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    width, height = phones[0].size
    screen = Image.new("L", (width, height))
    ImageDraw.Draw(screen).rounded_rectangle((0, 0, width, height), CORNER, fill=255)
    both = Image.new("RGB", (len(phones) * (width + GAP) + GAP, height + 2 * GAP), "#14535c")
    for index, phone in enumerate(phones):
        both.paste(phone, (GAP + index * (width + GAP), GAP), screen)
    return both


def save(picture: Image.Image, name: str) -> None:
    file = ROOT / "docs/pictures" / f"{name}.webp"
    file.parent.mkdir(exist_ok=True)
    picture.convert("RGB").save(file, quality=90, method=6)
    print(f"{file.relative_to(ROOT)}: {file.stat().st_size // 1000} KB")


def main() -> None:
    star, niagara = first_position("star", flights_to_take), first_position("niagara", busy_river)
    with studio() as (browser, server):
        for game in (star, niagara):
            save(photograph(Device(browser, server, size=DESK), game), game.name)
        phone = {"size": PHONE, "touch": True, "device_scale_factor": 1.5}
        phones = [
            photograph(Device(browser, server, theme=theme, **phone), game)
            for game, theme in [(star, "light"), (niagara, "dark")]
        ]
        save(side_by_side(phones), "phones")


if __name__ == "__main__":
    main()
