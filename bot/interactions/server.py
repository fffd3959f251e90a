"""A server's settings, and its players' results."""

import discord

from bot.discord_io import permissions
from bot.interactions import access
from bot.interactions.request import Request
from bot.screens.server import leaderboard_screen, setup_screen, stats_screen
from bot.text import Refusal, speaking
from bot.text.names import tidy
from games import CATALOG
from storage.records import ServerSetup


async def change_setup(request: Request, **changes: object) -> None:
    """With no changes, only show the settings."""
    guild_id = access.server_id(request)
    if not request.interaction.permissions.manage_guild:
        raise Refusal("not-manager")
    chosen = (await request.store.servers.setup(guild_id)).model_copy(update=changes)
    if changes:
        await request.store.servers.set_setup(guild_id, chosen)
    await _show_setup(request, chosen)


async def show_stats(request: Request, who: discord.abc.User) -> None:
    guild_id = access.server_id(request)
    boards = {game: await request.store.standings.of_game(guild_id, game) for game in CATALOG}
    await request.reply.private(stats_screen(tidy(who.display_name), who.id, boards))


async def show_leaderboard(request: Request, game: str) -> None:
    guild_id, store = access.server_id(request), request.store
    board = await store.standings.of_game(guild_id, game)
    with speaking((await store.servers.setup(guild_id)).language or request.person.language):
        screen = leaderboard_screen(game, board, request.person.id)
    await request.reply.public(screen, replace=False, fallback=screen)


async def _show_setup(request: Request, chosen: ServerSetup) -> None:
    interaction, guild = request.interaction, request.interaction.guild
    missing = {}
    for channel_id in chosen.channels:
        if guild and (channel := guild.get_channel(channel_id)):
            granted, is_forum = channel.permissions_for(guild.me), channel.type.name == "forum"
            missing[channel_id] = permissions.missing(granted, in_thread=is_forum)
    if not missing:
        in_thread = isinstance(interaction.channel, discord.Thread)
        granted = interaction.app_permissions
        missing[interaction.channel_id or 0] = permissions.missing(granted, in_thread=in_thread)
    await request.reply.in_place(setup_screen(chosen, missing))
