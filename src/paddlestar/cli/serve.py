"""`paddlestar serve`"""

from pathlib import Path
from typing import Annotated

import typer

from paddlestar.bots.roster import invite
from paddlestar.cli.arguments import Database
from paddlestar.cli.terminal import users_language
from paddlestar.texts import Voice


def serve(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="The port.")] = None,
    db: Database = None,
    share: Annotated[bool, typer.Option("--share", help="Open it to the home network.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Its address behind a tunnel or a proxy."),
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(envvar="PADDLESTAR_PASSWORD", help="Ask for this before making a table."),
    ] = None,
    owner_key: Annotated[
        str | None,
        typer.Option(
            envvar="PADDLESTAR_OWNER_KEY",
            help="The secret that makes a browser the owner's. By default, a new one.",
        ),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="FILE.py:CLASS", help="Offer your own bot. May be repeated."),
    ] = None,
    metrics: Annotated[
        bool, typer.Option("--metrics", help="Answer Prometheus at /metrics.")
    ] = False,
    alerts: Annotated[
        bool, typer.Option("--alerts", help="Send groups' turn alerts through push services.")
    ] = False,
    backups: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Make and check a backup there each day.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
) -> None:
    """Run the table and open the browser."""
    from paddlestar.server import run  # only here, since the server is slow to import

    for place in bots or []:
        invite(place)
    sources = [context.get_parameter_source(name) for name in context.params]
    run.serve(
        port=port,
        database=db,
        open_browser=not no_browser,
        share=share,
        public_url=public_url,
        password=password,
        owner_key=owner_key,
        metrics=metrics,
        alerts=alerts,
        backups=backups,
        or_visit=all(source is None or source.name != "COMMANDLINE" for source in sources),
        voice=Voice(users_language()),
    )
