"""Queries on servers: their settings, and whether the bot is still in them."""

import json
from collections.abc import Iterable

from storage.database import Database
from storage.records import ServerSetup

_GONE = "SELECT id FROM servers WHERE left_at <= ?"


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def setup(self, guild_id: int) -> ServerSetup:
        rows = await self._database.read("SELECT setup FROM servers WHERE id = ?", guild_id)
        return ServerSetup.model_validate_json(rows[0][0] if rows else "{}")

    async def set_setup(self, guild_id: int, setup: ServerSetup) -> None:
        await self._database.write(
            "INSERT INTO servers (id, setup) VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET setup = excluded.setup",
            guild_id,
            setup.model_dump_json(),
        )

    async def note_present(self, present: Iterable[int], now: float) -> None:
        """Note which of the servers that have data here have removed the bot, and since when."""
        async with self._database.transaction() as connection:
            await connection.execute(
                "INSERT OR IGNORE INTO servers (id) SELECT guild_id FROM tables"
                " UNION SELECT guild_id FROM leagues"
            )
            await connection.execute(
                "UPDATE servers SET left_at = CASE WHEN id IN (SELECT value FROM json_each(?))"
                " THEN NULL ELSE coalesce(left_at, ?) END",
                (json.dumps(list(present)), now),
            )

    async def purge(self, left_before: float) -> int:
        """Delete all that belongs to servers that removed the bot. Returns how many there were."""
        async with self._database.transaction() as connection:
            for table in ("tables", "standings", "results", "queue", "leagues", "bulletins"):
                statement = f"DELETE FROM {table} WHERE guild_id IN ({_GONE})"
                await connection.execute(statement, (left_before,))
            statement = "DELETE FROM servers WHERE left_at <= ?"
            return (await connection.execute(statement, (left_before,))).rowcount
