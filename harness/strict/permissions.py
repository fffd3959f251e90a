"""What the bot may do in a channel. simcord checks viewing, sending and opening a thread."""

import discord
from simcord.backend.errors import missing_permissions


def bot_may(backend, channel, permission):
    """A thread has its parent's permissions: topics/permissions.mdx, "Inherited Permissions"."""
    granted = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
    return getattr(discord.Permissions(granted), permission)


def require(backend, channel, *permissions):
    """Raises 50001 if the bot cannot see the channel, and 50013 if it lacks a permission."""
    backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, *permissions)


def permitted_body(backend, call):
    """The call's body, less what Discord would drop from it without a word."""
    channel, body = call.written_channel and backend.get_channel(call.written_channel), call.body
    if not channel or channel.guild_id is None:
        return body
    if call.files:  # topics/permissions.mdx, ATTACH_FILES
        require(backend, channel, "attach_files")
    if body.get("message_reference"):  # resources/message.mdx, "Create Message"
        require(backend, channel, "read_message_history")
    if body.get("embeds") and not bot_may(backend, channel, "embed_links"):
        # Reported: the embeds are dropped, and it is an error only if there is no text besides.
        if not body.get("content"):
            raise missing_permissions()
        return {**body, "embeds": []}
    return body
