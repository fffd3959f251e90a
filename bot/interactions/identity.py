"""Who is behind an interaction, and which channels they can see."""

from functools import partial

import discord

from bot.discord_io import permissions
from bot.referee.person import Person
from bot.text import language
from storage.records import Place


def person_behind(interaction: discord.Interaction) -> Person:
    user = interaction.user
    return Person(
        user.id,
        user.display_name,
        user.name,
        server_id=interaction.guild_id,
        moderator=permissions.is_moderator(interaction.permissions),
        sees=partial(_sees, interaction),
        language=language.get(),
        click_id=interaction.id,
    )


def _sees(interaction: discord.Interaction, place: Place) -> bool:
    if interaction.channel_id in (place.channel_id, place.thread_id):
        return True
    guild, user = interaction.guild, interaction.user
    if guild is None or not isinstance(user, discord.Member):
        return False
    if interaction.permissions.manage_guild:
        return True
    if place.parent_id is not None:
        thread = guild.get_thread(place.channel_id)
        if thread is None or thread.is_private():
            return False
    channel = guild.get_channel(place.parent_id or place.channel_id)
    return channel is not None and channel.permissions_for(user).view_channel
