"""`paddlestar backup`"""

from pathlib import Path
from typing import Annotated

import typer

from paddlestar.cli.arguments import Database
from paddlestar.cli.terminal import Terminal, users_language
from paddlestar.texts import Voice


def backup(
    target: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    db: Database = None,
) -> None:
    """Copy the tables safely, even while they are being played."""
    from paddlestar.storage.backup import back_up  # only here, since it is slow to import

    back_up(db, target)
    Terminal().line(Voice(users_language()).say("serve.backed_up", {"where": target}))
