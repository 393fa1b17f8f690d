"""How one game went. The fields are in people's databases and files: only add to them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.move import CHANCE, is_correction
from paddlestar.engine.settings import MOST_SEATS
from paddlestar.games.shelf import from_record
from paddlestar.groups import limits
from paddlestar.groups.group import Id, Name, Time, Word
from paddlestar.tables.story import story
from paddlestar.tables.table import Table
from paddlestar.texts import Voice

HIGHEST_SCORE = 10**9  # inventions can give more, which counts as this
Amount = Annotated[float, Meta(ge=-(10**9), le=10**9)]


class Rolls(Struct):
    """Sums of faces."""

    count: Annotated[int, Meta(ge=0, le=10**9)] = 0
    got: Amount = 0.0
    expected: Amount = 0.0


class Place(Struct, omit_defaults=True):
    """One seat's part in a game."""

    name: Name
    member: Id | None = None
    bot: Word | None = None
    won: bool = False
    score: Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)] | None = None
    title: Word | None = None  # the key of its text
    character: Word | None = None  # the key of its name, or the name of a home-made one
    luck: Amount | None = None  # the part of a win that chance gave or took
    rolls: Rolls | None = None


class Result(Struct):
    id: Id  # its table's, if it had one
    played: Time
    game: Annotated[str, Meta(pattern=r"\A\w{1,64}\Z")]
    preset: Word
    how: Literal["played", "refereed", "typed"]
    places: Annotated[list[Place], Meta(min_length=1, max_length=MOST_SEATS)]
    rounds: Annotated[int, Meta(ge=1, le=limits.ROUNDS)] | None = None
    changes: int = 0  # how many settings differed from the preset's

    def order(self) -> tuple[float, str]:
        return self.played, self.id


def outline(table: Table) -> Result:
    """All that is known of a finished table without replaying it."""
    game, winners = table.game, table.scorers()
    scores = [min(score, HIGHEST_SCORE) for score in game.standings()]
    places = [
        Place(str(seat.name), seat.member, seat.bot, number in winners, scores[number])
        for number, seat in enumerate(table.seats)
    ]
    how: Literal["played", "refereed"] = "refereed" if table.is_refereed else "played"
    return result_of(table.id, table.moved_at, game, table.preset, how, places, game.round)


def result_of(
    result_id: str,
    played: float,
    game: Game,
    preset: str,
    how: Literal["played", "refereed", "typed"],
    places: list[Place],
    rounds: int | None,
) -> Result:
    box, scores = game.rulebook.box, [each.score for each in places if each.score is not None]
    for place in places:
        if box.title and scores and place.score == max(scores):
            place.title = box.title
    carried = box.carried_over([], [])
    changes = [key for key in box.differences(preset, game.settings) if key not in carried]
    return Result(result_id, played, box.name, preset, how, places, rounds, len(changes))


def with_details(result: Result, record: Json) -> Result:
    """Adds the characters, the rolls and the luck. It replays the game, so a worker does it."""
    end = from_record(record)
    game, stats = end.rulebook.new_game(), end.rulebook.box.observer(end.rulebook).new_stats()
    for seat, move in end.played():
        events = None if is_correction(move) else stats.before(game, move)
        game.play(None if seat == CHANCE else seat, move, events)
    stats.close(game)
    for place, character in zip(result.places, stats.groups.get("character", []), strict=False):
        place.character = character_name(game, character)
    for place, luck in zip(result.places, stats.luck, strict=False):
        place.luck = round(luck, 4)
    for place, rolls in zip(result.places, story(record)["rolls"] or [], strict=False):
        got = sum(each["face"] * each["count"] for each in rolls["faces"])
        place.rolls = Rolls(rolls["count"], got, round(rolls["count"] * rolls["expected_mean"], 2))
    return result


def character_name(game: Game, character: str) -> str:
    key = f"{game.name}.{character}.name"
    own_words = Voice(texts=game.rulebook.box.texts(game.settings))
    return key if Voice().knows(key) else own_words.say(key)


def winners_of(places: Sequence[Place]) -> list[int]:
    return [seat for seat, place in enumerate(places) if place.won]
