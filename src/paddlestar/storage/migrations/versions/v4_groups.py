"""Groups, their results and their alerts. Logs may also hold banks of time and advance moves."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("tables", Column("group_id", String(32), index=True))
    op.add_column("tables", Column("group_due", Double, index=True))
    op.create_table(
        "groups",
        Column("id", String(32), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "results",
        _part_of("group_id", "groups"),
        Column("id", String(32), primary_key=True),
        Column("played", Double, nullable=False),
        Column("game", String(64), nullable=False),
        Column("data", Text, nullable=False),
        Column("record", Text, nullable=False),
    )
    op.create_index("ix_results_played", "results", ["group_id", "played", "id"])
    op.create_table(
        "leagues",
        _part_of("group_id", "groups"),
        Column("season", Integer, primary_key=True, autoincrement=False),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "rule_sets",
        _part_of("group_id", "groups"),
        Column("id", String(32), primary_key=True),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "alerts",
        _part_of("table_id", "tables"),
        Column("device", String(32), primary_key=True),
        Column("turn", Integer, nullable=False),
        Column("tries", Integer, nullable=False),
        Column("retry", Double),
    )
    op.create_table(
        "server_keys",
        Column("name", String(32), primary_key=True),
        Column("value", Text, nullable=False),
    )


def _part_of(name: str, whole: str) -> Column[str]:
    return Column(name, String(32), ForeignKey(f"{whole}.id", ondelete="CASCADE"), primary_key=True)
