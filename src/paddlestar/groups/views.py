"""What a member is shown. No hash or push address is ever among it."""

from collections.abc import Sequence

from paddlestar.groups import limits
from paddlestar.groups.group import Group, Member, MemberDevice
from paddlestar.groups.league import League, Standing
from paddlestar.groups.results import Place, Result
from paddlestar.groups.wire import (
    BestView,
    DeviceView,
    LeagueView,
    MemberView,
    OpenTable,
    PlaceView,
    ResultPage,
    ResultView,
    StandingView,
)
from paddlestar.tables.table import Table
from paddlestar.tables.tokens import device_of
from paddlestar.tables.views import seat_view


def member_view(member: Member) -> MemberView:
    return {
        "id": member.id,
        "name": member.name,
        "organiser": member.organiser,
        "gone": member.gone,
        "devices": len(member.devices),
    }


def device_view(device: MemberDevice, current: MemberDevice) -> DeviceView:
    return {
        "id": device.id,
        "label": device.label,
        "seen": device.seen,
        "current": device is current,
        "alerts": device.subscription is not None,
    }


def open_tables(tables: Sequence[Table], reader: Member) -> list[OpenTable]:
    """Those that wait for the reader, then the reader's others, then the rest."""
    shown = [_open_table(table, reader) for table in tables if not table.is_over]
    return sorted(
        shown,
        key=lambda it: (set(it["yours"]).isdisjoint(it["to_move"]), not it["yours"], it["changed"]),
    )


def _open_table(table: Table, reader: Member) -> OpenTable:
    return {
        "id": table.id,
        "game": table.game.name,
        "preset": table.preset,
        "seats": [seat_view(table, seat) for seat in table.seats],
        "started": table.started,
        "to_move": table.to_move(),
        "yours": table.seats_of(device_of(reader.id)),
        "changed": table.moved_at,
    }


def league_view(league: League, season: int) -> LeagueView:
    standings = [_standing(*each) for each in league.standings.items()]
    return {
        "season": season,
        "games": league.games,
        "standings": sorted(standings, key=lambda it: (-it["rating"], -it["wins"], it["games"])),
        "bests": [
            BestView(
                kind=best.kind,
                game=best.game,
                value=best.value,
                members=best.members,
                result=best.result,
                played=best.played,
            )
            for _, best in sorted(league.bests.items())
        ],
    }


def _standing(member: str, standing: Standing) -> StandingView:
    rolls, played = standing.rolls, sorted(standing.characters.items(), key=lambda c: -c[1].games)
    return {
        "member": member,
        "games": standing.games,
        "wins": standing.wins,
        "even_wins": round(standing.even_wins, 2),
        "rating": standing.rating,
        "titles": standing.titles,
        "characters": [{"character": c, "games": n.games, "wins": n.wins} for c, n in played],
        "beat": standing.beat,
        "luck": None if standing.luck is None else round(standing.luck, 2),
        "mean_roll": round(rolls.got / rolls.count, 2) if rolls.count else None,
        "expected_roll": round(rolls.expected / rolls.count, 2) if rolls.count else None,
    }


def result_page(group: Group, results: Sequence[Result]) -> ResultPage:
    """From one result more than a page holds, if there is one."""
    shown = [result_view(group, each) for each in results[: limits.RESULT_PAGE]]
    return {"results": shown, "more": len(results) > len(shown)}


def result_view(group: Group, result: Result) -> ResultView:
    return {
        "id": result.id,
        "played": result.played,
        "game": result.game,
        "preset": result.preset,
        "changes": result.changes,
        "how": result.how,
        "rounds": result.rounds,
        "places": [_place(group, place) for place in result.places],
    }


def _place(group: Group, place: Place) -> PlaceView:
    return {
        "name": group.name_of(place.member) or place.name,
        "member": place.member,
        "bot": place.bot,
        "won": place.won,
        "score": place.score,
        "title": place.title,
        "character": place.character,
    }
