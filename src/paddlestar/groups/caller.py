"""Everything that a member can ask of their group."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar, Unpack, cast

from msgspec.structs import asdict

from paddlestar.engine.data import Json
from paddlestar.games.shelf import find_box
from paddlestar.groups import doors, exports, limits, views
from paddlestar.groups.group import (
    Group,
    KeptRules,
    Member,
    MemberDevice,
    Season,
    Subscription,
    visible_name,
)
from paddlestar.groups.league import ALL_TIME
from paddlestar.groups.next_game import Pick, next_table
from paddlestar.groups.results import Result
from paddlestar.groups.secretary import Secretary
from paddlestar.groups.service import Change, GroupService
from paddlestar.groups.typed import TypedPlace, typed_result
from paddlestar.groups.wire import GroupPage, LeagueView, Link, ResultPage, RuleSetView
from paddlestar.tables.refusals import (
    BadRequestError,
    ConflictError,
    ForbiddenError,
    MissingError,
    StrangerError,
)
from paddlestar.tables.rules import Rules, reseated
from paddlestar.tables.tokens import Device, hashed
from paddlestar.tables.wire import TableId, TableOptions

T = TypeVar("T")
DAY = 24 * 3600


async def call_group(secretary: Secretary, group_id: str, token: str | None) -> MemberCaller:
    group = (await secretary.groups.read(group_id)).group
    caller = MemberCaller(secretary, secretary.groups, group, hashed(token or ""))
    caller.member_in(group)
    return caller


@dataclass
class MemberCaller:
    secretary: Secretary
    groups: GroupService
    group: Group  # as it was when the request came
    device: Device

    def member_in(self, group: Group) -> Member:
        if (member := group.owner_of(self.device)) is None:
            raise StrangerError("not_a_member")
        return member

    # Looking.

    async def page(self, label: str) -> GroupPage:
        group, groups, own = self.group, self.groups, self._device_in(self.group)
        if own.label != label or groups.now() - own.seen > limits.SEEN_SECONDS:
            await self._change(lambda change, _: self._note_visit(change.group, label))
            own.label, own.seen = label, groups.now()
        tables = await self.secretary.settle(group.id)
        me, quiet = self.member_in(group), own.subscription and own.subscription.quiet
        return {
            "id": group.id,
            "name": group.name,
            "you": me.id,
            "links_made": me.links_made,
            "members": [views.member_view(member) for member in group.members],
            "devices": [views.device_view(device, own) for device in me.devices],
            "tables": views.open_tables(tables, me),
            "seasons": [season.name for season in group.seasons],
            "league": await self.league(len(group.seasons) + 1),
            "latest": await self.results(None),
            "notes": [
                {"time": note.time, "deed": note.deed, "by": note.by, "about": note.about}
                for note in reversed(group.notes)
            ],
            "alerts": {
                "key": self.secretary.alerts.public_key if self.secretary.alerts else None,
                "on": own.subscription is not None,
                "quiet": list(quiet) if quiet else None,
            },
        }

    async def league(self, season: int) -> LeagueView:
        return views.league_view(await self.groups.league(self.group.id, season), season)

    async def results(self, before: str | None) -> ResultPage:
        last = None if before is None else (await self._result(before))[0].order()
        found = await self.groups.results(self.group.id, limits.RESULT_PAGE + 1, last)
        return views.result_page(self.group, found)

    async def record(self, result_id: str) -> Json:
        return (await self._result(result_id))[1]

    async def csv(self) -> bytes:
        results = await self.groups.results(self.group.id)
        return await self.groups.tables.executors.aside(exports.results_csv, self.group, results)

    async def file(self) -> bytes:
        group, me = self.group, self.member_in(self.group)
        rule_sets = list((await self.groups.rule_sets(group.id)).values())
        rows = await self.groups.store.result_rows(group.id)
        return exports.write_group(group, me.id, rule_sets, rows)

    # One's own name, link and devices.

    async def rename(self, name: str) -> None:
        def rename(change: Change, me: Member) -> None:
            if (new := change.group.free_name(name, me)) != me.name:
                change.group.note(self.groups.now(), "renamed", me, new)
                me.name = new

        await self._change(rename)

    async def renew_link(self) -> Link:
        return await self._change(lambda _, me: doors.new_link(me))

    async def shut_out(self, device_id: str) -> Link:
        """The device may know the link, so that is renewed."""

        def shut_out(change: Change, me: Member) -> Link:
            if device_id == self._device_in(change.group).id:
                raise ConflictError("own_device")
            me.devices = [each for each in me.devices if each.id != device_id]
            return doors.new_link(me)

        return await self._change(shut_out)

    async def subscribe(self, subscription: Subscription | None) -> None:
        if subscription is not None:
            if self.secretary.alerts is None:
                raise ConflictError("alerts_off")
            self.secretary.alerts.check(subscription)

        def subscribe(change: Change, _: Member) -> None:
            # A browser has one address, so a token that it has forgotten must give it up.
            for device in (own for each in change.group.members for own in each.devices):
                old = device.subscription
                if old and subscription and old.endpoint == subscription.endpoint:
                    device.subscription = None
            self._device_in(change.group).subscription = subscription

        await self._change(subscribe)

    # Members.

    async def add_member(self, name: str) -> Link:
        def add(change: Change, me: Member) -> Link:
            member = change.group.add_member(change.group.free_name(name))
            change.group.note(self.groups.now(), "added", _organiser(me), member.name)
            return doors.new_link(member)

        return await self._change(add)

    async def renew_lost_link(self, member_id: str) -> Link:
        if member_id == self.member_in(self.group).id:
            raise ConflictError("own_device")
        return await doors.renew_lost_link(
            self.groups, self.group.id, member_id, lambda group: _organiser(self.member_in(group))
        )

    async def promote(self, member_id: str) -> None:
        def promote(change: Change, me: Member) -> None:
            by, member = _organiser(me), change.group.member(member_id)
            if not member.organiser:
                member.organiser = True
                change.group.note(self.groups.now(), "promoted", by, member.name)

        await self._change(promote)

    async def remove_member(self, member_id: str) -> None:
        """To remove oneself is to leave. The last to leave takes the group with them."""

        def remove(change: Change, me: Member) -> bool:
            group, is_leaving = change.group, member_id == me.id
            by, member = me if is_leaving else _organiser(me), group.member(member_id)
            group.note(self.groups.now(), "left" if is_leaving else "removed", by, member.name)
            group.remove_member(member)
            return not group.present()

        if await self._change(remove):
            await self.groups.store.delete(self.group.id)
        await self.secretary.settle(self.group.id)

    # Games.

    async def open_table(
        self,
        picks: Sequence[Pick],
        rules: Rules,
        on_one_screen: bool,
        **options: Unpack[TableOptions],
    ) -> TableId:
        group, tables, me = self.group, self.groups.tables, self.member_in(self.group)
        if len(await self.secretary.settle(group.id)) >= limits.OPEN_TABLES:
            raise ConflictError("too_many_open_tables", most=limits.OPEN_TABLES)
        if (await self.groups.league(group.id, ALL_TIME)).games >= limits.RESULTS:
            raise ConflictError("league_full", most=limits.RESULTS)
        latest = await self.groups.results(group.id, 1, game=find_box(rules.game).name)
        last = latest[0] if latest else None
        opened = await tables.executors.aside(
            lambda: next_table(group, me, picks, rules, last, on_one_screen, **options)
        )
        return {"id": await tables.add_table(opened)}

    async def type_result(
        self, rules: Rules, places: Sequence[TypedPlace], played: float | None, rounds: int | None
    ) -> TableId:
        now, aside = self.groups.now(), self.groups.tables.executors.aside
        if played is not None and played > now + DAY:
            raise BadRequestError("played_later")
        when = now if played is None else min(now, played)
        result, record = await aside(typed_result, self.group, rules, places, when, rounds)

        def add(change: Change, me: Member) -> None:
            change.results[result.id] = (result, record)
            change.group.note(now, "typed", me, _players(result))

        await self._change(add)
        return {"id": result.id}

    async def strike_result(self, result_id: str) -> None:
        result, _ = await self._result(result_id)

        def strike(change: Change, me: Member) -> None:
            change.group.note(self.groups.now(), "struck", _organiser(me), _players(result))
            change.results[result_id] = None
            change.group.struck = [*change.group.struck, result_id][-limits.NOTES :]

        await self._change(strike)

    async def begin_season(self, name: str) -> None:
        def begin(change: Change, me: Member) -> None:
            group, season = change.group, Season(visible_name(name), self.groups.now())
            if len(group.seasons) >= limits.SEASONS:
                raise ConflictError("too_many_seasons", most=limits.SEASONS)
            group.note(season.began, "season", _organiser(me), season.name)
            group.seasons.append(season)

        await self._change(begin)

    # Rule sets.

    async def rule_sets(self) -> list[RuleSetView]:
        kept = await self.groups.rule_sets(self.group.id)
        found = [cast(RuleSetView, {"id": key, **asdict(each)}) for key, each in kept.items()]
        return sorted(found, key=lambda each: each["name"].casefold())

    async def keep_rule_set(self, name: str, rules: Rules) -> None:
        """Without what it says of seats. It replaces one of the same name and game."""
        rule_set, box = rules.rule_set(visible_name(name)), find_box(rules.game)
        settings = reseated(box, rule_set.settings, [])
        changed = box.differences(rule_set.preset, settings)
        # A number alone would switch its rule on, so the switch is kept with it.
        keys = [key for each in changed for key in (each.partition(".")[0], each)]
        kept = KeptRules(
            str(rule_set.name), box.name, rule_set.preset, {k: settings[k] for k in keys}
        )
        if len({kept.key(), *await self.groups.rule_sets(self.group.id)}) > limits.RULE_SETS:
            raise ConflictError("too_many_rule_sets", most=limits.RULE_SETS)
        await self._change(lambda change, _: change.rule_sets.update({kept.key(): kept}))

    async def forget_rule_set(self, key: str) -> None:
        if key in await self.groups.rule_sets(self.group.id):
            await self._change(lambda change, _: change.rule_sets.update({key: None}))

    async def _change(self, edit: Callable[[Change, Member], T]) -> T:
        """The caller is looked up again, as they may have been shut out meanwhile."""
        return await self.groups.change(
            self.group.id, lambda change: edit(change, self.member_in(change.group))
        )

    async def _result(self, result_id: str) -> tuple[Result, Json]:
        if (found := await self.groups.result(self.group.id, result_id)) is None:
            raise MissingError("no_such_result")
        return found

    def _device_in(self, group: Group) -> MemberDevice:
        return next(each for each in self.member_in(group).devices if each.hash == self.device)

    def _note_visit(self, group: Group, label: str) -> None:
        device = self._device_in(group)
        device.label, device.seen = label, self.groups.now()


def _organiser(member: Member) -> Member:
    if not member.organiser:
        raise ForbiddenError("not_organiser")
    return member


def _players(result: Result) -> str:
    return ", ".join(place.name for place in result.places)
