"""A record as frames, for stepping through it."""

from paddlestar.engine.data import Json
from paddlestar.engine.record import opening, replay
from paddlestar.games.shelf import find_box
from paddlestar.tables import limits, views
from paddlestar.tables.rules import check_length, nearest_preset
from paddlestar.tables.seat import Seat, is_text, laid
from paddlestar.tables.wire import Frame, Replay


def seats_in(record: Json) -> list[Seat]:
    """A record's seats. Its names come from anywhere, so one that will not do is replaced."""

    def text(value: object) -> str | None:
        return value if isinstance(value, str) and is_text(value, limits.NAME_LENGTH) else None

    return [
        Seat(name=text(seat.get("name")) or f"Player {number}", bot=text(seat.get("bot")))
        for number, seat in enumerate(record["seats"], 1)
    ]


def frames(record: Json, start: int) -> Replay:
    """One page of frames. The whole record is checked, whichever page is asked for."""
    check_length(record)
    game = opening(record, find_box)
    wanted = range(start, start + limits.FRAME_PAGE)
    moves = record["moves"]
    page: list[Frame] = []
    if start == 0:
        page.append({"seat": None, "move": None, "events": [], "view": game.view()})
    for number, events in enumerate(replay(game, moves), 1):
        if number in wanted:
            seat, move = moves[number - 1]
            told = [event.to_json() for event in events]
            page.append({"seat": seat, "move": move, "events": told, "view": game.view()})
    return {
        "rules": views.rules(game, nearest_preset(game)),
        "seats": [
            {"name": seat.name, "bot": seat.bot, "colour": seat.colour}
            for seat in laid(seats_in(record))
        ],
        "frames": page,
        "next": wanted.stop if wanted.stop <= len(moves) else None,
        "over": game.is_over,
        "winners": game.winners,
        "standings": game.standings(),
    }
