"""Tables, their logs and the owner's keys."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("opened", Double, nullable=False, index=True),
        Column("due", Double, index=True),
        Column("code", String(16), index=True),
        Column("code_expires", Double),
        Column("summary", Text, nullable=False),
    )
    op.create_table(
        "entries",
        Column(
            "table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("time", Double, nullable=False),
        Column("kind", String(32), nullable=False),
        Column("data", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "owner_keys",
        Column("hash", String(64), primary_key=True),
        Column("expires", Double, nullable=False),
    )
