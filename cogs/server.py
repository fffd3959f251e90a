"""`/setup`, `/stats` and `/leaderboard`: a server across all its tables."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.discord_io import permissions
from bot.interactions import access
from bot.interactions.request import Visit
from bot.screens.actions import Action
from bot.screens.server import HOSTS_LANGUAGE, leaderboard_screen, setup_screen, stats_screen
from bot.text import Refusal, speaking
from bot.text.names import tidy
from cogs.options import Interaction, command, game_choices, one_of
from games import CATALOG
from games.core.words import LANGUAGES
from storage.records import ServerSetup


class ServerCommands(commands.Cog):
    @command("setup")
    @app_commands.default_permissions(manage_guild=True)
    async def setup(self, interaction: Interaction) -> None:
        async with Visit(interaction) as visit:
            await _show_setup(visit, await _setup_for_manager(visit))

    @command("stats", "player")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with Visit(interaction) as visit:
            guild_id, standings = access.server_id(visit), visit.referee.store.standings
            boards = {game: await standings.of_game(guild_id, game) for game in CATALOG}
            who = player or interaction.user
            await visit.reply.private(stats_screen(tidy(who.display_name), who.id, boards))

    @command("leaderboard", "game")
    @app_commands.choices(game=game_choices())
    async def leaderboard(self, interaction: Interaction, game: str) -> None:
        async with Visit(interaction) as visit:
            guild_id, store = access.server_id(visit), visit.referee.store
            board = await store.standings.of_game(guild_id, one_of(game, CATALOG))
            with speaking((await store.servers.setup(guild_id)).language or visit.person.language):
                screen = leaderboard_screen(game, board, visit.person.id)
            await visit.reply.public(screen, replace=False, fallback=screen)


async def route(visit: Visit, click: Action, values: list[str]) -> bool:
    if click.verb != "setup":
        return False
    chosen = await _setup_for_manager(visit)
    match [*click.arguments, *values]:
        case ["channels", *ids] if all(map(str.isdecimal, ids)):
            chosen.channels = [int(one) for one in ids]
        case ["roles", *ids] if all(map(str.isdecimal, ids)):
            chosen.roles = [int(one) for one in ids]
        case ["language", code]:
            chosen.language = None if code == HOSTS_LANGUAGE else one_of(code, LANGUAGES)
        case _:
            return False
    await visit.referee.store.servers.set_setup(access.server_id(visit), chosen)
    await _show_setup(visit, chosen)
    return True


async def _setup_for_manager(visit: Visit) -> ServerSetup:
    guild_id = access.server_id(visit)
    if not visit.interaction.permissions.manage_guild:
        raise Refusal("not-manager")
    return await visit.referee.store.servers.setup(guild_id)


async def _show_setup(visit: Visit, chosen: ServerSetup) -> None:
    interaction, guild = visit.interaction, visit.interaction.guild
    missing = {}
    for channel_id in chosen.channels:
        if guild and (channel := guild.get_channel(channel_id)):
            granted, is_forum = channel.permissions_for(guild.me), channel.type.name == "forum"
            missing[channel_id] = permissions.missing(granted, in_thread=is_forum)
    if not missing:
        in_thread = isinstance(interaction.channel, discord.Thread)
        granted = interaction.app_permissions
        missing[interaction.channel_id or 0] = permissions.missing(granted, in_thread=in_thread)
    await visit.reply.in_place(setup_screen(chosen, missing))


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(ServerCommands())
