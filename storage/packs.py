"""Queries on the content packs that the operator has installed."""

from storage.database import Database


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_game(self, game: str) -> dict[str, str]:
        """Each pack's digest, by its name."""
        query = "SELECT name, digest FROM packs WHERE game = ? ORDER BY name"
        return dict(await self._database.read(query, game))

    async def install(self, game: str, name: str, digest: str, text: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest, text))
            await connection.execute("REPLACE INTO packs VALUES (?, ?, ?)", (game, name, digest))

    async def remove(self, game: str, name: str) -> bool:
        """Its content stays, for the tables that use it."""
        async with self._database.transaction() as connection:
            statement = "DELETE FROM packs WHERE game = ? AND name = ?"
            return (await connection.execute(statement, (game, name))).rowcount > 0
