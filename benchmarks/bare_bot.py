"""The baseline: a discord.py bot that, for each click, commits one row and edits one message."""

import asyncio
import os

import aiosqlite
import discord

from harness.standin.launch import point_at_stand_in


async def serve():
    database = await aiosqlite.connect(os.environ["TINSTAR_DATABASE"])
    await database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE clicks (id INTEGER)"
    )
    client = discord.Client(intents=discord.Intents(guilds=True))

    @client.event
    async def on_interaction(interaction):
        await database.execute("INSERT INTO clicks VALUES (?)", (interaction.id,))
        await database.commit()
        await interaction.response.edit_message(content=f"Click {interaction.id}")

    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    point_at_stand_in()
    asyncio.run(serve())
