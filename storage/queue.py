"""Queries on the people who are waiting for a table."""

from collections.abc import Iterable, Sequence

import aiosqlite

from storage.bulletins import write_bulletins
from storage.club_records import QueueEntry
from storage.database import Database
from storage.records import Bulletin


class Queue:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_guild(self, guild_id: int, now: float) -> list[QueueEntry]:
        """Those who have waited longest first."""
        return await self._entries("guild_id = ? AND lapses_at > ?", guild_id, now)

    async def of_user(self, user_id: int) -> list[QueueEntry]:
        return await self._entries("user_id = ?", user_id)

    async def guilds(self) -> list[int]:
        return [row[0] for row in await self._database.read("SELECT DISTINCT guild_id FROM queue")]

    async def put(self, entry: QueueEntry, lapses_at: float) -> None:
        key = entry.place.guild_id, entry.user_id
        statement = "REPLACE INTO queue VALUES (?, ?, ?, ?)"
        await self._database.write(statement, *key, lapses_at, entry.model_dump_json())

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        theirs = "guild_id = ? AND user_id = ?"
        if any(entry.name != name for entry in await self._entries(theirs, guild_id, user_id)):
            statement = f"UPDATE queue SET record = json_set(record, '$.name', ?) WHERE {theirs}"
            await self._database.write(statement, name, guild_id, user_id)

    async def call_for_players(self, bulletins: Sequence[Bulletin]) -> None:
        async with self._database.transaction() as connection:
            await write_bulletins(connection, bulletins)

    async def remove(self, guild_id: int, user_id: int) -> None:
        async with self._database.transaction() as connection:
            await dequeue(guild_id, [user_id], connection)

    async def lapsed(self, guild_id: int, now: float) -> list[QueueEntry]:
        return await self._entries("guild_id = ? AND lapses_at <= ?", guild_id, now)

    async def remove_and_tell(self, guild_id: int, notices: Sequence[Bulletin]) -> None:
        """Those whom the notices are for."""
        async with self._database.transaction() as connection:
            await dequeue(guild_id, [user for one in notices for user in one.user_ids], connection)
            await write_bulletins(connection, notices)

    async def _entries(self, condition: str, *values: object) -> list[QueueEntry]:
        rows = await self._database.read(f"SELECT record FROM queue WHERE {condition}", *values)
        entries = [QueueEntry.model_validate_json(text) for (text,) in rows]
        return sorted(entries, key=lambda entry: (entry.since, entry.join_id))


async def dequeue(guild_id: int, user_ids: Iterable[int], connection: aiosqlite.Connection) -> None:
    statement = "DELETE FROM queue WHERE guild_id = ? AND user_id = ?"
    await connection.executemany(statement, [(guild_id, user_id) for user_id in user_ids])
