"""Queries on tables, with their saves, moves and events."""

import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

import aiosqlite
from pydantic import ValidationError

from storage.bulletins import write_bulletins
from storage.database import Database
from storage.errors import DamagedTable
from storage.people import LEARN
from storage.records import Bulletin, EventRow, MoveRow, TableRecord

log = logging.getLogger(__name__)

_PURGE_BATCH = 20
_IS_LIVE = 'instr(record, \'"pace":"live"\')'  # json_extract would fail on a damaged record.
# As one row, because for each row SQLite must win back the interpreter from other threads.
_EVENTS = """
    SELECT json_group_array(json_array(number, turn, audience, kind, data))
    FROM (SELECT * FROM events WHERE table_id = ? {})
"""
_AWAITING = """
    SELECT user_id, table_id
    FROM players
    JOIN tables ON table_id = tables.id
    JOIN json_each(iif(is_open AND json_valid(record), record, '{}'), '$.seats') AS seat
    WHERE user_id IN (SELECT value FROM json_each(?)) AND table_id != ?
        AND json_extract(seat.value, '$.user_id') = user_id
        AND NOT json_extract(seat.value, '$.wait.covered')
        AND iif(json_valid(record), json_extract(record, '$.pause'), NULL) IS NULL
    ORDER BY json_extract(seat.value, '$.wait.deadline') NULLS LAST, table_id
"""


@dataclass
class TableWrite:
    """All that one transaction writes for a table."""

    record: TableRecord
    save: str | None = None
    content: str | None = None
    moves: list[MoveRow] = field(default_factory=list)
    events: list[EventRow] = field(default_factory=list)
    reseated: bool = False
    visible: bool = True
    """False if it changes nothing that anyone is shown, so that nothing need be delivered."""
    learned: list[tuple[int, str]] = field(default_factory=list)
    """Users, each with a key for their profile's `learned`."""
    bulletins: list[Bulletin] = field(default_factory=list)
    also: list[Callable[[aiosqlite.Connection], Awaitable[None]]] = field(default_factory=list)
    """What must be written elsewhere exactly when this is: ratings, a queue, a league."""
    reworded: list[EventRow] = field(default_factory=list)


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, write: TableWrite) -> None:
        """Store a new table, and give it its id."""
        async with self._database.transaction() as connection:
            cursor = await connection.execute(
                "INSERT INTO tables (guild_id, is_open, version, record) VALUES (0, 1, 0, '')"
            )
            write.record.id, write.reseated = cursor.lastrowid or 0, True
            await _write(self._database, connection, write)

    async def commit(self, write: TableWrite) -> None:
        async with self._database.transaction() as connection:
            await _write(self._database, connection, write)

    async def load(self, table_id: int) -> tuple[TableRecord, str | None] | None:
        """A table's record and its save."""
        rows = self._database.look_up("SELECT record, save FROM tables WHERE id = ?", table_id)
        if not rows:
            return None
        try:
            return TableRecord.model_validate_json(rows[0][0]), rows[0][1]
        except ValidationError:
            # Pydantic's message quotes the record, which holds the seed.
            raise DamagedTable(f"the record of table {table_id} is damaged") from None

    async def content(self, digest: str) -> str | None:
        rows = await self._database.read("SELECT text FROM contents WHERE digest = ?", digest)
        return rows[0][0] if rows else None

    async def open_in_guild(self, guild_id: int) -> list[TableRecord]:
        return await self._records("WHERE guild_id = ? AND is_open ORDER BY id DESC", guild_id)

    async def cut_off_in_guild(self, guild_id: int) -> list[TableRecord]:
        paused = 'WHERE guild_id = ? AND is_open AND instr(record, \'"pause":"\')'
        return [record for record in await self._records(paused, guild_id) if record.is_cut_off]

    async def count_open_in_guild(self, guild_id: int) -> int:
        query = "SELECT count(*) FROM tables WHERE guild_id = ? AND is_open"
        return int((await self._database.read(query, guild_id))[0][0])

    async def in_thread(self, thread_id: int) -> list[TableRecord]:
        """The latest tables that are told in a thread, the open ones first."""
        return await self._records(
            "WHERE thread_id = ? ORDER BY is_open DESC, id DESC LIMIT 100", thread_id
        )

    async def of_user(self, user_id: int, *, is_open: bool = True) -> list[TableRecord]:
        return await self._records(
            "JOIN players ON table_id = id WHERE user_id = ? AND is_open = ?"
            " ORDER BY table_id DESC LIMIT ?",
            user_id,
            is_open,
            -1 if is_open else 25,
        )

    async def archive(
        self, guild_id: int | None, user_id: int | None, skip: int, most: int
    ) -> list[TableRecord]:
        """The latest games that are over: a server's, a user's, or a user's in one server."""
        terms = ["NOT is_open AND save IS NOT NULL"]
        if guild_id is not None:
            terms.append("guild_id = ?1")
        if user_id is not None:
            terms.append(
                "id IN (SELECT table_id FROM players WHERE user_id = ?2"
                " UNION SELECT table_id FROM results WHERE user_id = ?2)"
            )
        order = "ORDER BY closed_at DESC, id DESC LIMIT ?3 OFFSET ?4"
        condition = f"WHERE {' AND '.join(terms)} {order}"
        return await self._records(condition, guild_id, user_id, most, skip)

    async def awaiting(self, user_ids: Sequence[int], besides: int = 0) -> list[tuple[int, int]]:
        """Each of these users with each running table that waits for them, by nearest deadline."""
        rows = self._database.look_up(_AWAITING, json.dumps(user_ids), besides)
        return [(user_id, table_id) for user_id, table_id in rows]

    async def started(self, *, only_open: bool = False) -> list[int]:
        query = "SELECT id FROM tables WHERE save IS NOT NULL AND is_open >= ? ORDER BY id"
        return await self._ids(query, only_open)

    async def due(self, now: float) -> list[int]:
        return await self._ids("SELECT id FROM tables WHERE due_at <= ?", now)

    async def live_and_due(self, now: float) -> list[int]:
        return await self._ids(f"SELECT id FROM tables WHERE due_at <= ? AND {_IS_LIVE}", now)

    async def next_due(self, now: float) -> float | None:
        rows = await self._database.read("SELECT min(due_at) FROM tables WHERE due_at > ?", now)
        due: float | None = rows[0][0]
        return due

    async def servers_in_play(self) -> list[int]:
        return await self._ids("SELECT DISTINCT guild_id FROM tables WHERE is_open")

    async def undelivered(self) -> list[int]:
        return await self._ids("SELECT id FROM tables WHERE delivered < version")

    async def live_and_undelivered(self) -> list[int]:
        return await self._ids(f"SELECT id FROM tables WHERE delivered < version AND {_IS_LIVE}")

    async def latest_events(self, table_id: int, count: int) -> list[EventRow]:
        query = _EVENTS.format("ORDER BY number DESC LIMIT ?")
        return _event_rows(self._database.look_up(query, table_id, count))

    async def events_seen(self, table_id: int, seat: int | None) -> list[EventRow]:
        """Every event that a seat, or a spectator, may know."""
        bit = 0 if seat is None else 1 << seat
        return await self._events("AND (audience IS NULL OR audience & ?)", table_id, bit)

    async def all_events(self, table_id: int) -> list[EventRow]:
        return await self._events("", table_id)

    async def moves(self, table_id: int) -> list[MoveRow]:
        query = "SELECT * FROM moves WHERE table_id = ? ORDER BY number"
        return [MoveRow(*row[1:]) for row in await self._database.read(query, table_id)]

    async def mentioning(self, user_id: int) -> list[TableRecord]:
        """Every table that may hold a user's id, in any role. It reads them all."""
        return await self._records("WHERE instr(record, ?) ORDER BY id", str(user_id))

    async def purge(self, closed_before: float) -> int:
        """Delete the tables that closed long ago, in batches so that moves get a turn."""
        found = await self._ids("SELECT id FROM tables WHERE closed_at <= ?", closed_before)
        for start in range(0, len(found), _PURGE_BATCH):
            batch = [(table_id,) for table_id in found[start : start + _PURGE_BATCH]]
            async with self._database.transaction() as connection:
                await connection.executemany("DELETE FROM tables WHERE id = ?", batch)
        return len(found)

    async def _events(self, condition: str, *values: object) -> list[EventRow]:
        return _event_rows(await self._database.read(_EVENTS.format(condition), *values))

    async def _ids(self, query: str, *values: object) -> list[int]:
        return [row[0] for row in await self._database.read(query, *values)]

    async def _records(self, condition: str, *values: object) -> list[TableRecord]:
        records = []
        query = f"SELECT id, record FROM tables {condition}"
        for table_id, text in await self._database.read(query, *values):
            try:
                records.append(TableRecord.model_validate_json(text))
            except ValidationError:
                log.error("The record of table %d is damaged", table_id)
        return records


