"""Answers one interaction, in time, and privately unless told otherwise.

Every answer goes through here, because Discord makes it easy to leak one: the privacy of a
deferred answer is fixed by the defer, and on a button `ephemeral` is dropped without `thinking`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import discord

from bot.discord_io.answers import Failure
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.panel import Panel
from bot.discord_io.render import Overtaken, file_name, files, render
from bot.discord_io.rewrites import Held
from bot.screens.screen import Picture, Screen

log = logging.getLogger(__name__)

# Discord allows 3 seconds.
_PATIENCE = 1.5

_Awaited = Literal["edit", "new message"]
"""What a defer has told Discord to expect."""


class Reply:
    """Each way to answer returns the id of the message that now shows the screen, or None if
    Discord did not take it. The move is already committed, and the courier makes up for that."""

    def __init__(self, interaction: discord.Interaction, calls: DiscordCalls) -> None:
        self.interaction = interaction
        # `interaction.response` would tie the two in a cycle, which only a full collection frees.
        self._response = discord.InteractionResponse(interaction)
        self._calls = calls
        message = interaction.message
        self.from_private = message is not None and (
            message.flags.ephemeral or interaction.guild_id is None
        )
        """The click was on a message that only this user sees."""
        self.is_sending_picture = False
        """The answer has arrived, but for its picture."""
        self._lock = asyncio.Lock()
        self._deferred: _Awaited | None = None
        self._answered = False
        self._is_followup = False
        self._deferral: asyncio.Task[None] | None = None

    @contextmanager
    def in_time(self) -> Iterator[None]:
        """Defer privately if the block is slow to answer."""
        timer = asyncio.get_running_loop().call_later(_PATIENCE, self._start_deferral)
        self._calls.unanswered.add(self.interaction.id)
        try:
            yield
        finally:
            timer.cancel()
            self._calls.unanswered.discard(self.interaction.id)

    async def private(self, screen: Screen) -> int | None:
        """Send a new message that only this user sees."""
        return await self._show(screen, self._send_privately)

    async def in_place(self, screen: Screen) -> int | None:
        """Replace the private message that was clicked, or else send a private one."""
        return await self._show(
            screen, self._replace if self.from_private else self._send_privately
        )

    async def public(self, screen: Screen, *, replace: bool, fallback: Screen) -> int | None:
        """Post a public message, or replace the one that was clicked.

        After a private defer neither is possible. The user then gets `fallback`, and None is
        returned.
        """
        async with self._lock:
            too_late = self._deferred is not None
            self._answered = not too_late  # So that no private defer gets in first.
        if too_late:
            await self.private(fallback)
            return None
        return await self._show(screen, partial(self._show_publicly, replace=replace))

    def as_panel(self, message_id: int, screen: Screen) -> Panel:
        """The private message that was just shown, to be kept up to date."""
        return Panel(self.interaction, self._calls, message_id, self._is_followup, screen)

    async def _show(
        self, screen: Screen, how: Callable[[Screen], Awaitable[int | None]]
    ) -> int | None:
        try:
            return await self._calls.in_words_if_need_be(
                self.interaction.channel_id or 0, screen, how
            )
        except Failure as failure:
            log.warning("An answer failed. %s", failure)
            return None

    async def _send_privately(self, screen: Screen) -> int | None:
        interaction = self.interaction
        attached = await self._files_after_deferring(screen, "new message")
        async with self._lock, self._calling():
            if self._answered or self._deferred == "edit":
                self._is_followup = True
                message = await interaction.followup.send(
                    **render(screen), files=attached, ephemeral=True, wait=True
                )
                return message.id
            if self._deferred:
                edited = await interaction.edit_original_response(
                    **render(screen), attachments=attached
                )
                self._answered = True
                return edited.id
            self._answered = True
            return (await self._response.send_message(**render(screen), ephemeral=True)).message_id

    async def _replace(self, screen: Screen) -> int:
        """A new picture follows the words and buttons, which then need not wait for its upload."""
        message, picture = self.interaction.message, screen.picture
        assert message is not None
        held, wanted = self._calls.rewrites.of(message), [file_name(picture)] if picture else []
        async with held.lock:
            shown, held.files = held.files, None  # A call that fails may still have landed.
            held.writer = self.interaction.id
            can_follow = shown and not screen.attachments and self._is_unanswered()
            if picture and (shown == wanted or can_follow):
                await self._edit(render(screen))
                held.files = shown
            else:
                attached = await self._files_after_deferring(screen, "edit")
                await self._edit({**render(screen), "attachments": attached})
                held.files = [*wanted, *(attachment.name for attachment in screen.attachments)]
                return message.id
        if picture and shown != wanted:
            await self._send_picture(held, picture)
        return message.id

    async def _send_picture(self, held: Held, picture: Picture) -> None:
        """Unless a later click has rewritten the message, which then sends its own."""

        def is_overtaken() -> bool:
            return held.writer != self.interaction.id

        self.is_sending_picture = True
        with suppress(Overtaken):
            attached = await files(Screen(picture=replace(picture, is_overtaken=is_overtaken)))
            async with held.lock:
                if not is_overtaken():
                    held.files = None
                    await self._edit({"attachments": attached})
                    held.files = [file_name(picture)]

    def _is_unanswered(self) -> bool:
        return not (self._answered or self._deferred)

    async def _edit(self, changes: dict[str, Any]) -> None:
        async with self._lock, self._calling():
            self._answered = True
            if self._deferred or self._response.is_done():
                await self.interaction.edit_original_response(**changes)
            else:
                await self._response.edit_message(**changes)

    async def _show_publicly(self, screen: Screen, *, replace: bool) -> int | None:
        interaction, response = self.interaction, self._response
        async with self._calling():
            if not (_uploads(screen) or response.is_done()):
                if not replace:
                    return (await response.send_message(**render(screen))).message_id
                await response.edit_message(**render(screen), attachments=[])
                return interaction.message.id if interaction.message else None
            if not response.is_done():
                await response.defer(thinking=not replace)
            attached = await files(screen)
            return (
                await interaction.edit_original_response(**render(screen), attachments=attached)
            ).id

    async def _files_after_deferring(self, screen: Screen, awaited: _Awaited) -> list[discord.File]:
        """Drawing and uploading may take longer than a first answer is allowed."""
        if not _uploads(screen):
            return []
        attached, _ = await asyncio.gather(files(screen), self._defer(awaited))
        return attached

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(
            self._defer("edit" if self.from_private else "new message")
        )

    async def _defer(self, awaited: _Awaited) -> None:
        async with self._lock:
            if self._answered or self._deferred:
                return
            self._deferred = awaited
            try:
                async with self._calling():
                    if awaited == "edit":
                        await self._response.defer()
                    else:
                        await self._response.defer(ephemeral=True, thinking=True)
            except Failure as failure:
                log.warning("An answer could not be deferred. %s", failure)

    def _calling(self) -> AbstractAsyncContextManager[None]:
        self._calls.unanswered.discard(self.interaction.id)
        return self._calls.calling(self.interaction.channel_id or 0, counts=False)


def _uploads(screen: Screen) -> bool:
    return bool(screen.picture or screen.attachments)
