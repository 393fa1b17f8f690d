"""What needs no table: the games, their rules, and replays of records."""

import asyncio
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from paddlestar.bots import bot_names
from paddlestar.engine.box import Box
from paddlestar.engine.data import Json
from paddlestar.files import read_record
from paddlestar.games.shelf import find_box, game_names
from paddlestar.server.bodies import RulesBody
from paddlestar.server.house import house_of
from paddlestar.server.replies import reply
from paddlestar.tables import replays, views

router = APIRouter(prefix="/api")


class RulesQuestion(RulesBody):
    game: str
    players: int | None = None


@router.get("/games")
async def games() -> Response:
    return reply({"games": [_box(find_box(name)) for name in game_names()], "bots": bot_names()})


def _box(box: Box) -> Json:
    return {
        "name": box.name,
        "fewest_players": box.fewest_players,
        "most_players": box.most_players,
        "default_preset": box.default_preset,
        "presets": box.presets,
        "settings": [asdict(setting) for setting in box.settings.values()],
    }


@router.post("/rules")
def rules(body: RulesQuestion) -> Response:
    players = find_box(body.game).fewest_players if body.players is None else body.players
    return reply(views.rules(*body.rules().new_game(players)))


@router.post("/replays")
async def replay(request: Request, start: Annotated[int, Query(ge=0)] = 0) -> Response:
    house = house_of(request)
    house.charge(house.replays, request)
    data = await request.body()
    return await asyncio.to_thread(lambda: reply(replays.frames(read_record(data), start)))
