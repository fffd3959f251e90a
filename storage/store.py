"""The whole store, with the few queries that are about the bot itself."""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from pydantic import ValidationError

from storage.bulletins import Bulletins
from storage.database import Database, open_database
from storage.leagues import Leagues
from storage.packs import Packs
from storage.people import People
from storage.queue import Queue
from storage.records import Delivery, UptimeRecord
from storage.results import Results
from storage.servers import Servers
from storage.standings import Standings
from storage.tables import Tables

_HOUR = 3600
_SAVE_DELIVERY = "REPLACE INTO deliveries SELECT id, ? FROM tables WHERE id = ?"
_MARK_DELIVERED = "UPDATE tables SET delivered = ? WHERE id = ?"


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = Tables(database)
        self.people = People(database)
        self.servers = Servers(database)
        self.standings = Standings(database)
        self.packs = Packs(database)
        self.results = Results(database)
        self.queue = Queue(database)
        self.leagues = Leagues(database)
        self.bulletins = Bulletins(database)

    async def delivery(self, table_id: int) -> Delivery:
        query = "SELECT record FROM deliveries WHERE table_id = ?"
        rows = self.database.look_up(query, table_id)
        try:
            return Delivery.model_validate_json(rows[0][0]) if rows else Delivery()
        except ValidationError:
            return Delivery()  # Telling the game again does no harm.

    async def set_delivery(self, table_id: int, delivery: Delivery, complete: int = 0) -> None:
        """`complete` is the version of the table that has now reached every destination."""
        async with self.database.transaction():
            self.database.change(_SAVE_DELIVERY, (delivery.model_dump_json(), table_id))
            if complete:
                self.database.change(_MARK_DELIVERED, (complete, table_id))

    async def uptime(self) -> UptimeRecord | None:
        query = "SELECT seen_at, downtime, outages, set_back FROM uptime"
        for seen_at, downtime, outages, set_back in await self.database.read(query):
            spans = json.loads(outages)
            return UptimeRecord(
                seen_at=seen_at, downtime=downtime, outages=spans, set_back=set_back
            )
        return None

    async def set_uptime(self, uptime: UptimeRecord) -> None:
        """If the host's clock has been set back, every table falls due that much sooner."""
        async with self.database.transaction() as connection:
            [(stored,)] = await connection.execute_fetchall("SELECT total(set_back) FROM uptime")
            if seconds := uptime.set_back - stored:
                statement = "UPDATE tables SET due_at = due_at - ? WHERE due_at IS NOT NULL"
                await connection.execute(statement, (seconds,))
            await connection.execute(
                "REPLACE INTO uptime"
                " VALUES (1, :seen_at, :downtime, :connected, :outages, :set_back)",
                {**uptime.model_dump(), "outages": json.dumps(uptime.outages)},
            )

    async def note_refusal(self, code: int, now: float) -> None:
        await self.database.write("REPLACE INTO discord_refusals VALUES (?, ?)", code, now)

    async def refusals_since(self, when: float) -> list[int]:
        """None in a database that the bot has yet to migrate."""
        if not await self.database.read("PRAGMA table_info(discord_refusals)"):
            return []
        query = "SELECT code FROM discord_refusals WHERE seen_at >= ?"
        return [code for (code,) in await self.database.read(query, when)]

    async def count_thoughts(self, counts: Mapping[str, int], now: float) -> None:
        """They are kept by the hour, for two days."""
        hour = now // _HOUR
        async with self.database.transaction() as connection:
            await connection.executemany(
                "INSERT INTO thoughts VALUES (?, ?, ?)"
                " ON CONFLICT DO UPDATE SET decisions = decisions + excluded.decisions",
                [(hour, way, count) for way, count in counts.items()],
            )
            await connection.execute("DELETE FROM thoughts WHERE hour < ? - 48", (hour,))

    async def thoughts_since(self, when: float) -> dict[str, int]:
        """None in a database that the bot has yet to migrate."""
        if not await self.database.read("PRAGMA table_info(thoughts)"):
            return {}
        query = "SELECT way, sum(decisions) FROM thoughts WHERE hour >= ? GROUP BY way"
        return dict(await self.database.read(query, when // _HOUR))

    async def was_connected_since(self, when: float) -> bool:
        query = "SELECT 1 FROM uptime WHERE connected AND seen_at >= ?"
        return bool(await self.database.read(query, when))

    async def synced_commands(self) -> str | None:
        rows = await self.database.read("SELECT digest FROM synced_commands")
        return rows[0][0] if rows else None

    async def set_synced_commands(self, digest: str) -> None:
        await self.database.write("REPLACE INTO synced_commands VALUES (1, ?)", digest)


@asynccontextmanager
async def open_store(path: Path, *, read_only: bool = False) -> AsyncIterator[Store]:
    async with open_database(path, "read" if read_only else "own") as database:
        yield Store(database)
