"""The first entry of a group's next table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Unpack

from paddlestar.engine.box import Box
from paddlestar.engine.data import Settings
from paddlestar.games.shelf import find_box
from paddlestar.groups.group import Group, Member, visible_name
from paddlestar.groups.results import Result, winners_of
from paddlestar.tables.actions.opening import Opened, open_table
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.rules import Rules, reseated
from paddlestar.tables.seat import Seat, checked_bot
from paddlestar.tables.tokens import device_of
from paddlestar.tables.wire import TableOptions


class Pick(NamedTuple):
    """A member, a bot or, with neither, a seat that is open to a guest."""

    member: str | None = None
    bot: str | None = None
    name: str | None = None  # a bot's


def next_table(
    group: Group,
    host: Member,
    picks: Sequence[Pick],
    rules: Rules,
    last: Result | None,
    on_one_screen: bool,
    **options: Unpack[TableOptions],
) -> Opened:
    """`last` is the group's latest result in the same game."""
    members = [pick.member for pick in picks if pick.member]
    if len(set(members)) < len(members):
        raise BadRequestError("seat_twice")
    rule_set, box = rules.rule_set(), find_box(rules.game)
    box.new_game(len(picks), rule_set.settings)  # so that a fault is told of the seats as given
    seats = [_seat(group, pick, host if on_one_screen else None) for pick in picks]
    order = _seating(box, seats, last)
    seats, settings = [seats[n] for n in order], reseated(box, rule_set.settings, order)
    if last is not None:
        settings |= {k: v for k, v in _carried(box, seats, last).items() if not settings[k]}
    game = box.new_game(len(seats), settings)
    opened = open_table(game, rule_set.preset, seats, [device_of(host.id)], **options)
    return replace(opened, group=group.id)


def _seat(group: Group, pick: Pick, holder: Member | None) -> Seat:
    if pick.member is None:
        if pick.bot is None:
            return Seat()
        return Seat(pick.name and visible_name(pick.name), bot=checked_bot(pick.bot))
    member = group.member(pick.member)
    return Seat(member.name, device=device_of((holder or member).id), member=member.id)


def _seats_then(seats: Sequence[Seat], last: Result) -> list[int | None]:
    """The number that each had in that game."""
    numbers = {place.member: seat for seat, place in enumerate(last.places) if place.member}
    return [numbers.get(seat.member) if seat.member else None for seat in seats]


def _seating(box: Box, seats: Sequence[Seat], last: Result | None) -> list[int]:
    """Where the first seat begins, the start goes round: whoever had it sits last."""
    order = list(range(len(seats)))
    if last is None or not box.first_seat_begins:
        return order
    then, count = _seats_then(seats, last), len(last.places)
    return sorted(order, key=lambda n: count - 1 if (was := then[n]) is None else was or count)


def _carried(box: Box, seats: Sequence[Seat], last: Result) -> Settings:
    carried = box.carried_over([each.score or 0 for each in last.places], winners_of(last.places))
    moved = reseated(box, box.settle() | carried, _seats_then(seats, last))
    return {key: moved[key] for key in carried}
