"""The schema as it is today. The migrations build it, and a test holds the two together."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("opened", Double, nullable=False, index=True),
    Column("due", Double, index=True),
    Column("code", String(16), index=True),
    Column("code_expires", Double),
    Column("summary", Text, nullable=False),
)

# The primary key settles races: of two writers, only one can give a table its next entry.
entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("time", Double, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

owner_keys = Table(
    "owner_keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("expires", Double, nullable=False),
)
