"""Who is alerted to a turn, when, and in what words."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from paddlestar.errors import brief
from paddlestar.groups import limits, push
from paddlestar.groups.group import Group, MemberDevice, Subscription
from paddlestar.groups.service import Change, GroupService
from paddlestar.storage.alerts import Alert, AlertStore
from paddlestar.tables.limits import SILENT_SERVER_SECONDS
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.room import Room
from paddlestar.tables.table import Table
from paddlestar.tables.tokens import device_of, hashed
from paddlestar.texts import Voice


class Alerts:
    def __init__(self, groups: GroupService, store: AlertStore, sender: push.Sender) -> None:
        self.groups = groups
        self.store = store
        self.sender = sender

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.sender.running(await self.store.key("vapid", push.new_key())):
            yield

    @property
    def public_key(self) -> str:
        return self.sender.public_key

    def check(self, subscription: Subscription) -> None:
        push.check(subscription)
        try:
            ZoneInfo(subscription.zone)
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            raise BadRequestError("no_such_zone", zone=brief(subscription.zone)) from error

    async def call(self, room: Room, group: Group) -> float | None:
        """Alerts those who are waited for. Gives the time at which to look again, if any."""
        table, calls = room.table, []
        for member in group.present():
            if seats := _waited_for(table, table.seats_of(device_of(member.id))):
                devices = [each for each in member.devices if each.subscription]
                calls += [self._call(room, table, group, seats, each) for each in devices]
        return min(filter(None, await asyncio.gather(*calls)), default=None)

    async def _call(
        self, room: Room, table: Table, group: Group, seats: list[int], device: MemberDevice
    ) -> float | None:
        now, subscription = self.groups.now(), device.subscription
        assert subscription is not None
        if until := quiet_until(subscription, now):
            return until
        if not room.knows_presence():
            return now + SILENT_SERVER_SECONDS
        if room.is_looking(seats[0]):
            return now + limits.LOOK_AGAIN_SECONDS
        alert = Alert(table.id, device.id, max(table.turns.get(seat, 0) for seat in seats))
        attempt = await self.store.claim(alert, now)
        if not attempt.number:
            return attempt.retry
        answer = await self.sender.send(subscription, _message(table, group, subscription))
        if answer.is_gone:
            await self.groups.change(group.id, lambda change: _unsubscribe(change, subscription))
        if answer.wait is None or attempt.number >= limits.PUSH_TRIES:
            return None
        await self.store.retry(alert, now + answer.wait)
        return now + answer.wait


def quiet_until(subscription: Subscription, now: float) -> float | None:
    """The end of the quiet hours, if it is in them. They go by the device's own clock."""
    if subscription.quiet is None:
        return None
    start, end = subscription.quiet
    local = datetime.fromtimestamp(now, ZoneInfo(subscription.zone))
    if (local.hour - start) % 24 >= (end - start) % 24:
        return None
    morning = local.replace(hour=end, minute=0, second=0, microsecond=0)
    return (morning + timedelta(days=end <= local.hour)).timestamp()


def _waited_for(table: Table, seats: list[int]) -> list[int]:
    movers = set(table.to_move()).difference(table.foregone())
    return [seat for seat in seats if seat in movers and not table.seats[seat].is_automatic]


def _message(table: Table, group: Group, subscription: Subscription) -> push.Message:
    """It holds nothing of the position, and not the table's id, which would let anyone watch."""
    voice = Voice(subscription.language)
    body = voice.say("group.alert", {"game": voice.say(f"{table.game.name}.name")})
    return push.Message(group.name, body, f"#/group/{group.id}/turn", hashed(table.id))


def _unsubscribe(change: Change, subscription: Subscription) -> None:
    for device in (own for member in change.group.members for own in member.devices):
        if device.subscription and device.subscription.endpoint == subscription.endpoint:
            device.subscription = None
