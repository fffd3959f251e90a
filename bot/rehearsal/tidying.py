"""Takes away what a rehearsal has made on Discord."""

from contextlib import suppress

import discord

from bot.discord_io.answers import NETWORK_ERRORS
from bot.rehearsal.client import RehearsingClient

_FAILURES = (discord.HTTPException, *NETWORK_ERRORS)


async def tidy(client: RehearsingClient, channel: discord.TextChannel) -> tuple[int, int]:
    """Returns how many messages could not be deleted, and how many threads are left."""
    http, left, threads = client.http, dict(client.recorder.messages), []
    may_delete_threads = channel.permissions_for(channel.guild.me).manage_threads
    with suppress(*_FAILURES):
        left |= dict.fromkeys(await _notices_of(client.recorder.threads, channel), channel.id)
    for thread_id in client.recorder.threads:
        threads.append(thread_id)
        with suppress(*_FAILURES):
            if may_delete_threads:
                await http.delete_channel(thread_id)
                threads.pop()
                left = {one: place for one, place in left.items() if place != thread_id}
    for message_id, channel_id in reversed(list(left.items())):
        with suppress(*_FAILURES):
            with suppress(discord.NotFound):
                await http.delete_message(channel_id, message_id)
            del left[message_id]
    for thread_id in threads:
        with suppress(*_FAILURES):
            await http.edit_channel(thread_id, archived=True)
    return len(left), len(threads)


async def _notices_of(threads: list[int], channel: discord.TextChannel) -> list[int]:
    """Discord may have announced a thread in its channel, in the bot's name (topics/threads)."""
    if not threads:
        return []
    return [
        message.id
        async for message in channel.history(after=discord.Object(min(threads)))
        if message.type is discord.MessageType.thread_created
        and message.reference
        and {message.reference.channel_id, message.reference.message_id} & set(threads)
    ]
