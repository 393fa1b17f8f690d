"""Secrets that cannot be guessed, and the hashes under which they are stored."""

import hashlib
import secrets

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels: no words, and no I or O to misread
CODE_LENGTH = 6
MEMBER = "member:"

Device = str  # a token's hash: all that a table ever knows of it


def new_table_id() -> str:
    return secrets.token_hex(12)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_room_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def hashed(token: str) -> Device:
    # A token is random and long, so a slow hash or a salt would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def device_of(member: str) -> Device:
    """All the devices of a group's member are one to a table. No token's hash looks like it."""
    return MEMBER + member


def member_of(device: Device | None) -> str | None:
    return device.removeprefix(MEMBER) if device and device.startswith(MEMBER) else None
