"""What needs no table: the games and their rules."""

import asyncio
from dataclasses import asdict

from fastapi import APIRouter, Request, Response

from paddlestar.bots import bot_names
from paddlestar.engine.box import Box
from paddlestar.engine.data import Json
from paddlestar.games.shelf import find_box, game_names
from paddlestar.server.bodies import RulesBody
from paddlestar.server.house import house_of
from paddlestar.server.replies import reply
from paddlestar.tables import views

router = APIRouter(prefix="/api")


class RulesQuestion(RulesBody):
    game: str
    players: int | None = None

    def answer(self) -> Json:
        box, players = find_box(self.game), self.players
        if players is None:
            needed = box.seats_needed(box.settle(self.preset, self.settings))
            players = min(needed, box.most_players)
        return views.rules(*self.rules().new_game(players))


@router.get("/games")
async def games() -> Response:
    rivals = [bot for bot in bot_names() if bot != "random"]  # that one is a yardstick for the lab
    return reply({"games": [_box(find_box(name)) for name in game_names()], "bots": rivals})


def _box(box: Box) -> Json:
    return {
        "name": box.name,
        "fewest_players": box.fewest_players,
        "most_players": box.most_players,
        "default_preset": box.default_preset,
        "referee": box.has_referee,
        "presets": box.presets,
        "settings": [asdict(setting) for setting in box.settings.values()],
    }


@router.post("/rules")
async def rules(request: Request, body: RulesQuestion) -> Response:
    house = house_of(request)
    house.charge(house.rules, request)
    return reply(await asyncio.to_thread(body.answer))
