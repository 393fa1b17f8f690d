"""Logs may hold referees' entries, hints and failed bots. The schema is as it was, but an older
server could not read them, and so must refuse the database.
"""

revision = "2"
down_revision = "1"


def upgrade() -> None:
    pass
