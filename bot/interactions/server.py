"""A server's settings, and its players' results."""

from dataclasses import replace

import discord

from bot.discord_io import permissions
from bot.interactions import access
from bot.interactions.request import Request
from bot.screens.screen import Screen
from bot.screens.server import setup_screen
from bot.screens.stats import leaderboard_screen, stats_screen
from bot.text import Refusal, speaking
from games import CATALOG
from storage.records import ServerSetup


async def change_setup(request: Request, **changes: object) -> None:
    """With no changes, only show the settings."""
    guild_id = access.server_id(request)
    if not request.interaction.permissions.manage_guild:
        raise Refusal("not-manager")
    if changes.get("call_role") == guild_id:
        raise Refusal("call-everyone")
    chosen = (await request.store.servers.setup(guild_id)).model_copy(update=changes)
    if changes:
        await request.store.servers.set_setup(guild_id, chosen)
    await _show_setup(request, chosen)


async def show_stats(request: Request, who: discord.abc.User) -> None:
    await request.reply.private(await _stats(request, who.id, who.display_name))


async def post_stats(request: Request, user_id: int) -> None:
    setup = await request.store.servers.setup(access.server_id(request))
    with speaking(setup.language or request.person.language):
        screen = replace(await _stats(request, user_id), rows=[])
    await request.reply.public(screen, replace=False, fallback=screen)


async def show_leaderboard(request: Request, game: str) -> None:
    guild_id, store = access.server_id(request), request.store
    board = await store.standings.of_game(guild_id, game)
    with speaking((await store.servers.setup(guild_id)).language or request.person.language):
        screen = leaderboard_screen(game, board, request.person.id)
    await request.reply.public(screen, replace=False, fallback=screen)


async def _stats(request: Request, user_id: int, name: str = "") -> Screen:
    """Of those that the player has met, whoever is asking comes first."""
    guild_id, store = access.server_id(request), request.store
    boards = {game: await store.standings.of_game(guild_id, game) for game in CATALOG}
    known = (one.name for board in boards.values() for one in board if one.user_id == user_id)
    placings = await store.results.of_user(user_id, guild_id)
    rivalries = await store.results.rivalries(user_id, guild_id)
    rivalries.sort(key=lambda rivalry: rivalry.user_id != request.person.id)
    return stats_screen(name or next(known, ""), user_id, boards, placings, rivalries)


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
    role = guild.get_role(chosen.call_role) if guild and chosen.call_role else None
    can_call = role is None or role.mentionable or interaction.app_permissions.mention_everyone
    await request.reply.in_place(setup_screen(chosen, missing, can_call=can_call))
