"""Queries on players' results."""

from collections.abc import Callable, Sequence
from dataclasses import astuple

import aiosqlite

from storage.database import Database
from storage.people import LEARN
from storage.records import Standing, TableRecord

Rate = Callable[[list[Standing]], None]
"""Adds one game's result to the standings of its players."""


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_game(self, guild_id: int, game: str) -> list[Standing]:
        return await self._where("guild_id = ? AND game = ?", guild_id, game)

    async def of_user(self, user_id: int) -> list[Standing]:
        return await self._where("user_id = ?", user_id)

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        mine = await self._where("guild_id = ? AND user_id = ?", guild_id, user_id)
        if any(standing.name != name for standing in mine):
            statement = "UPDATE standings SET name = ? WHERE guild_id = ? AND user_id = ?"
            await self._database.write(statement, name, guild_id, user_id)

    async def _where(self, condition: str, *values: object) -> list[Standing]:
        rows = await self._database.read(f"SELECT * FROM standings WHERE {condition}", *values)
        return [Standing(*row) for row in rows]


async def write_result(
    record: TableRecord, user_ids: Sequence[int], rate: Rate, connection: aiosqlite.Connection
) -> None:
    """Part of the table's last transaction, so that a game counts exactly once."""
    game, standings = record.rules.game, []
    for user_id in user_ids:
        key = record.place.guild_id, game, user_id
        query = "SELECT * FROM standings WHERE guild_id = ? AND game = ? AND user_id = ?"
        rows: Sequence[aiosqlite.Row] = list(await connection.execute_fetchall(query, key))
        standings.append(Standing(*rows[0]) if rows else Standing(*key))
    for user_id in record.user_ids() if record.status == "finished" else ():
        await connection.execute(LEARN, (user_id, game))
    rate(standings)
    statement = "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    await connection.executemany(statement, map(astuple, standings))
