"""Importing this registers each game with OpenSpiel, as `paddlestar_<name>`."""

import json
from collections.abc import Callable
from typing import Any, ClassVar

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.rulebook import Rulebook
from paddlestar.errors import RulesError
from paddlestar.extras import needs_extra
from paddlestar.files import load_rules
from paddlestar.games.shelf import find_box, game_names, new_game

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel

    from paddlestar.adapters.encoding import Encoding, Numbering, encoding_of, win_shares

__all__: list[str] = []

MOST_ROUNDS = 1000  # in a game that has no limit of its own
MOST_MOVES_A_TURN = 100  # OpenSpiel asks for a bound, and this is a loose one


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Each game has a subclass, which `_register` makes."""

    name: ClassVar[str]
    kind: ClassVar[Any]

    def __init__(self, params: Json | None = None) -> None:
        given = self.kind.parameter_specification | (params or {})
        self.opening = _opening(self.name, given["players"], given["preset"], given["rules"])
        encoding = encoding_of(self.opening.rulebook)
        turns = (self.opening.settings.get("round_limit", MOST_ROUNDS) + 1) * self.opening.players
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=len(encoding.outcomes),
            num_players=self.opening.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=turns * MOST_MOVES_A_TURN,
        )
        super().__init__(_kind(self.opening.rulebook), info, given)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.kind.short_name, self.get_parameters())

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: Json | None = None) -> "Observer":
        if params:
            raise ValueError(f"An observer takes no parameters: {params}")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        encoding = encoding_of(self.opening.rulebook)
        is_usual = kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not is_usual:
            raise ValueError("An observer sees what one player sees, no more and no less.")
        return Observer(encoding, kind.perfect_recall)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and serialises its attributes, so `game` is the only one."""

    def __init__(self, spiel: SpielGame) -> None:
        super().__init__(spiel)
        self.game = spiel.opening.copy()

    @property
    def _encoding(self) -> Encoding:
        return encoding_of(self.game.rulebook)

    def _numbering(self, player: int) -> Numbering:
        is_chance = player == pyspiel.PlayerId.CHANCE
        return self._encoding.outcomes if is_chance else self._encoding.actions

    def current_player(self) -> int:
        if self.game.is_over:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.game.is_chance else self.game.to_move()[0]

    def _legal_actions(self, player: int) -> list[int]:
        return self._encoding.actions.of(self.game.legal_moves(player))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self._encoding.outcomes.numbers
        return sorted([(numbers[move.text], odds) for move, odds in self.game.chance_outcomes()])

    def _apply_action(self, action: int) -> None:
        player = self.current_player()
        self.game.play(None if player < 0 else player, self._numbering(player).move(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return self._numbering(player).move(action).text

    def is_terminal(self) -> bool:
        return self.game.is_over

    def returns(self) -> list[float]:
        return win_shares(self.game)

    def resample_from_infostate(self, player: int, fraction: Callable[[], float]) -> "SpielState":
        """Replays the game with each secret drawn afresh, so that the history tells none."""
        actions = self.history()
        for number, moves in self._encoding.features.secrets(self.game, player).items():
            move = moves[min(int(fraction() * len(moves)), len(moves) - 1)]
            actions[number] = self._encoding.actions.numbers[move.text]
        state = SpielState(self.get_game())
        for action in actions:
            state.apply_action(action)
        return state

    def __str__(self) -> str:
        return str(self.game)


class Observer:
    """With perfect recall it gives the information state, which is a string alone."""

    def __init__(self, encoding: Encoding, recalls: bool) -> None:
        self.encoding = encoding
        self.recalls = recalls
        numbers = np.zeros(encoding.size, np.float32)
        self.tensor = None if recalls else numbers
        self.dict = {} if recalls else {key: numbers[at] for key, at in encoding.layout.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self.encoding.array(state.game.view(player), player)

    def string_from(self, state: SpielState, player: int) -> str:
        game = state.game
        if not self.recalls:
            return f"seat {player}\n{json.dumps(game.view(player))}"
        secrets = self.encoding.features.secrets(game, player)
        moves = [
            f"{'chance' if seat < 0 else seat}: {'?' if number in secrets else move.text}"
            for number, (seat, move) in enumerate(game.played())
        ]
        return "\n".join([f"seat {player}", *moves])


def _opening(name: str, players: int, preset: str, file: str) -> Game:
    if not file:
        return new_game(name, players, preset or None)
    rules = load_rules(file)
    for wanted, found in ((name, rules.game), (preset or rules.preset, rules.preset)):
        if wanted != found:
            raise RulesError("rules_disagree", file=file, wanted=wanted, found=found)
    return new_game(name, players, settings=rules.settings)


def _load(short_name: str, params: Json) -> Any:
    """Unpickling this imports the module, which registers the games."""
    return pyspiel.load_game(short_name, params)


def _kind(rulebook: Rulebook) -> Any:
    """Home-made rules can bring chance into a game that has none."""
    box, name = rulebook.box, rulebook.box.name
    types = pyspiel.GameType
    chance, information = types.ChanceMode, types.Information
    has_secrets = box.features(rulebook).has_secrets()
    return types(
        short_name=f"paddlestar_{name}",
        long_name=f"Paddlestar: {name}",
        dynamics=types.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if rulebook.outcomes else chance.DETERMINISTIC,
        information=(
            information.IMPERFECT_INFORMATION if has_secrets else information.PERFECT_INFORMATION
        ),
        utility=types.Utility.GENERAL_SUM,
        reward_model=types.RewardModel.TERMINAL,
        max_num_players=box.most_players,
        min_num_players=box.fewest_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": box.fewest_players, "preset": "", "rules": ""},
    )


def _register(name: str) -> None:
    kind = _kind(new_game(name, find_box(name).fewest_players).rulebook)
    pyspiel.register_game(kind, type(name.title(), (SpielGame,), {"name": name, "kind": kind}))


for _name in game_names():
    _register(_name)
