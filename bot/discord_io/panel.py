"""A player's private screen, which can be edited while the token of their click lasts."""

from functools import partial
from typing import Any

import discord

from bot.discord_io.answers import unless_gone
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.render import files, render
from bot.screens.screen import Screen, digest


class Panel:
    def __init__(
        self,
        interaction: discord.Interaction,
        calls: DiscordCalls,
        message_id: int,
        is_followup: bool,
        screen: Screen,
    ) -> None:
        interaction.message = interaction.data = None  # Thousands are kept, for their tokens alone.
        self._interaction = interaction
        self._calls = calls
        self._is_followup = is_followup
        self.channel_id = interaction.channel_id or 0
        self.message_id = message_id
        self._note(screen)

    def shows(self, screen: Screen) -> bool:
        return self._digest == digest(screen)

    def doubt(self) -> None:
        """Another write may have landed after the last one that we know of."""
        self._digest = self._picture = ""

    async def edit(self, screen: Screen) -> None:
        same = screen.picture is not None and screen.picture.digest == self._picture
        await self.rewrite(screen, keep_picture=same)

    async def rewrite(self, screen: Screen, *, keep_picture: bool) -> None:
        edit = partial(self._edit, keep_picture=keep_picture)
        await self._calls.in_words_if_need_be(self.channel_id, screen, edit)
        self._note(screen)

    async def move_down(self, screen: Screen) -> None:
        """Show it again below the channel's latest message, and take the old one away."""
        interaction, old, was_followup = self._interaction, self.message_id, self._is_followup
        self.message_id = await self._calls.in_words_if_need_be(self.channel_id, screen, self._post)
        self._is_followup = True
        self._note(screen)
        with unless_gone():
            async with self._calls.calling(self.channel_id, counts=False):
                if was_followup:
                    await interaction.followup.delete_message(old)
                else:
                    await interaction.delete_original_response()

    async def _edit(self, screen: Screen, *, keep_picture: bool) -> None:
        changes: dict[str, Any] = render(screen)
        if not (screen.picture and keep_picture):
            changes["attachments"] = await files(screen)
        self.doubt()  # A call that fails may still have landed.
        async with self._calls.calling(self.channel_id, counts=False):
            if self._is_followup:
                await self._interaction.followup.edit_message(self.message_id, **changes)
            else:
                await self._interaction.edit_original_response(**changes)

    async def _post(self, screen: Screen) -> int:
        attached = await files(screen)
        async with self._calls.calling(self.channel_id, counts=False):
            message = await self._interaction.followup.send(
                **render(screen), files=attached, ephemeral=True, wait=True
            )
        return message.id

    def _note(self, screen: Screen) -> None:
        self._digest = digest(screen)
        self._picture = screen.picture.digest if screen.picture else ""
