"""A game on cardboard, of which somebody types in the result."""

from collections.abc import Sequence
from typing import NamedTuple

from paddlestar.engine.data import Json
from paddlestar.errors import brief
from paddlestar.groups.group import Group, new_id, visible_name
from paddlestar.groups.results import Place, Result, character_name, result_of
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.rules import Rules


class TypedPlace(NamedTuple):
    member: str | None
    name: str | None  # a guest's
    won: bool
    score: int | None
    character: str | None


def typed_result(
    group: Group, rules: Rules, typed: Sequence[TypedPlace], played: float, rounds: int | None
) -> tuple[Result, Json]:
    """With a record that has the rules and no moves."""
    game, preset = rules.new_game(len(typed))
    members = [each.member for each in typed if each.member]
    if len(set(members)) < len(members):
        raise BadRequestError("seat_twice")
    if not any(each.won for each in typed):
        raise BadRequestError("nobody_won")
    free, places = game.rulebook.box.characters(game.settings), []
    for each in typed:
        name = group.member(each.member).name if each.member else visible_name(each.name or "")
        places.append(Place(name, each.member or None, None, each.won, each.score))
        if each.character is not None:
            if each.character not in free:
                raise BadRequestError("character_not_free", character=brief(each.character))
            free.remove(each.character)
            places[-1].character = character_name(game, each.character)
    record = game.record() | {"seats": [{"name": place.name} for place in places]}
    return result_of(new_id(), played, game, preset, "typed", places, rounds), record
