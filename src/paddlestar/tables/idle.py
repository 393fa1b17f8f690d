"""Which of the rooms that nobody uses are too costly to keep."""

from collections.abc import Iterable

from paddlestar.engine.budget import MB
from paddlestar.engine.rulebook import RULEBOOK_BYTES, Rulebook
from paddlestar.tables.table import Table

IDLE_RULEBOOK_BYTES = 48 * MB


def too_costly(newest_first: Iterable[Table]) -> list[str]:
    """A table is small beside its rulebook, so what counts is how many rule sets are held."""
    kept: set[Rulebook] = set()
    others = []
    for table in newest_first:
        if len(kept) < IDLE_RULEBOOK_BYTES // RULEBOOK_BYTES:
            kept.add(table.game.rulebook)
        elif table.game.rulebook not in kept:
            others.append(table.id)
    return others
