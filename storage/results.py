"""Queries on finished games, and on each player's part in them."""

import json
from collections.abc import Sequence

from storage.club_records import Placing, Rivalry
from storage.database import Database


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def unrecorded(self, most: int) -> list[int]:
        query = "SELECT id FROM tables WHERE NOT is_open AND NOT recorded ORDER BY id DESC LIMIT ?"
        return [row[0] for row in await self._database.read(query, most)]

    async def record(self, table_id: int, version: int | None, results: Sequence[Placing]) -> None:
        """Nothing is written if the table has changed, since a player may have been erased."""
        async with self._database.transaction() as connection:
            marked = await connection.execute(
                "UPDATE tables SET recorded = 1 WHERE id = ? AND version = coalesce(?, version)",
                (table_id, version),
            )
            if marked.rowcount:
                await connection.executemany(
                    "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    [(*result[:-1], json.dumps(result.tallies)) for result in results],
                )

    async def of_user(self, user_id: int, guild_id: int | None = None) -> list[Placing]:
        query = "SELECT * FROM results WHERE user_id = ? AND guild_id = coalesce(?, guild_id)"
        rows = await self._database.read(query, user_id, guild_id)
        return [Placing._make((*row[:-1], json.loads(row[-1]))) for row in rows]

    async def rivalries(self, user_id: int, guild_id: int) -> list[Rivalry]:
        """The most often met first."""
        rows = await self._database.read(
            "SELECT other.user_id,"
            " (SELECT max(name) FROM standings WHERE user_id = other.user_id AND guild_id = ?2),"
            " sum(mine.place < other.place), sum(mine.place > other.place),"
            " sum(mine.place = other.place)"
            " FROM results AS mine JOIN results AS other USING (table_id)"
            " WHERE mine.user_id = ?1 AND mine.guild_id = ?2 AND other.user_id != ?1"
            " GROUP BY other.user_id ORDER BY count(*) DESC, other.user_id",
            user_id,
            guild_id,
        )
        return [Rivalry(*row) for row in rows if row[1] is not None]
