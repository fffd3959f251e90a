"""Notes each player's part in a game that is over, for `/stats`."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from bot.clubs.ratings import places
from bot.logs import log_fault
from bot.referee.referee import Referee
from bot.referee.snapshot import TableSnapshot
from bot.referee.transaction import ANNOUNCEMENT
from bot.text import Refusal
from storage.club_records import Placing
from storage.errors import DamagedTable
from storage.records import EventRow, MoveRow

log = logging.getLogger(__name__)

_BATCH = 20


async def record_results(referee: Referee) -> None:
    """For every game that lacks them, the latest first. An upgrade finds all its games so."""
    store = referee.store
    while waiting := await store.results.unrecorded(_BATCH):
        for table_id in waiting:
            try:
                snapshot = (await referee.snapshots(table_id))[None]
            except (Refusal, DamagedTable):
                await store.results.record(table_id, None, [])
                continue
            record, found = snapshot.record, []
            if record.outcome or record.status == "finished":
                stored = await store.tables.load(table_id)
                dealt = stored[0].deal.last_event if stored and stored[0].deal else 0
                moves = await store.tables.moves(table_id)
                events = await store.tables.all_events(table_id)
                found = await asyncio.to_thread(_placings, snapshot, dealt, moves, events)
            await store.results.record(table_id, record.version, found)


def _placings(
    snapshot: TableSnapshot, dealt: int, moves: Sequence[MoveRow], events: Sequence[EventRow]
) -> list[Placing]:
    """`dealt` is the last event of the deal."""
    record = snapshot.record
    if record.outcome:
        order, players = record.outcome.places, [seat.dealt_to for seat in record.seats]
    else:  # As it was counted at the time.
        order = places([seat in snapshot.winners for seat in range(len(record.seats))])
        players = [seat.user_id for seat in record.seats]
    waits, tallies = _waits(moves), _tallies(snapshot, dealt, moves, events)
    return [
        Placing(
            record.id,
            user_id,
            record.place.guild_id,
            record.rules.game,
            order[seat],
            record.rules.pace == "live",
            median(waits[seat]) if waits[seat] else None,
            tallies[seat],
        )
        for seat, user_id in enumerate(players)
        if user_id and user_id > 0
    ]


def _waits(moves: Sequence[MoveRow]) -> dict[int, list[float]]:
    """From another seat's move to one that a player made themselves."""
    waits = defaultdict(list)
    for before, move in pairwise(moves):
        if move.made_by == "player" and move.seat != before.seat:
            waits[move.seat].append(move.made_at - before.made_at)
    return waits


def _tallies(
    snapshot: TableSnapshot, told: int, moves: Sequence[MoveRow], events: Sequence[EventRow]
) -> dict[int, Counter[str]]:
    game, counts = snapshot.game, defaultdict[int, Counter[str]](Counter)
    if not (game.guide and game.guide.tallies):
        return counts
    standing = [events[:told]]
    for move in moves:
        if move.decision is None:  # What was taken back never happened.
            standing.pop()
        else:
            standing.append(events[told : move.last_event])
        told = move.last_event
    rows = [row for step in standing for row in step if not row.kind.startswith(ANNOUNCEMENT)]
    try:
        for seat, deed in game.guide.tallies([game.load_event(r.kind, r.data) for r in rows]):
            counts[seat][deed] += 1
    except Exception as error:  # The places still count.
        log_fault(log, "A game's deeds cannot be counted", error, snapshot.record.id)
    return counts
