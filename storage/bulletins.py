"""Messages that are sent once, such as invitations. Each is committed with its cause."""

from collections.abc import Iterable

import aiosqlite

from storage.database import Database
from storage.records import Bulletin

ROLE_REST_SECONDS = 15 * 60


class Bulletins:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def unsent(self, league_id: int | None = None) -> list[int]:
        """One league's, or those that belong to none."""
        query = "SELECT id FROM bulletins WHERE record IS NOT NULL AND league_id IS ? ORDER BY id"
        return [row[0] for row in await self._database.read(query, league_id)]

    async def load(self, bulletin_id: int) -> Bulletin | None:
        query = "SELECT record FROM bulletins WHERE id = ? AND record IS NOT NULL"
        rows = await self._database.read(query, bulletin_id)
        return Bulletin.model_validate_json(rows[0][0]) if rows else None

    async def mark_sent(self, bulletin_id: int) -> None:
        await self._database.write("UPDATE bulletins SET record = NULL WHERE id = ?", bulletin_id)

    async def purge(self, made_before: float) -> None:
        await self._database.write("DELETE FROM bulletins WHERE made_at <= ?", made_before)


async def write_bulletins(connection: aiosqlite.Connection, bulletins: Iterable[Bulletin]) -> None:
    """One for a role that has just been mentioned is dropped."""
    await connection.executemany(
        "INSERT INTO bulletins (guild_id, made_at, role_id, league_id, record)"
        " SELECT ?1, ?2, ?3, ?4, ?5 WHERE ?3 IS NULL OR NOT EXISTS (SELECT 1 FROM bulletins"
        f" WHERE role_id = ?3 AND abs(made_at - ?2) < {ROLE_REST_SECONDS})",
        [
            (one.guild_id, one.made_at, one.role_id, one.league_id, one.model_dump_json())
            for one in bulletins
        ],
    )
