"""The flow: the river pushes the canoes toward the fall."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.games.niagara.cards import CLOUD, lower
from paddlestar.games.niagara.events import CanoeLost, Flowed, GemWashedBack, Pushed
from paddlestar.games.niagara.river import (
    ARM_NAMES,
    GEM_NAMES,
    LOST,
    NO_GEM,
    PLACE_NAMES,
    PUSHED,
    letter_of,
)
from paddlestar.games.niagara.wire import Ride

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


def pushes_for(lowest_number: int, weather: int) -> int:
    return max(0, lowest_number + weather)


def flow(game: Niagara) -> None:
    lowest = CLOUD
    for card in game.cards:
        lowest = lower(lowest, card)
    pushes = pushes_for(lowest, game.weather + game.book.extra_pushes(game))
    if game.events is not None:
        game.tell(Flowed("flow", pushes, lowest, game.weather))
    for _ in range(pushes):
        _push(game)
    for rule in game.book.questions.flowed.rules:
        rule.flowed(game)


def _push(game: Niagara) -> None:
    pushed = PUSHED[game.next_arm]
    if game.events is not None:
        game.tell(_push_event(game, pushed))
    for canoe, place in enumerate(game.at):
        to = pushed[place]
        if to != place:
            game.at[canoe] = to
            if to == LOST:
                go_over_the_fall(game, canoe, game.next_arm)
    game.next_arm = 1 - game.next_arm


def go_over_the_fall(game: Niagara, canoe: int, arm: int) -> None:
    if game.events is not None:
        game.tell(CanoeLost("flow", canoe // 2, letter_of(canoe), ARM_NAMES[arm]))
    gem = game.cargo[canoe]
    if gem != NO_GEM:
        game.cargo[canoe] = NO_GEM
        game.put_gem(gem, gem)
        if game.events is not None:
            game.tell(GemWashedBack("flow", canoe // 2, letter_of(canoe), GEM_NAMES[gem]))
    for rule in game.book.questions.canoe_lost.rules:
        rule.canoe_lost(game, canoe // 2)
    for rule in game.book.questions.canoe_fell.rules:
        rule.canoe_fell(game, canoe, gem)


def _push_event(game: Niagara, pushed: tuple[int, ...]) -> Pushed:
    carried: list[Ride] = [
        {
            "seat": canoe // 2,
            "canoe": letter_of(canoe),
            "origin": PLACE_NAMES[place],
            "to": PLACE_NAMES[pushed[place]],
        }
        for canoe, place in enumerate(game.at)
        if pushed[place] != place
    ]
    return Pushed("flow", ARM_NAMES[game.next_arm], carried)
