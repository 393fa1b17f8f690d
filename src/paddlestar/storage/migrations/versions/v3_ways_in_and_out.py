"""Logs may hold resignations, new hosts, pauses and more. The schema is as it was, but an older
server could not read them, and so must refuse the database.
"""

revision = "3"
down_revision = "2"


def upgrade() -> None:
    pass
