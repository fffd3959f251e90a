"""Where a table may be played, and who may open one."""

import discord

from bot.discord_io import permissions
from bot.interactions.request import Request
from bot.screens.status import permission_names
from bot.text import Refusal, say
from storage.records import Place, ServerSetup


def server_id(request: Request) -> int:
    if request.interaction.guild_id is None:
        raise Refusal("not-in-server")
    return request.interaction.guild_id


def here(request: Request) -> Place:
    """This channel, if the bot has the permissions to run a table in it."""
    interaction, channel = request.interaction, request.interaction.channel
    place = Place(guild_id=server_id(request), channel_id=interaction.channel_id or 0)
    if isinstance(channel, discord.Thread):
        place.thread_id, place.parent_id = channel.id, channel.parent_id
    in_thread = place.thread_id is not None
    if missing := permissions.missing(interaction.app_permissions, in_thread=in_thread):
        raise Refusal("permissions", permissions=permission_names(missing))
    return place


async def require_permissions_at(request: Request, table_id: int) -> None:
    """Permissions may have been taken away since the lobby was opened."""
    place = (await request.snapshot(table_id)).record.place
    if place.channel_id == request.interaction.channel_id:
        here(request)


async def require_welcome(request: Request, place: Place, *, opening: bool) -> ServerSetup:
    """Hold the user to what the server's managers have chosen with `/setup`."""
    setup, user = (
        await request.store.servers.setup(place.guild_id),
        request.interaction.user,
    )
    if setup.channels and (place.parent_id or place.channel_id) not in setup.channels:
        raise Refusal("channel", channels=say.join(f"<#{one}>" for one in setup.channels))
    channel = request.interaction.channel
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private and not await request.calls.can_enter(request.interaction.channel_id or 0):
        raise Refusal("private-thread", bot=f"<@{request.interaction.application_id}>")
    if opening and setup.roles:
        member = isinstance(user, discord.Member) and user.guild.id == place.guild_id
        held = {role.id for role in getattr(user, "roles", ())}
        if not (
            member and (request.interaction.permissions.manage_guild or held & set(setup.roles))
        ):
            raise Refusal("role", roles=say.join(f"<@&{role}>" for role in setup.roles))
    return setup
