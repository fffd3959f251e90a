"""Queries on users: their profiles, their DM channels and their notes."""

import json
from collections.abc import Sequence
from functools import lru_cache

from storage.database import Database
from storage.records import Profile

LEARN = """
    INSERT INTO users (id, profile)
    VALUES (?1, json_object('learned', json_object(?2, json('true'))))
    ON CONFLICT (id) DO UPDATE SET profile = json_patch(profile, excluded.profile)
"""
"""Adds a key to what a user has learned, and leaves the rest of the profile as it finds it."""
_read_profile = lru_cache(maxsize=128)(Profile.model_validate_json)


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def profiles(self, user_ids: Sequence[int]) -> dict[int, Profile]:
        """These are shared between readers. To change one, ask for its `profile`."""
        [(rows,)] = self._database.look_up(
            "SELECT json_group_array(json_array(id, profile)) FROM users"
            f" WHERE id IN ({', '.join('?' * len(user_ids))})",
            *user_ids,
        )
        stored = dict(json.loads(rows))
        return {user: _read_profile(stored.get(user, "{}")) for user in user_ids}

    async def profile(self, user_id: int) -> Profile:
        return (await self.profiles([user_id]))[user_id].model_copy(deep=True)

    async def set_profile(self, user_id: int, profile: Profile) -> None:
        await self._set(user_id, "profile", profile.model_dump_json())

    async def dm_channel(self, user_id: int) -> int | None:
        rows = self._database.look_up("SELECT dm_channel_id FROM users WHERE id = ?", user_id)
        return rows[0][0] if rows else None

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        await self._set(user_id, "dm_channel_id", channel_id)

    async def notes(self, table_id: int, user_id: int) -> list[tuple[int, str]]:
        """Each note's id and text, oldest first."""
        query = "SELECT id, text FROM notes WHERE table_id = ? AND user_id = ? ORDER BY id"
        return list(await self._database.read(query, table_id, user_id))

    async def add_note(self, table_id: int, user_id: int, text: str) -> None:
        statement = "INSERT INTO notes (table_id, user_id, text) VALUES (?, ?, ?)"
        await self._database.write(statement, table_id, user_id, text)

    async def delete_note(self, user_id: int, note_id: int) -> None:
        statement = "DELETE FROM notes WHERE user_id = ? AND id = ?"
        await self._database.write(statement, user_id, note_id)

    async def all_notes(self, user_id: int) -> list[tuple[int, str]]:
        """Each note's table and text."""
        query = "SELECT table_id, text FROM notes WHERE user_id = ? ORDER BY id"
        return list(await self._database.read(query, user_id))

    async def erase(self, user_id: int) -> None:
        """Delete all that is kept about a user outside the tables' own records."""
        async with self._database.transaction() as connection:
            for table in ("notes", "standings", "results", "queue"):
                await connection.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
            await connection.execute("DELETE FROM users WHERE id = ?", (user_id,))
            await connection.execute(
                "UPDATE bulletins SET record = json_set(record, '$.user_ids', json(("
                " SELECT json_group_array(value) FROM json_each(record, '$.user_ids')"
                " WHERE value != ?1))) WHERE instr(record, ?1)",
                (user_id,),
            )
        await self._database.scrub()

    async def _set(self, user_id: int, column: str, value: object) -> None:
        await self._database.write(
            f"INSERT INTO users (id, {column}) VALUES (?, ?)"
            f" ON CONFLICT (id) DO UPDATE SET {column} = excluded.{column}",
            user_id,
            value,
        )
