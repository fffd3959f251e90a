"""Gathers the record of a game that is over."""

import json
from dataclasses import dataclass

from bot.referee.snapshot import TableSnapshot
from bot.referee.transaction import ANNOUNCEMENT
from games.core.record import Move, Outcome, Record, Told
from storage import Store
from storage.records import EventRow


@dataclass
class Archive:
    record: Record
    events: list[EventRow]
    """With every secret, and the referee's announcements."""


async def gather(store: Store, snapshot: TableSnapshot) -> Archive | None:
    """None while the game is in progress, or if it was never dealt."""
    stored = await store.tables.load(snapshot.record.id)
    if stored is None or stored[0].is_open or stored[0].deal is None:
        return None
    table, deal = stored[0], stored[0].deal
    events, moves = await store.tables.all_events(table.id), await store.tables.moves(table.id)

    def told(after: int, through: int) -> list[Told]:
        rows = (row for row in events[after:through] if not row.kind.startswith(ANNOUNCEMENT))
        return [Told(kind=row.kind, data=json.loads(row.data)) for row in rows]

    marks = [deal.last_event, *(move.last_event for move in moves)]
    record = Record(
        game=table.rules.game,
        players=[seat.name for seat in table.seats],
        options=table.rules.options,
        characters={n: seat.character for n, seat in enumerate(table.seats) if seat.character},
        commitment=snapshot.commitment,
        secret=table.secret,
        join_ids=[str(join_id) for join_id in deal.join_ids],
        content_digest=table.content_digest,
        content=await store.tables.content(table.content_digest) or "",
        deal=Outcome(revision=deal.revision, told=told(0, deal.last_event), digest=deal.digest),
        moves=[
            Move(
                seat=move.seat,
                decision=move.decision,
                picks=move.picks.split(),
                by=move.made_by,
                revision=move.revision,
                told=told(after, move.last_event),
                digest=move.digest,
            )
            for after, move in zip(marks, moves, strict=False)
        ],
        winners=list(snapshot.winners) if table.status == "finished" else None,
    )
    return Archive(record, events)
