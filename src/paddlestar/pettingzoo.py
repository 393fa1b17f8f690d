"""Any game under any rules, as a PettingZoo environment of the agent-environment cycle."""

from collections.abc import Iterable
from random import Random
from typing import Any, ClassVar, SupportsIndex

from paddlestar.engine.data import Json, View
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.extras import needs_extra
from paddlestar.games.shelf import new_game

with needs_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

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
    render_mode: str | None = None,
) -> Any:
    """The arguments are `new_game`'s."""
    check_render_mode(render_mode)
    game = new_game(name, players, preset, settings)
    return OrderEnforcingWrapper(Environment(game, render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    """Chance happens inside `step`. Seats that choose at once are asked in turn, unseen."""

    metadata: ClassVar[Json] = {"render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = render_mode
        self.metadata = self.metadata | {"name": f"paddlestar_{game.name}_v0"}  # type: ignore[misc]
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._encoding = encoding_of(game.rulebook)
        self._luck = Random()
        self.moves = self._encoding.actions.moves
        self.layout = self._encoding.layout
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {
            a: observation_space(self._encoding) for a in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._luck.seed(int(seed))
        self.game = self.game.rulebook.new_game()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._go_on()

    def step(self, action: SupportsIndex | None) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        seat = self.possible_agents.index(self.agent_selection)
        self.game.play(seat, self._encoding.actions.move(action))
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def _go_on(self) -> None:
        """To the next decision, or to the end."""
        game = self.game
        while game.is_chance:
            game.play(None, game.sample_chance(self._luck))
        self.agent_selection: str = self.possible_agents[0 if game.is_over else game.to_move()[0]]
        if game.is_over:
            self.rewards = dict(zip(self.agents, win_shares(game), strict=True))
            self._accumulate_rewards()
            ended = self.terminations if game.winners else self.truncations
            ended.update(dict.fromkeys(self.agents, True))

    def observe(self, agent: str) -> Json:
        seat = self.possible_agents.index(agent)
        legal = self.game.legal_moves(seat) if agent == self.agent_selection else ()
        return self.encode(self.game.view(seat), seat, legal)

    def encode(self, view: View, seat: int, legal: Iterable[Move | str]) -> Json:
        """The observation for a view and its legal moves, such as a table's snapshot holds."""
        return observation(self._encoding, view, seat, legal)

    def render(self) -> str | None:
        return rendered(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
