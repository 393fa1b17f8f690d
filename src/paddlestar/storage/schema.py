"""The schema as it is today. The migrations build it, and a test holds the two together."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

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
    Column("group_id", String(32), index=True),
    Column("group_due", Double, index=True),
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

# The version settles races: a change to anything of a group's must raise it by one.
groups = Table(
    "groups",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("played", Double, nullable=False),
    Column("game", String(64), nullable=False),
    Column("data", Text, nullable=False),
    Column("record", Text, nullable=False),
    Index("ix_results_played", "group_id", "played", "id"),
)

# What the results add up to, kept so that a group's page need not read them all.
leagues = Table(
    "leagues",
    metadata,
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("season", Integer, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)

rule_sets = Table(
    "rule_sets",
    metadata,
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("data", Text, nullable=False),
)

# The latest turn of which each device has been alerted. Whoever writes the row sends the alert.
alerts = Table(
    "alerts",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("device", String(32), primary_key=True),
    Column("turn", Integer, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("retry", Double),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
