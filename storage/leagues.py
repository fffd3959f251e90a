"""Queries on leagues."""

from collections.abc import Sequence

import aiosqlite

from storage.bulletins import write_bulletins
from storage.club_records import League, LeagueDelivery
from storage.database import Database
from storage.records import Bulletin


class Leagues:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, league: League) -> None:
        """Store a new league, and give it its id."""
        async with self._database.transaction() as connection:
            statement = "INSERT INTO leagues (guild_id, record) VALUES (?, '')"
            cursor = await connection.execute(statement, (league.place.guild_id,))
            league.id = cursor.lastrowid or 0
            await write_league(league, connection)

    async def save(self, league: League, bulletins: Sequence[Bulletin] = ()) -> None:
        async with self._database.transaction() as connection:
            await write_league(league, connection)
            await write_bulletins(connection, bulletins)

    async def load(self, league_id: int) -> League | None:
        return next(iter(await self._where("id = ?", league_id)), None)

    async def open_in_guild(self, guild_id: int) -> list[League]:
        return await self._where("guild_id = ? AND closed_at IS NULL", guild_id)

    async def latest_in_guild(self, guild_id: int, most: int) -> list[League]:
        """The open ones first."""
        order = "ORDER BY closed_at IS NOT NULL, id DESC LIMIT ?"
        return await self._where(f"guild_id = ? {order}", guild_id, most)

    async def mentioning(self, user_id: int) -> list[League]:
        return await self._where("instr(record, ?)", str(user_id))

    async def open_ids(self) -> list[int]:
        return await self._ids("closed_at IS NULL")

    async def undelivered(self) -> list[int]:
        owed = "SELECT league_id FROM bulletins WHERE record IS NOT NULL"
        return await self._ids(f"delivered < version OR id IN ({owed})")

    async def delivery(self, league_id: int) -> LeagueDelivery:
        rows = await self._database.read("SELECT delivery FROM leagues WHERE id = ?", league_id)
        return LeagueDelivery.model_validate_json(rows[0][0] if rows else "{}")

    async def set_delivery(
        self, league_id: int, delivery: LeagueDelivery, complete: int = 0
    ) -> None:
        """`complete` is the version of the league that has now been shown."""
        statement = "UPDATE leagues SET delivery = ?, delivered = max(delivered, ?) WHERE id = ?"
        await self._database.write(statement, delivery.model_dump_json(), complete, league_id)

    async def purge(self, closed_before: float) -> None:
        await self._database.write("DELETE FROM leagues WHERE closed_at <= ?", closed_before)

    async def _ids(self, condition: str) -> list[int]:
        rows = await self._database.read(f"SELECT id FROM leagues WHERE {condition}")
        return [row[0] for row in rows]

    async def _where(self, condition: str, *values: object) -> list[League]:
        rows = await self._database.read(f"SELECT record FROM leagues WHERE {condition}", *values)
        return [League.model_validate_json(text) for (text,) in rows]


async def write_league(league: League, connection: aiosqlite.Connection) -> None:
    league.version += 1
    await connection.execute(
        "UPDATE leagues SET version = ?, closed_at = ?, record = ? WHERE id = ?",
        (league.version, league.closed_at, league.model_dump_json(), league.id),
    )
