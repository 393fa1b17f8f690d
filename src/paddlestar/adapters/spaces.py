"""What the PettingZoo and Gymnasium environments share."""

from collections.abc import Iterable

import numpy as np
from gymnasium import spaces

from paddlestar.adapters.encoding import Encoding
from paddlestar.engine.data import Json, View
from paddlestar.engine.move import Move
from paddlestar.errors import RulesError, brief

RENDER_MODES = ["ansi", "human"]


def check_render_mode(mode: str | None) -> None:
    if mode not in (None, *RENDER_MODES):
        raise RulesError("unknown_render_mode", mode=brief(mode), known=RENDER_MODES)


def observation_space(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (encoding.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(encoding.actions),), np.int8),
    )


def observation(encoding: Encoding, view: View, seat: int, legal: Iterable[Move | str]) -> Json:
    mask = np.zeros(len(encoding.actions), np.int8)
    mask[encoding.actions.of(legal)] = 1
    return {"observation": encoding.array(view, seat), "action_mask": mask}


def rendered(game: object, mode: str | None) -> str | None:
    if mode == "human":
        print(game, end="\n\n")
    return str(game) if mode == "ansi" else None
