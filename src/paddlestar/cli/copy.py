"""`paddlestar copy`"""

from typing import Annotated

import typer

from paddlestar.cli.arguments import Database
from paddlestar.cli.terminal import Terminal, users_language
from paddlestar.texts import Voice


def copy(
    target: Annotated[
        str, typer.Argument(metavar="URL", help="A database with no tables, or a new file.")
    ],
    db: Database = None,
) -> None:
    """Copy the tables to another database, such as from SQLite to PostgreSQL."""
    from paddlestar.storage.copying import copy_database  # it is slow to import

    count = copy_database(db, target)
    Terminal().line(Voice(users_language()).say("serve.copied", {"count": count}))
