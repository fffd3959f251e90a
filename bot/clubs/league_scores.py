"""A league's points, its tie-breaks and its champions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bot.clubs.ratings import places
from storage.club_records import Entrant, Fixture, League

FIRST_PLACE_POINTS = 12


@dataclass
class Score:
    entrant: Entrant
    points: int = 0
    wins: int = 0
    played: int = 0
    """Games, not counting those that they left."""
    opposition: Fraction = Fraction(0)
    """The mean of the points of everyone that they have played."""
    place: int = 0
    by_round: dict[int, int] = field(default_factory=dict)


def points_at(fixture: Fixture) -> list[int]:
    """Evenly spaced from the first to the last, whatever the table's size. A bye is a draw."""
    order, rivals = fixture.places or [], len(fixture.players) - 1

    def share(place: int) -> Fraction:
        beaten, level = sum(other > place for other in order), order.count(place) - 1
        return Fraction(2 * beaten + level, 2 * rivals) if rivals else Fraction(1, 2)

    return [
        0 if player in fixture.forfeits else int(FIRST_PLACE_POINTS * share(place) + Fraction(1, 2))
        for player, place in zip(fixture.players, order, strict=True)
    ]


def scores_of(league: League) -> list[Score]:
    """Best first: by points, then wins, then opposition. Those who have left come last."""
    scores = [Score(entrant) for entrant in league.entrants]
    met: list[list[int]] = [[] for _ in scores]
    for fixture in league.fixtures:
        if fixture.places is None:
            continue
        for player, points in zip(fixture.players, points_at(fixture), strict=True):
            scores[player].points += points
            scores[player].by_round[fixture.round] = points
            scores[player].played += bool(fixture.table_id) and player not in fixture.forfeits
            scores[player].wins += points == FIRST_PLACE_POINTS
            met[player] += [other for other in fixture.players if other != player]
    for score, others in zip(scores, met, strict=True):
        score.opposition = Fraction(sum(scores[n].points for n in others), len(others) or 1)
    merits = [(s.entrant.absence != "left", s.points, s.wins, s.opposition) for s in scores]
    for score, place in zip(scores, places(merits), strict=True):
        score.place = place
    return sorted(scores, key=lambda score: score.place)


def champions(scores: Sequence[Score]) -> list[Entrant]:
    """Nobody, if the leaders never saw a game through."""
    return [score.entrant for score in scores if score.place == 1 and score.played]
