"""What a season's results add up to. Bots and guests are in the games, but not in the league."""

from collections.abc import Iterable

from msgspec import Struct, field
from openskill.models import PlackettLuce

from paddlestar.groups.group import Group
from paddlestar.groups.results import Place, Result

MODEL = PlackettLuce()
POINTS = 40  # to one unit of the model's, so that a newcomer has 1,000
ALL_TIME = 0


class RollSums(Struct):
    """Of many games' `Rolls`, and so without their bounds."""

    count: int = 0
    got: float = 0.0
    expected: float = 0.0


class Tally(Struct):
    games: int = 0
    wins: int = 0


class Standing(Tally):
    even_wins: float = 0.0  # what equal players would each have won
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    streak: int = 0
    luck: float | None = None  # in wins
    rolls: RollSums = field(default_factory=RollSums)
    titles: dict[str, int] = field(default_factory=dict)
    characters: dict[str, Tally] = field(default_factory=dict)
    beat: dict[str, int] = field(default_factory=dict)  # games won that another member lost

    @property
    def rating(self) -> int:
        return round(POINTS * self.mu)


class Best(Struct):
    """A record, in the sporting sense. It stays with whoever set it first."""

    kind: str  # "quickest", "highest" or "streak"
    game: str | None
    value: int
    members: list[str]
    result: str
    played: float


class League(Struct):
    games: int = 0
    standings: dict[str, Standing] = field(default_factory=dict)  # by member
    bests: dict[str, Best] = field(default_factory=dict)

    def add(self, result: Result) -> None:
        """Results must come in the order in which they were played."""
        places = {place.member: place for place in result.places if place.member}
        share = sum(place.won for place in result.places) / len(result.places)
        self.games += 1
        for member, place in places.items():
            standing = self.standings.setdefault(member, Standing())
            standing.even_wins += share
            _count(standing, place, [other for other, each in places.items() if not each.won])
            self._try_records(result, member, place)
        self._rate(places)

    def _rate(self, places: dict[str, Place]) -> None:
        """The winners share the first place, and all the others the second."""
        ranks = [0.0 if place.won else 1.0 for place in places.values()]
        if len(set(ranks)) < 2:
            return
        standings = [self.standings[member] for member in places]
        teams = [[MODEL.rating(each.mu, each.sigma)] for each in standings]
        for standing, [rated] in zip(standings, MODEL.rate(teams, ranks), strict=True):
            standing.mu, standing.sigma = rated.mu, rated.sigma

    def _try_records(self, result: Result, member: str, place: Place) -> None:
        streak = self.standings[member].streak
        tries = [
            ("quickest", result.game, result.rounds if place.won else None, -1),
            ("highest", result.game, place.score, 1),
            ("streak", None, streak if streak > 1 else None, 1),
        ]
        for kind, game, value, better in tries:
            best = self.bests.get(key := f"{kind} {game}")
            if value and (best is None or better * value > better * best.value):
                self.bests[key] = Best(kind, game, value, [member], result.id, result.played)
            elif best is not None and (value, result.id) == (best.value, best.result):
                best.members.append(member)


def _count(standing: Standing, place: Place, losers: list[str]) -> None:
    tallies: list[Tally] = [standing]
    if place.character:
        tallies.append(standing.characters.setdefault(place.character, Tally()))
    for tally in tallies:
        tally.games, tally.wins = tally.games + 1, tally.wins + place.won
    standing.streak = standing.streak + 1 if place.won else 0
    for loser in losers if place.won else []:
        standing.beat[loser] = standing.beat.get(loser, 0) + 1
    if place.title:
        standing.titles[place.title] = standing.titles.get(place.title, 0) + 1
    if place.luck is not None:
        standing.luck = (standing.luck or 0.0) + place.luck
    if place.rolls is not None:
        was, new = standing.rolls, place.rolls
        standing.rolls = RollSums(
            was.count + new.count, was.got + new.got, was.expected + new.expected
        )


def leagues_of(group: Group, results: Iterable[Result]) -> dict[int, League]:
    """Every season's, from nothing."""
    leagues = {season: League() for season in range(len(group.seasons) + 2)}
    for result in sorted(results, key=Result.order):
        leagues[ALL_TIME].add(result)
        leagues[group.season_of(result.played)].add(result)
    return leagues
