"""Answers one interaction, in time, and privately unless told otherwise.

Every answer goes through here, because Discord makes it easy to leak one: the privacy of a
deferred answer is fixed by the defer, and on a button `ephemeral` is dropped without `thinking`.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.discord_io.calls import NETWORK_ERRORS
from bot.discord_io.render import files, render
from bot.screens.screen import Screen

log = logging.getLogger(__name__)

# Discord allows 3 seconds.
_PATIENCE = 1.5


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        message = interaction.message
        self.from_private = message is not None and (
            message.flags.ephemeral or interaction.guild_id is None
        )
        """The click was on a message that only this user sees."""
        self._lock = asyncio.Lock()
        self._deferred = False
        self._answered = False
        self.is_followup = False
        self._deferral: asyncio.Task[None] | None = None

    @contextmanager
    def in_time(self) -> Iterator[None]:
        """Defer privately if the block is slow to answer."""
        timer = asyncio.get_running_loop().call_later(_PATIENCE, self._start_deferral)
        try:
            yield
        finally:
            timer.cancel()

    async def private(self, screen: Screen) -> int | None:
        """Send a new message that only this user sees. Each method returns the id of the message
        that now shows the screen, or None if Discord did not take it."""
        interaction = self.interaction
        async with self._lock:
            with self._tolerating_failure():
                if self._answered or (self._deferred and self.from_private):
                    self.is_followup = True
                    message = await interaction.followup.send(
                        **render(screen), files=await files(screen), ephemeral=True, wait=True
                    )
                    return message.id
                self._answered = True
                if self._deferred:
                    edited = await interaction.edit_original_response(
                        **render(screen), attachments=await files(screen)
                    )
                    return edited.id
                sent = await interaction.response.send_message(
                    **render(screen), files=await files(screen), ephemeral=True
                )
                return sent.message_id
        return None

    async def in_place(self, screen: Screen) -> int | None:
        """Replace the private message that was clicked, or else send a private one."""
        if not self.from_private:
            return await self.private(screen)
        async with self._lock:
            with self._tolerating_failure():
                return await self._replace(screen)
        return None

    async def public(self, screen: Screen, *, replace: bool, fallback: Screen) -> int | None:
        """Post a public message, or replace the one that was clicked.

        After a defer neither is possible. The user then gets `fallback`, and None is returned.
        """
        async with self._lock:
            if not self._deferred:
                with self._tolerating_failure():
                    if replace:
                        return await self._replace(screen)
                    self._answered = True
                    sent = await self.interaction.response.send_message(
                        **render(screen), files=await files(screen)
                    )
                    return sent.message_id
                return None
        await self.private(fallback)
        return None

    async def _replace(self, screen: Screen) -> int:
        interaction = self.interaction
        assert interaction.message is not None
        self._answered = True
        if self._deferred:
            await interaction.edit_original_response(
                **render(screen), attachments=await files(screen)
            )
        else:
            await interaction.response.edit_message(
                **render(screen), attachments=await files(screen)
            )
        return interaction.message.id

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._lock:
            if self._answered:
                return
            with self._tolerating_failure():
                self._deferred = True
                if self.from_private:
                    await self.interaction.response.defer()
                else:
                    await self.interaction.response.defer(ephemeral=True, thinking=True)

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        """The move is already committed, and the courier delivers what this could not."""
        try:
            yield
        except discord.HTTPException as error:
            level = (
                logging.ERROR if error.code == 50035 else logging.WARNING
            )  # A malformed message.
            log.log(level, "An answer failed: Discord said %d, code %d", error.status, error.code)
        except NETWORK_ERRORS as error:
            log.warning("An answer failed: %s", type(error).__name__)
