"""`/setup`, `/stats` and `/leaderboard`: a server across all its tables."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import server
from bot.interactions.request import Request
from bot.screens.actions import Action
from bot.screens.server import HOSTS_LANGUAGE
from cogs.options import Interaction, command, game_choices, one_of
from games import CATALOG
from games.core.words import LANGUAGES


class ServerCommands(commands.Cog):
    @command("setup", in_dms=False)
    @app_commands.default_permissions(manage_guild=True)
    async def setup(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            await server.change_setup(request)

    @command("stats", "player", in_dms=False)
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with Request(interaction) as request:
            await server.show_stats(request, player or interaction.user)

    @command("leaderboard", "game", in_dms=False)
    @app_commands.choices(game=game_choices())
    async def leaderboard(self, interaction: Interaction, game: str) -> None:
        async with Request(interaction) as request:
            await server.show_leaderboard(request, one_of(game, CATALOG))


async def route(request: Request, click: Action, values: list[str]) -> bool:
    match [click.verb, *click.arguments, *values]:
        case ["setup", "channels" | "roles" as name, *ids] if all(map(str.isdecimal, ids)):
            await server.change_setup(request, **{name: [int(one) for one in ids]})
        case ["setup", "call", *ids] if all(map(str.isdecimal, ids)):
            await server.change_setup(request, call_role=int(ids[0]) if ids else None)
        case ["stats-post", user] if user.isdecimal():
            await server.post_stats(request, int(user))
        case ["setup", "language", code]:
            language = None if code == HOSTS_LANGUAGE else one_of(code, LANGUAGES)
            await server.change_setup(request, language=language)
        case _:
            return False
    return True


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(ServerCommands())
