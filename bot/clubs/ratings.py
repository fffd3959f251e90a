"""Counts results, and rates players with openskill's Plackett-Luce model."""

from collections.abc import Sequence
from functools import partial

from openskill.models import PlackettLuce

from bot.referee.transaction import TableTransaction
from storage.records import Standing, TableRecord

_MODEL = PlackettLuce()
_FIRST_RATING, _POINTS_PER_MU = 1000, 40


def is_rated(record: TableRecord) -> bool:
    """Every seat was played to the end by the person it was dealt to."""
    return record.status == "finished" and all(s.present and not s.former for s in record.seats)


def count_result(transaction: TableTransaction) -> None:
    """Part of the last move's transaction, so that a game counts exactly once."""
    if transaction.played and (result := transaction.match.result):
        transaction.write.rate = partial(add_result, transaction.record, result.winners)


def add_result(record: TableRecord, winners: Sequence[int], standings: list[Standing]) -> None:
    people = [(number, seat) for number, seat in enumerate(record.seats) if seat.user_id]
    for (number, seat), standing in zip(people, standings, strict=True):
        standing.name = seat.name
        standing.played += 1
        standing.won += number in winners and seat.present
    if not is_rated(record):
        return
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    ranks = [float(number not in winners) for number, _ in people]
    for standing, [rating] in zip(standings, _MODEL.rate(teams, ranks=ranks), strict=True):
        standing.rated += 1
        standing.mu, standing.sigma = rating.mu, rating.sigma


def rating(standing: Standing) -> int:
    """A cautious figure, which one lucky game does not take to the top."""
    skill = _MODEL.rating(standing.mu, standing.sigma).ordinal()
    return round(_FIRST_RATING + _POINTS_PER_MU * skill)


def ranked(standings: Sequence[Standing]) -> list[Standing]:
    return sorted((s for s in standings if s.rated), key=lambda s: (-rating(s), -s.rated))
