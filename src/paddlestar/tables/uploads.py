"""What a worker makes of an uploaded file: JSON, which the server need only pass on."""

from paddlestar.files import read_record, read_rules
from paddlestar.games.shelf import find_box
from paddlestar.tables import limits, replays, views
from paddlestar.tables.encoding import to_json


def rule_set(data: bytes, file: str | None) -> bytes:
    rules = read_rules(data, file)
    differences = views.differences(find_box(rules.game), rules.preset, rules.settings)
    return to_json(vars(rules) | {"differences": differences})


def record(data: bytes, file: str | None) -> bytes:
    """As a new table takes it."""
    clean = read_record(data, file, limits.MOVES)
    seats = [{"name": seat.name, "bot": seat.bot} for seat in replays.seats_in(clean)]
    return to_json(clean | {"seats": [{k: v for k, v in seat.items() if v} for seat in seats]})


def replay(data: bytes, file: str | None, start: int) -> bytes:
    return to_json(replays.frames(read_record(data, file, limits.MOVES), start))
