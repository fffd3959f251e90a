"""`/setup`, `/stats` and `/leaderboard`: a server across all its tables."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.discord_io import permissions
from bot.interactions import access
from bot.interactions.request import Request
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
        async with Request(interaction) as request:
            await _show_setup(request, await _setup_for_manager(request))

    @command("stats", "player")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with Request(interaction) as request:
            guild_id, standings = access.server_id(request), request.referee.store.standings
            boards = {game: await standings.of_game(guild_id, game) for game in CATALOG}
            who = player or interaction.user
            await request.reply.private(stats_screen(tidy(who.display_name), who.id, boards))

    @command("leaderboard", "game")
    @app_commands.choices(game=game_choices())
    async def leaderboard(self, interaction: Interaction, game: str) -> None:
        async with Request(interaction) as request:
            guild_id, store = access.server_id(request), request.referee.store
            board = await store.standings.of_game(guild_id, one_of(game, CATALOG))
            with speaking(
                (await store.servers.setup(guild_id)).language or request.person.language
            ):
                screen = leaderboard_screen(game, board, request.person.id)
            await request.reply.public(screen, replace=False, fallback=screen)


async def route(request: Request, click: Action, values: list[str]) -> bool:
    if click.verb != "setup":
        return False
    chosen = await _setup_for_manager(request)
    match [*click.arguments, *values]:
        case ["channels", *ids] if all(map(str.isdecimal, ids)):
            chosen.channels = [int(one) for one in ids]
        case ["roles", *ids] if all(map(str.isdecimal, ids)):
            chosen.roles = [int(one) for one in ids]
        case ["language", code]:
            chosen.language = None if code == HOSTS_LANGUAGE else one_of(code, LANGUAGES)
        case _:
            return False
    await request.referee.store.servers.set_setup(access.server_id(request), chosen)
    await _show_setup(request, chosen)
    return True


async def _setup_for_manager(request: Request) -> ServerSetup:
    guild_id = access.server_id(request)
    if not request.interaction.permissions.manage_guild:
        raise Refusal("not-manager")
    return await request.referee.store.servers.setup(guild_id)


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


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(ServerCommands())
