"""The ways into a group for a device that has no token of it, and the renewing of a link."""

import hmac
import re
from collections.abc import Callable

from paddlestar.groups.exports import read_group
from paddlestar.groups.group import Group, Member
from paddlestar.groups.service import Change, GroupService
from paddlestar.groups.wire import Admission, Link
from paddlestar.tables.actions.grouping import veil
from paddlestar.tables.refusals import ConflictError, StrangerError
from paddlestar.tables.store import ClashError
from paddlestar.tables.tokens import hashed, new_token

# The first of each that a browser's User-Agent holds. Every browser also claims to be later ones.
MACHINES = ("iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux")
BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": "Safari"}


def label_for(user_agent: str) -> str:
    machine = [each for each in MACHINES if each in user_agent]
    browser = [name for mark, name in BROWSERS.items() if re.search(mark, user_agent)]
    return ", ".join(machine[:1] + browser[:1])


async def open_link(
    groups: GroupService, group_id: str, secret: str, token: str | None, label: str, switch: bool
) -> Admission:
    """A device that is another member's changes hands only if it asks to `switch`."""

    def admit(change: Change) -> Admission:
        group, device = change.group, token and hashed(token)
        member, owner = _holder(group, secret), group.owner_of(device)
        if token and owner is member:
            return {"id": group.id, "token": token, "links_made": member.links_made}
        if owner is not None:
            if not switch:
                raise ConflictError("other_members_device", name=owner.name, other=member.name)
            owner.devices = [each for each in owner.devices if each.hash != device]
        return _admit(group, member, label, groups.now())

    try:
        return await groups.change(group_id, admit)
    except StrangerError:
        raise StrangerError("bad_link") from None


async def import_group(groups: GroupService, data: bytes, label: str) -> Admission:
    """Whoever brings the file comes in as the member who saved it."""
    file = await groups.tables.bot_workers.read(read_group, data)
    group, member = file.group, file.group.member(file.saved_by)
    group.note(groups.now(), "moved", member)
    admission = _admit(group, member, label, groups.now())
    change = Change(group)
    change.results = {game.result.id: (game.result, game.record) for game in file.games}
    change.rule_sets = {each.key(): each for each in file.rule_sets}
    try:
        if await groups.find(group.id) is None:
            await groups.write(change)
            return admission
    except ClashError:
        pass
    raise ConflictError("group_exists", name=group.name)


async def renew_lost_link(
    groups: GroupService, group_id: str, member_id: str, by: Callable[[Group], Member | None]
) -> Link:
    """Shuts out all their devices. Whoever asks sees the link, so the member's secrets are veiled
    before it is given. `by` says who that is, or refuses.
    """

    def renew(change: Change) -> Link:
        asker, member = by(change.group), change.group.member(member_id)
        member.devices = []
        change.group.note(groups.now(), "renewed", asker, member.name)
        return new_link(member)

    link = await groups.change(group_id, renew)
    for room in await groups.open_rooms(group_id):
        await room.change(lambda table: veil(table, member_id))
    return link


def new_link(member: Member) -> Link:
    secret = new_token()
    member.set_link(secret)
    return {"secret": secret, "links_made": member.links_made}


def _holder(group: Group, secret: str) -> Member:
    for member in group.present():
        if member.link is not None and hmac.compare_digest(member.link, hashed(secret)):
            return member
    raise StrangerError("bad_link")


def _admit(group: Group, member: Member, label: str, now: float) -> Admission:
    token = new_token()
    member.add_device(hashed(token), label, now)
    return {"id": group.id, "token": token, "links_made": member.links_made}
