"""What the gateway has told the bot about the places where it posts. None of it costs a call."""

import discord
from cachetools import LRUCache

from bot.discord_io import permissions
from storage.records import Pause, Place

_CHANNELS_REMEMBERED = 50_000


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._last_written: LRUCache[int, int] = LRUCache(_CHANNELS_REMEMBERED)

    def note_message(self, channel_id: int, message_id: int) -> None:
        self._last_written[channel_id] = message_id

    def is_written_below(self, channel_id: int, message_id: int) -> bool:
        """Whether anyone else has written in the channel since that message."""
        return self._last_written.get(channel_id, 0) > message_id

    def takes_messages(self, channel_id: int) -> bool:
        return not isinstance(self._client.get_channel(channel_id), discord.ForumChannel)

    def obstacle(self, place: Place) -> tuple[Pause, list[str]] | None:
        """Why a game cannot be told there, with any permissions that are missing.

        Discord drops a forbidden embed without an error, so a refusal cannot be waited for.
        """
        guild = self._client.get_guild(place.guild_id)
        if guild is None:
            return ("removed", []) if self._client.is_ready() else None
        thread = guild.get_thread(place.thread_id or 0)
        if thread is not None and thread.locked:
            return "thread", []
        channel = guild.get_channel(place.parent_id or place.channel_id)
        if channel is None or guild.me is None:
            return None
        # A channel's own method drops Embed Links with Send Messages, which a thread ignores.
        granted = discord.abc.GuildChannel.permissions_for(channel, guild.me)
        in_thread = place.thread_id != place.channel_id or place.parent_id is not None
        missing = permissions.missing(granted, in_thread=in_thread)
        if not in_thread:
            missing = [name for name in missing if "thread" not in name]
        if "view_channel" in missing:
            missing = ["view_channel"]
        return ("permissions", missing) if missing else None
