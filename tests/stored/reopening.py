"""Runs today's bot on a copy of a release's database."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from unittest.mock import patch

import simcord

from bot.offline import OfflineServer


@asynccontextmanager
async def reopened(release, folder):
    """The offline Discord is new each time, so it is made to give out the ids that it did then."""
    database = shutil.copy(release / "tinstar.sqlite3", folder)
    with closing(sqlite3.connect(database)) as connection:
        [(guild_id,)] = connection.execute("SELECT DISTINCT guild_id FROM tables")
    create_guild = simcord.Env.create_guild

    def create_the_same_guild(env, name):
        # Each command added since has taken an id. The server takes the next.
        allocate = env.backend.snowflake
        ahead = allocate() + 1 - guild_id
        env.backend.snowflake = lambda: allocate() - ahead
        return create_guild(env, name)

    with patch.object(simcord.Env, "create_guild", create_the_same_guild):
        async with OfflineServer(database) as server:
            assert server.env.guild.id == guild_id
            yield server
