"""“Is this fair?”: a small study of the rules that are being edited."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response

from paddlestar.lab.lobby import Question, lobby_question
from paddlestar.server import studies
from paddlestar.server.bodies import RulesBody
from paddlestar.server.replies import reply
from paddlestar.server.state import state_of


class FairnessQuestion(RulesBody):
    game: str
    players: int
    games: int = 0
    cure: bool = False

    def question(self) -> Question:
        return lobby_question(self.rules().rule_set(), self.players, self.games, self.cure)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    line = app.state.studies = studies.Studies()
    try:
        yield
    finally:
        await asyncio.to_thread(line.close)


router = APIRouter(prefix="/api/fairness", lifespan=_lifespan)


def _line(request: Request) -> studies.Studies:
    line: studies.Studies = request.app.state.studies
    return line


@router.post("", status_code=202)
async def start_study(request: Request, body: FairnessQuestion) -> Response:
    state, line = state_of(request), _line(request)
    state.charge(state.studies, request)
    job = await line.add(await asyncio.to_thread(body.question))
    return reply(line.view(job), 202)


@router.get("/{study_id}")
async def see_study(request: Request, study_id: str) -> Response:
    line = _line(request)
    return reply(line.view(line.find(study_id)))


@router.delete("/{study_id}")
async def cancel_study(request: Request, study_id: str) -> Response:
    line = _line(request)
    job = line.find(study_id)
    job.cancel()
    return reply(line.view(job))
