"""Counts results, and rates players with openskill's Plackett-Luce model."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from openskill.models import PlackettLuce

from bot.referee.transaction import TableTransaction
from storage.records import Outcome, Standing, TableRecord
from storage.standings import write_result

_MODEL = PlackettLuce()
_FIRST_RATING, _POINTS_PER_MU = 1000, 40


def is_rated(record: TableRecord) -> bool:
    if record.outcome:
        return record.outcome.rated
    # The rule under which games were counted before they had an outcome.
    return record.status == "finished" and all(s.present and not s.former for s in record.seats)


def count_result(transaction: TableTransaction) -> None:
    """Part of the table's last transaction, so that a game counts exactly once."""
    record = transaction.record
    if record.is_open or not (transaction.was_open and record.is_dealt):
        return
    record.outcome = _outcome(transaction)
    if record.outcome:
        people = [seat.dealt_to for seat in record.seats] + record.user_ids()
        user_ids = sorted({user for user in people if user and user > 0})
        rate = partial(_add_result, record, record.outcome)
        transaction.write.also.append(partial(write_result, record, user_ids, rate))


def places(merits: Sequence[Any]) -> list[int]:
    """The greatest is first. Equals share a place, and the next is skipped."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def rating(standing: Standing) -> int:
    """A cautious figure, which one lucky game does not take to the top."""
    skill = _MODEL.rating(standing.mu, standing.sigma).ordinal()
    return round(_FIRST_RATING + _POINTS_PER_MU * skill)


def ranked(standings: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """Those who have a rating, each with their place."""
    rated = sorted(((rating(s), s) for s in standings if s.rated), key=lambda one: -one[0])
    first_with: dict[int, int] = {}
    return [(first_with.setdefault(points, n), s) for n, (points, s) in enumerate(rated, 1)]


def _outcome(transaction: TableTransaction) -> Outcome | None:
    """None for a game that was cut short at nobody's cost."""
    record, guide = transaction.record, transaction.game.guide
    finished, seats = record.status == "finished", range(len(record.seats))
    forfeits = [n for n, seat in enumerate(record.seats) if seat.has_forfeited or seat.stand_in]
    merits: Sequence[tuple[int, ...]] = [()] * len(seats)
    if finished:
        assert transaction.match.result
        winners = list(transaction.match.result.winners)
        if guide and guide.merits:
            merits = guide.merits(transaction.match.run.table)
    elif forfeits and (len(forfeits) < len(seats) or record.closing == "conceded"):
        stayed = [number for number in seats if number not in forfeits]
        winners = stayed if len(stayed) == 1 else []
    else:
        return None
    order = [
        (0, ()) if n in forfeits else (2, ()) if n in winners else (1, merits[n]) for n in seats
    ]
    placed = places(order)
    if winners:  # A win that the computer earned for a leaver passes to the best who stayed.
        winners = [n for n in seats if placed[n] == 1 and n not in forfeits]
    return Outcome(
        rated=record.is_between_people, places=placed, winners=winners, forfeits=forfeits
    )


def _add_result(record: TableRecord, outcome: Outcome, standings: list[Standing]) -> None:
    for standing in standings:
        standing.played += 1
        if (number := record.seat_of(standing.user_id)) is None:
            standing.name = standing.name or record.named.get(standing.user_id, ["?"])[0]
        else:
            standing.name = record.seats[number].name
            standing.won += number in outcome.winners
    if not outcome.rated:
        return
    # Someone who has had their data erased still takes their place, with a newcomer's rating.
    known = {standing.user_id: standing for standing in standings}
    players = [known.get(seat.dealt_to or 0) or Standing(0, "", 0) for seat in record.seats]
    teams = [[_MODEL.rating(player.mu, player.sigma)] for player in players]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in outcome.places])
    for player, [rating] in zip(players, rated, strict=True):
        player.rated += 1
        player.mu, player.sigma = rating.mu, rating.sigma
