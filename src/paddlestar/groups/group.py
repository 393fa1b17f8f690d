"""A group as it is stored. The fields are in people's databases and files: only add to them."""

import secrets
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from paddlestar.groups import limits
from paddlestar.tables.limits import NAME_LENGTH
from paddlestar.tables.names import distinct, look_of
from paddlestar.tables.refusals import BadRequestError, ConflictError, MissingError
from paddlestar.tables.seat import checked_name
from paddlestar.tables.tokens import Device, hashed

LAST_SECOND = 2**34  # in the year 2514

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{8,32}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
Word = Annotated[str, Meta(max_length=200)]
Time = Annotated[float, Meta(ge=0, le=LAST_SECOND)]
Deed = Literal[
    "made", "added", "renamed", "renewed", "removed", "left", "promoted",
    "season", "typed", "struck", "moved",
]  # fmt: skip


class Subscription(Struct):
    """Where a device's alerts go, and when it wants none."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    zone: str
    quiet: tuple[int, int] | None  # from one hour until another


class MemberDevice(Struct):
    id: Id  # by which the page names it
    hash: Device
    label: str = ""
    seen: Time = 0.0
    subscription: Subscription | None = None


class Member(Struct):
    id: Id
    name: Name
    organiser: bool = False
    gone: bool = False  # their name stays, for the games that they played
    link: Id | None = None  # its hash
    links_made: int = 0  # so that a device can tell whether the link that it keeps still works
    devices: list[MemberDevice] = field(default_factory=list)

    def add_device(self, device: Device, label: str, now: float) -> None:
        others = sorted(self.devices, key=lambda each: each.seen)[1 - limits.DEVICES :]
        self.devices = [*others, MemberDevice(new_id(), device, label, now)]

    def set_link(self, secret: str) -> None:
        self.link, self.links_made = hashed(secret), self.links_made + 1


class Season(Struct):
    name: Name
    began: Time


class Note(Struct):
    """A line in the group's log."""

    time: Time
    deed: Deed
    by: Name | None  # none for the server's owner
    about: Annotated[str, Meta(max_length=400)] = ""


class KeptRules(Struct):
    name: Name
    game: Word
    preset: Word
    settings: dict[str, Any]  # those that differ from the preset's

    def key(self) -> str:
        return hashed(f"{self.game}/{self.name}")


class Group(Struct):
    id: Id
    name: Name
    members: Annotated[list[Member], Meta(max_length=limits.MEMBERS_EVER)]
    seasons: Annotated[list[Season], Meta(max_length=limits.SEASONS)] = field(default_factory=list)
    notes: Annotated[list[Note], Meta(max_length=limits.NOTES)] = field(default_factory=list)
    # The latest games that were struck out. Their tables may still be there to be counted again.
    struck: Annotated[list[Id], Meta(max_length=limits.NOTES)] = field(default_factory=list)

    def present(self) -> list[Member]:
        return [member for member in self.members if not member.gone]

    def member(self, member_id: str) -> Member:
        for member in self.present():
            if member.id == member_id:
                return member
        raise MissingError("no_such_member")

    def owner_of(self, device: Device | None) -> Member | None:
        owners = (each for each in self.members for own in each.devices if own.hash == device)
        return next(owners, None)

    def name_of(self, member_id: str | None) -> str | None:
        return next((each.name for each in self.members if each.id == member_id), None)

    def free_name(self, name: str, asker: Member | None = None) -> str:
        """Refuses one that looks like another member's."""
        name = visible_name(name)
        if any(look_of(each.name) == look_of(name) for each in self.present() if each is not asker):
            raise ConflictError("member_name_taken", name=name)
        return name

    def add_member(self, name: str) -> Member:
        present = self.present()
        if len(present) >= limits.MEMBERS or len(self.members) >= limits.MEMBERS_EVER:
            raise ConflictError("group_full", most=limits.MEMBERS)
        member = Member(new_id(), distinct(visible_name(name), [each.name for each in present]))
        self.members.append(member)
        return member

    def remove_member(self, member: Member) -> None:
        """A group is never left without an organiser."""
        member.gone, member.organiser, member.link, member.devices = True, False, None, []
        others = sorted(self.present(), key=lambda each: not each.devices)
        if others and not any(each.organiser for each in others):
            others[0].organiser = True

    def season_of(self, time: float) -> int:
        """The first is 1, and has no name. 0 stands for all of them together."""
        return 1 + sum(season.began <= time for season in self.seasons)

    def note(self, time: float, deed: Deed, by: Member | None, about: str = "") -> None:
        note = Note(time, deed, by.name if by else None, about)
        self.notes = [*self.notes, note][-limits.NOTES :]


def new_id() -> str:
    return secrets.token_hex(6)


def visible_name(name: str) -> str:
    if not look_of(name):
        raise BadRequestError("bad_name", most=NAME_LENGTH)
    return checked_name(name)
