"""`paddlestar serve`"""

from typing import Annotated

import typer


def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="The port.")] = None,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A file's path or a database URL. By default, a file in your data folder.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
) -> None:
    """Run the table and open the browser."""
    from paddlestar.server import run  # only here, since the server is slow to import

    run.serve(port=port, database=db, open_browser=not no_browser)
