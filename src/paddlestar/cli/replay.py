"""`paddlestar replay`"""

from typing import Annotated

import typer

from paddlestar.cli.terminal import Terminal, users_language
from paddlestar.cli.wording import table_voice
from paddlestar.engine import record as records
from paddlestar.engine.data import Json
from paddlestar.files import load_record
from paddlestar.games.shelf import find_box, from_record


def replay(
    file: Annotated[str, typer.Argument(metavar="RECORD", help="A game's record, in JSON.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the last position and the result.")
    ] = False,
) -> None:
    """Check a record and tell its story."""
    record = load_record(file)
    if as_json:
        game = from_record(record)
        Terminal().json({"view": game.view(), "over": game.is_over, "winners": list(game.winners)})
    else:
        _tell_story(record, Terminal())


def _tell_story(record: Json, terminal: Terminal) -> None:
    game = records.opening(record, find_box)
    voice = table_voice(users_language(), record["seats"], game)
    heading = {"game": game.name, "seats": list(range(game.players))}
    terminal.line(voice.say("cli.story", heading), "bold")
    for events in records.replay(game, record["moves"]):
        for event in events:
            if sentence := voice.narrate(game.name, event.to_json()):
                terminal.line(sentence)
    ending = "unfinished" if not game.is_over else "won" if game.winners else "nobody_won"
    result = {"round": game.round, "winners": game.winners}
    terminal.line(voice.say(f"cli.{ending}", result), "bold")
