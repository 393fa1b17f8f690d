"""What a table shows, built from what the reader may see."""

from functools import lru_cache

from paddlestar.engine.box import Box
from paddlestar.engine.data import Json, Settings
from paddlestar.engine.game import Game
from paddlestar.tables.actions.seating import tick_boxes
from paddlestar.tables.actions.take_backs import may_take_back
from paddlestar.tables.encoding import to_json
from paddlestar.tables.seat import Seat
from paddlestar.tables.table import Proposal, Table
from paddlestar.tables.tokens import Device, member_of
from paddlestar.tables.wire import (
    AdvanceView,
    CommonPart,
    Decision,
    Difference,
    OwnPart,
    ProposalView,
    RulesReply,
    SeatView,
)

LATEST = 64  # a version's readers are served one after another, so little need be kept


def require_reader(table: Table, device: Device | None, seat: int | None) -> None:
    """Anyone who knows a table's id may watch. A token, if one is shown, must be good."""
    if seat is not None:
        table.require_holder(device, seat)
    elif device is not None:
        table.require_known(device)


def readable(table: Table, device: Device | None, events: list[Json]) -> list[Json]:
    """The chat is the members', unless the host has opened it."""
    if table.reads_chat(device):
        return events
    return [event for event in events if (event["rule"], event["kind"]) != ("table", "said")]


def snapshot(table: Table, device: Device | None, seat: int | None, **more: object) -> bytes:
    """As JSON, pieced together so that what all readers get is worked out and written once."""
    require_reader(table, device, seat)
    yours = table.seats_of(device)
    own: OwnPart = {
        "seat": seat,
        "yours": yours,
        "removed": device in table.removed,
        "host": device in table.hosts,
        "member": member_of(device) is not None,
        "advance": None if seat is None else _advance(table, seat),
        "take_back": seat is not None and may_take_back(table, seat),
        "take_backs": [each for each in yours if may_take_back(table, each)],
        "knocks": [
            {"id": number, "seat": knock.seat, "name": knock.name, "yours": knock.device == device}
            for number, knock in table.knocks.items()
        ],
        "events": readable(table, device, table.events),
    }
    sees_more = seat is not None and table.game.has_secret(seat) and seat not in table.veiled
    return b'%s,%s,"decision":%s,"view":%s}' % (
        to_json({**more, **own})[:-1],
        _common(table),
        _decision(table, device, seat),
        _view(table, seat if sees_more else None),
    )


def _advance(table: Table, seat: int) -> AdvanceView | None:
    """The offers leave out the card that the seat has chosen, so they are as secret as it is."""
    game = table.game
    offers = game.advance_offers(seat) if table.is_running and seat not in table.veiled else ()
    if not offers:
        return None
    left = table.advances.get(seat)
    move = left.move if left is not None and left.round == game.round else None
    return {"round": game.round, "offers": offers, "move": move}


@lru_cache(maxsize=LATEST)
def _view(table: Table, seat: int | None) -> bytes:
    return to_json(table.game.view(seat))


@lru_cache(maxsize=LATEST)
def _common(table: Table) -> bytes:
    """The keys that every reader gets."""
    game, proposal = table.game, table.proposal
    common: CommonPart = {
        "id": table.id,
        "version": table.version,
        "game": game.name,
        "preset": table.preset,
        "seats": [seat_view(table, each) for each in table.seats],
        "started": table.started,
        "to_move": table.to_move(),
        "over": table.is_over,
        "winners": game.winners,
        "standings": game.standings(),
        "rematch": table.rematch,
        "score": table.score(),
        "ended": table.ended,
        "wait": table.wait,
        "ticks": {} if table.started else tick_boxes(game),
        "chat": table.chat,
        "open_chat": table.open_chat,
        "hints": table.hints,
        "referee": table.is_refereed,
        "clock": table.clock,
        "bank": table.bank,
        "brisk": table.brisk,
        "group": table.group,
        "paused": table.paused,
        "deadlines": [{"seat": n, "time": time} for n, time in table.deadlines().items()],
        "proposal": None if proposal is None else _proposal(proposal),
    }
    return to_json(common)[1:-1]


def _proposal(asked: Proposal) -> ProposalView:
    return {"id": asked.id, "seat": asked.seat, "waiting": asked.waiting, "events": asked.events}


def seat_view(table: Table, seat: Seat) -> SeatView:
    return {
        "name": seat.name,
        "bot": seat.bot,
        "colour": seat.colour,
        "open": seat.is_open,
        "away": seat.away,
        "resigned": seat.resigned,
        "host": seat.device in table.hosts,
        "member": seat.member is not None,
    }


def _decision(table: Table, device: Device | None, seat: int | None) -> bytes:
    game = table.game
    if game.is_chance:
        if device not in table.hosts or (decision := table.decision(None)) is None:
            return b"null"
        legal = [outcome.text for outcome, _ in game.chance_outcomes()]
        return to_json(Decision(id=decision, seat=None, legal=legal, offers=[]))
    if seat is None or (decision := table.decision(seat)) is None:
        return b"null"
    known, written = table.offered.get(seat, ("", b""))
    if known != decision:
        legal = [move.text for move in game.legal_moves(seat)]
        offers = game.offers(seat)
        written = to_json(Decision(id=decision, seat=seat, legal=legal, offers=offers))
        if len(table.movers) > 1:  # it will be sent again as each of the others chooses
            table.offered[seat] = (decision, written)
    return written


def record(table: Table) -> Json:
    """Cut off before the first move that is still secret, so that it always replays."""
    whole = table.game.record()
    whole["moves"] = whole["moves"][: table.moves - table.game.secret_moves()]
    for written, seat in zip(whole["seats"], table.seats, strict=True):
        if seat.name is not None:
            written["name"] = seat.name
        if seat.bot is not None:
            written["bot"] = seat.bot
    return whole


def rules(game: Game, preset: str) -> RulesReply:
    box, settings = game.rulebook.box, game.settings
    return {
        "game": box.name,
        "preset": preset,
        "settings": settings,
        "most_players": box.seats_allowed(settings),
        "characters": box.characters(settings),
        "chapters": box.chapters(settings),
        "warnings": box.warnings(settings),
        "choices": {
            key: list(each.choices)
            for key, each in box.settings_on(settings).items()
            if each.choices != box.settings[key].choices
        },
        "board": box.board(settings),
        "texts": box.texts(settings),
        "differences": differences(box, preset, settings),
    }


def differences(box: Box, preset: str, settings: Settings) -> list[Difference]:
    usual = box.presets[preset]
    return [
        {"setting": key, "value": settings[key], "preset": usual[key]}
        for key in box.differences(preset, settings)
    ]


def summary(table: Table) -> Json:
    """A line in the owner's list of tables."""
    return {
        "game": table.game.name,
        "preset": table.preset,
        "names": [seat.name for seat in table.seats],
        "started": table.started,
        "over": table.is_over,
    }
