"""The courier's calls to Discord, with every failure sorted by what to do about it."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final

import aiohttp
import discord

from bot.discord_io import permissions
from bot.discord_io.render import files, render
from bot.screens.screen import Screen, digest
from bot.workers import TryAgain

_UNKNOWN_MESSAGE, _THREAD_ARCHIVED, _THREAD_EXISTS, _THREAD_LOCKED = 10008, 50083, 160004, 160005
_OPENING_DMS_TOO_FAST, _CANNOT_DM = 40003, 50007
_WEEK_IN_MINUTES: Final = 10080
_PROBE_SECONDS = 3

NETWORK_ERRORS = (aiohttp.ClientError, OSError, TimeoutError, discord.RateLimited)


class MessageGone(Exception):
    """The message cannot be edited, but a new one can be posted."""


class Unreachable(Exception):
    """The channel is deleted, locked or forbidden. Trying again would only anger Discord."""


class Rejected(Exception):
    """Discord will never take this message as it is."""


@contextmanager
def sorting_failures() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        what = f"Discord answered {error.status}, code {error.code}"
        if error.status >= 500 or error.status == 429 or error.code == _OPENING_DMS_TOO_FAST:
            raise TryAgain(what) from None
        if error.code in (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
            raise MessageGone(what) from None
        if error.status in (401, 403, 404) or error.code in (_THREAD_LOCKED, _CANNOT_DM):
            raise Unreachable(what) from None
        raise Rejected(what) from error
    except NETWORK_ERRORS as error:
        raise TryAgain(type(error).__name__) from None


class Post:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._opening_dm = asyncio.Lock()

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        step: object,
        *,
        ping: Sequence[int] = (),
        silent: bool = False,
    ) -> int:
        """Sending the same `step` to a channel twice within a few minutes posts it once."""
        with sorting_failures():
            message = await self._client.get_partial_messageable(channel_id).send(
                **render(screen),
                files=await files(screen),
                nonce=digest((channel_id, step)),
                allowed_mentions=discord.AllowedMentions(
                    everyone=False, roles=False, users=[discord.Object(user) for user in ping]
                ),
                silent=silent,
            )
        return message.id

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, *, keep_picture: bool = False
    ) -> None:
        changes: dict[str, Any] = render(screen)
        if not keep_picture:
            changes["attachments"] = await files(screen)
        with sorting_failures():
            await self._message(channel_id, message_id).edit(**changes)

    async def leave_only_text(self, channel_id: int, message_id: int) -> None:
        with sorting_failures():
            await self._message(channel_id, message_id).edit(embeds=[], attachments=[], view=None)

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        """A thread made from a message has that message's id."""
        with sorting_failures():
            try:
                await self._client.http.start_thread_with_message(
                    channel_id, message_id, name=name, auto_archive_duration=_WEEK_IN_MINUTES
                )
            except discord.HTTPException as error:
                if error.code != _THREAD_EXISTS:
                    raise
        return message_id

    async def probe(self) -> bool:
        """Whether Discord answers at all."""
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                await self._client.http.request(discord.http.Route("GET", "/gateway"))
        except discord.HTTPException as error:
            return error.status < 500
        except NETWORK_ERRORS:
            return False
        return True

    async def open_dm(self, user_id: int) -> int:
        async with self._opening_dm:  # Opening many at once can get a bot blocked.
            with sorting_failures():
                channel = await self._client.create_dm(discord.Object(user_id))
        return channel.id

    def missing_permissions(self, guild_id: int, channel_id: int, *, in_thread: bool) -> list[str]:
        """As far as the cache knows. Discord drops a forbidden embed without an error."""
        guild = self._client.get_guild(guild_id)
        channel = guild.get_channel(channel_id) if guild else None
        if guild is None or channel is None or guild.me is None:
            return []
        missing = permissions.missing(channel.permissions_for(guild.me), in_thread=in_thread)
        return missing if in_thread else [name for name in missing if "thread" not in name]

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