def _event_rows(found: Sequence[Sequence[str]]) -> list[EventRow]:
    return sorted(map(EventRow._make, json.loads(found[0][0])))


async def _write(database: Database, connection: aiosqlite.Connection, write: TableWrite) -> None:
    record = write.record
    record.version += write.visible
    database.change(
        "UPDATE tables SET guild_id = ?, thread_id = ?, is_open = ?, version = ?, due_at = ?,"
        " closed_at = ?, record = ?, save = coalesce(?, save) WHERE id = ?",
        (
            record.place.guild_id,
            record.place.thread_id,
            record.is_open,
            record.version,
            record.due_at,
            record.closed_at,
            record.model_dump_json(),
            write.save,
            record.id,
        ),
    )
    if write.content is not None:
        await connection.execute(
            "INSERT OR IGNORE INTO contents VALUES (?, ?)", (record.content_digest, write.content)
        )
    if write.reseated:
        await connection.execute("DELETE FROM players WHERE table_id = ?", (record.id,))
        _append(database, "players", record.id, [(user,) for user in record.user_ids()])
    _append(database, "moves", record.id, write.moves)
    _append(database, "events", record.id, write.events)
    for row in write.reworded:
        statement = "UPDATE events SET data = ? WHERE table_id = ? AND number = ?"
        await connection.execute(statement, (row.data, record.id, row.number))
    if write.learned:
        database.change(LEARN, *write.learned)
    if write.bulletins:
        about = [one.model_copy(update={"table_id": record.id}) for one in write.bulletins]
        await write_bulletins(connection, about)
    for write_more in write.also:
        await write_more(connection)


def _append(
    database: Database, table: str, table_id: int, rows: Sequence[Sequence[object]]
) -> None:
    if rows:
        statement = f"INSERT INTO {table} VALUES (?{', ?' * len(rows[0])})"
        database.change(statement, *((table_id, *row) for row in rows))
