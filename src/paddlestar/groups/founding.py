"""Making a group of an evening's people, or taking its guests into the group that it has."""

from contextlib import suppress

from paddlestar.groups import limits
from paddlestar.groups.group import Group, visible_name
from paddlestar.groups.service import Change, GroupService
from paddlestar.tables.actions.grouping import Person, join_group
from paddlestar.tables.caller import Caller
from paddlestar.tables.refusals import ConflictError, ForbiddenError, MissingError
from paddlestar.tables.room import Room
from paddlestar.tables.service import TableService
from paddlestar.tables.table import Table
from paddlestar.tables.tokens import Device, member_of, new_table_id

Enrolled = tuple[dict[Person, str], dict[Device, str]]  # whose games, and whose devices


async def found(groups: GroupService, caller: Caller, name: str) -> str:
    """The hosts become its organisers, so that nobody gains a power over the others' seats."""
    table = caller.room.table
    if not table.seats_of(table.require_known(caller.device)):
        raise ForbiddenError("not_seated")
    rooms = await _evening(groups.tables, caller.room)
    if any(room.table.group for room in rooms):
        raise ConflictError("has_group")
    group, now = Group(new_table_id(), visible_name(name), []), groups.now()
    enrolled = _enrol(group, table, now)
    maker = group.owner_of(caller.device)
    assert maker is not None
    for member in [each for host in table.hosts if (each := group.owner_of(host))] or [maker]:
        member.organiser = True
    group.note(now, "made", maker, group.name)
    await groups.write(Change(group))
    try:
        await _bind(rooms[:1], group.id, enrolled)
    except ConflictError:  # somebody else at the table was quicker
        await groups.store.delete(group.id)
        raise
    await _bind(rooms[1:], group.id, enrolled)
    return group.id


async def take_in_guests(groups: GroupService, caller: Caller) -> str:
    table, member = caller.room.table, member_of(caller.device)
    if table.group is None or member is None:
        raise ForbiddenError("not_organiser")

    def enrol(change: Change) -> Enrolled:
        group, before = change.group, len(change.group.members)
        if not (organiser := group.member(member)).organiser:
            raise ForbiddenError("not_organiser")
        enrolled = _enrol(group, table, groups.now())
        for each in group.members[before:]:
            group.note(groups.now(), "added", organiser, each.name)
        return enrolled

    enrolled = await groups.change(table.group, enrol)
    await _bind(await _evening(groups.tables, caller.room), table.group, enrolled)
    return table.group


def _enrol(group: Group, table: Table, now: float) -> Enrolled:
    """A screen that several people share becomes a device of the first of them."""
    people: dict[Person, str] = {}
    owners: dict[Device, str] = {}
    for seat in table.seats:
        if seat.device is None or seat.member is not None:
            continue
        member = group.add_member(str(seat.name))
        people[seat.device, seat.name] = member.id
        if member_of(seat.device) is None and group.owner_of(seat.device) is None:
            member.add_device(seat.device, "", now)
            owners[seat.device] = member.id
    return people, owners


async def _bind(rooms: list[Room], group_id: str, enrolled: Enrolled) -> None:
    for room in rooms:
        with suppress(MissingError):
            await room.change(lambda table: join_group(table, group_id, *enrolled))


async def _evening(tables: TableService, room: Room) -> list[Room]:
    """The rooms that rematches join to this one, the earliest first."""
    rooms = [room]
    with suppress(MissingError):
        while (later := rooms[-1].table.rematch) and len(rooms) < limits.EVENING:
            rooms.append(await tables.room(later))
    with suppress(MissingError):
        while (earlier := rooms[0].table.previous) and len(rooms) < limits.EVENING:
            rooms.insert(0, await tables.room(earlier))
    return rooms
