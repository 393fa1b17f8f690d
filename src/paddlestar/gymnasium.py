"""One seat of any game as a Gymnasium environment, with bots in the other seats."""

from collections.abc import Sequence
from random import Random
from typing import Any, SupportsIndex

from paddlestar.bots import Bot, check_bot, new_bot
from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.errors import RulesError, brief
from paddlestar.extras import needs_extra
from paddlestar.games.shelf import new_game

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import Env, spaces
    from numpy.typing import NDArray

    from paddlestar.adapters.encoding import encoding_of, win_shares
    from paddlestar.adapters.spaces import (
        RENDER_MODES,
        check_render_mode,
        observation,
        observation_space,
        rendered,
    )

__all__ = ["env"]


def env(
    name: str,
    players: SupportsIndex,
    preset: str | None = None,
    settings: Json | None = None,
    rivals: str | Sequence[str] = "normal",
    render_mode: str | None = None,
) -> "Environment":
    """The first arguments are `new_game`'s. `rivals` is one bot for all, or one for each."""
    check_render_mode(render_mode)
    game = new_game(name, players, preset, settings)
    names = [rivals] * (game.players - 1) if isinstance(rivals, str) else list(rivals)
    if len(names) != game.players - 1:
        raise RulesError("rivals_for_seats", rivals=brief(names), count=game.players - 1)
    for rival in names:
        check_bot(rival, name)
    return Environment(game, names, render_mode)


class Environment(Env[Json, Any]):
    """The agent is asked only when it has a choice. Its seat is drawn at each `reset`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012  (as in `Env`)

    def __init__(self, game: Game, rivals: list[str], render_mode: str | None) -> None:
        self.game = game
        self.seat = 0
        self.rivals = rivals
        self.render_mode = render_mode
        self._encoding = encoding_of(game.rulebook)
        self._luck = Random()
        self._bots: dict[int, Bot] = {}
        self.moves = self._encoding.actions.moves
        self.layout = self._encoding.layout
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = observation_space(self._encoding)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        super().reset(seed=seed)
        self._luck.seed(int(self.np_random.integers(2**63)))
        self.game = self.game.rulebook.new_game()
        self.seat = self._luck.randrange(self.game.players)
        others = [seat for seat in range(self.game.players) if seat != self.seat]
        self._bots = {
            seat: new_bot(rival, self._luck.getrandbits(64))
            for seat, rival in zip(others, self.rivals, strict=True)
        }
        self._go_on()
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[Json, float, bool, bool, Json]:
        """Many trainers know nothing of masks, so an illegal action loses the game."""
        game, move = self.game, self._encoding.actions.move(action)
        if move not in game.legal_moves(self.seat):
            return self._observe(), 0.0, True, False, {"illegal": str(move)}
        game.play(self.seat, move)
        self._go_on()
        if self.render_mode == "human":
            self.render()
        is_won = bool(game.is_over and game.winners)
        reward = win_shares(game)[self.seat]
        return self._observe(), reward, is_won, game.is_over and not is_won, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that maskable trainers look for."""
        return np.asarray(self._observe()["action_mask"], np.bool_)

    def render(self) -> Any:
        return rendered(self.game, self.render_mode)

    def _go_on(self) -> None:
        """To the agent's next choice, or to the end."""
        game = self.game
        while not game.is_over:
            if game.is_chance:
                game.play(None, game.sample_chance(self._luck))
                continue
            seat = game.to_move()[0]
            moves = game.legal_moves(seat)
            if len(moves) == 1:
                game.play(seat, moves[0])
            elif seat == self.seat:
                return
            else:
                game.play(seat, self._bots[seat].choose(game.imagine(seat, self._luck), seat))

    def _observe(self) -> Json:
        game, seat = self.game, self.seat
        return observation(self._encoding, game.view(seat), seat, game.legal_moves(seat))
